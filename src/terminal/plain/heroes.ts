import { type Questions, questionsFor } from "../../play/presenters/adventure/menus.ts";
import { heroesFor, type Quest, setOut } from "../../play/presenters/adventure/start.ts";
import {
  classChoices,
  difficultyChoices,
  type HeroMenuItem,
  type HeroWishes,
  heroCard,
  heroMenu,
} from "../../play/presenters/heroes.ts";
import { textWithPack } from "../../play/presenters/pack-text.ts";
import type { Collection } from "../../play/service/runs/shapes.ts";
import type { Hero } from "../../play/service/shapes.ts";
import type { Difficulty, HeroClass } from "../../rpg/setup.ts";
import { adventure } from "./adventure.ts";
import type { LineUi } from "./line-ui.ts";
import { choose, confirm, menu } from "./questions.ts";
import { chooseStep } from "./runs.ts";
import { textOf } from "./show.ts";

export async function chooseClass(
  ui: LineUi,
  { mode, packId }: HeroWishes = {},
  collection?: Collection,
): Promise<HeroClass | null> {
  const text = await textWithPack(ui.text, ui.service, packId);
  const items = classChoices(text, mode, collection).map(({ id, title, lines }) => ({
    id,
    label: title,
    about: textOf(lines).join(" "),
  }));
  return (await choose(ui, ui.text.say("menu.hero.class"), items))?.id ?? null;
}

async function chooseDifficulty(ui: LineUi): Promise<Difficulty | null> {
  return (await choose(ui, ui.text.say("menu.difficulty"), difficultyChoices(ui.text)))?.id ?? null;
}

function askName(ui: LineUi): Promise<string> {
  ui.say("plain.hero.name");
  return ui.ask();
}

async function createHero(ui: LineUi, wishes: HeroWishes): Promise<Hero | undefined> {
  const heroClass = await chooseClass(ui, wishes, await ui.service.collection());
  return heroClass
    ? ui.attempt(async () =>
        ui.service.createHero({ name: await askName(ui), class: heroClass, packId: wishes.packId }),
      )
    : undefined;
}

/** One of the account's heroes, or a new one. null when the player goes back. */
async function chooseHero(ui: LineUi, wishes: HeroWishes = {}): Promise<Hero | null> {
  const { text } = ui;
  for (;;) {
    const heroes = heroesFor((await ui.service.profile())?.heroes ?? [], wishes.mode);
    const items = [
      ...heroes.map((hero) => ({ hero, label: heroCard(text, hero).label })),
      { hero: null, label: text.say("menu.hero.create") },
    ];
    const chosen = await choose(ui, text.say("menu.hero.choose"), items);
    const hero = chosen && (chosen.hero ?? (await createHero(ui, wishes)));
    if (hero !== undefined) return hero;
  }
}

/** The quest with the player's answers, or null when they think better of it. */
async function withAnswers(ui: LineUi, hero: Hero, quest: Quest, questions: Questions): Promise<Quest | null> {
  if (questions.confirm && !(await confirm(ui, questions.confirm))) return null;
  if (!questions.needsDifficulty) return quest;
  const difficulty = await chooseDifficulty(ui);
  if (!difficulty) return null;
  const ladder = quest.ladder ?? (await chooseStep(ui, (await ui.service.collection()).steps[hero.class] ?? 0));
  return ladder === null ? null : { ...quest, difficulty, ladder };
}

/** False when the player thinks better of it. */
async function takeQuest(ui: LineUi, hero: Hero, asked: Quest, questions: Questions): Promise<boolean> {
  const quest = await withAnswers(ui, hero, asked, questions);
  if (quest) await adventure(ui, await setOut(ui.service, hero, quest), quest);
  return quest !== null;
}

async function perform(ui: LineUi, hero: Hero, item: HeroMenuItem): Promise<unknown> {
  switch (item.type) {
    case "quest":
      return takeQuest(ui, hero, item.quest, item);
    case "name":
      return item.run(await askName(ui));
    case "change":
      return (!item.confirm || (await confirm(ui, item.confirm))) && item.run();
  }
}

function openHero(ui: LineUi, heroId: string): Promise<void> {
  return menu(ui, async () => {
    const { text, service } = ui;
    const hero = (await service.profile())?.heroes.find(({ id }) => id === heroId);
    if (!hero) return null;
    const items = heroMenu(text, service, hero).map((item) => ({
      label: item.label,
      run: () => perform(ui, hero, item),
    }));
    return { title: heroCard(text, hero).label, items };
  });
}

export async function heroesMenu(ui: LineUi): Promise<void> {
  for (let hero = await chooseHero(ui); hero; hero = await chooseHero(ui)) await openHero(ui, hero.id);
}

/** A script cannot know which questions are coming, so a pipe is asked only before it loses a campaign map. */
function questionsOfPipe(ui: LineUi, hero: Hero, { confirm }: Questions): Questions {
  const isTold = confirm !== null && hero.openMap?.mode === "classic";
  if (isTold) ui.say("plain.replaced");
  return { confirm: isTold ? null : confirm, needsDifficulty: false };
}

/** Plays a quest with a hero of the player's choice. False when they go back instead. */
export async function embark(ui: LineUi, quest: Quest): Promise<boolean> {
  for (let hero = await chooseHero(ui, quest); hero; hero = await chooseHero(ui, quest)) {
    const questions = questionsFor(ui.text, hero, quest);
    if (await takeQuest(ui, hero, quest, ui.atKeyboard ? questions : questionsOfPipe(ui, hero, questions))) return true;
  }
  return false;
}
