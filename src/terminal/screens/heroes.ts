import { questionsFor } from "../../play/presenters/adventure/menus.ts";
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
import { LIMITS } from "../../play/service/limits.ts";
import type { Collection } from "../../play/service/runs/shapes.ts";
import type { Hero } from "../../play/service/shapes.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import { nameOf } from "../../text/rpg/names.ts";
import { playMaps } from "../adventure/play.ts";
import { besidePortrait, portraitLines } from "../art/portrait.ts";
import { classColour } from "../art/tiles.ts";
import { chooseStep } from "../runs/starting.ts";
import type { Ui } from "../ui.ts";
import { attempt, over } from "../widgets/dialogue.ts";
import { type Field, fillIn } from "../widgets/form.ts";
import { type Line, spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, choose, confirm } from "../widgets/menu.ts";
import { prose } from "../widgets/prose.ts";

export async function chooseClass(
  ui: Ui,
  { mode, packId }: HeroWishes = {},
  collection?: Collection,
): Promise<HeroClass | null> {
  const text = await textWithPack(ui.text, ui.service, packId);
  const items = classChoices(text, mode, collection).map(({ id: value, title, lines, lock }) => {
    const about = (width: number): Line[] =>
      besidePortrait(`class.${value}`, classColour(text, value), width, (rest) =>
        spaced(...lines.map((each) => prose([each], rest))),
      );
    return { label: title, value, about, ...(lock && { note: text.say("runs.locked"), disabled: true }) };
  });
  return choose(ui, { title: ui.text.say("menu.hero.class"), items, width: 74 });
}

function nameField(ui: Ui, value = ""): Field<"name"> {
  const { say } = ui.text;
  return {
    name: "name",
    label: say("menu.hero.name"),
    about: say("terminal.hero.name.about"),
    limit: LIMITS.name,
    value,
  };
}

async function createHero(ui: Ui, wishes: HeroWishes): Promise<Hero | null> {
  const heroClass = await chooseClass(ui, wishes, await ui.service.collection());
  if (!heroClass) return null;
  return fillIn(ui, {
    title: ui.text.say("menu.hero.create"),
    fields: [nameField(ui)],
    submit: ({ name }) => ui.service.createHero({ name, class: heroClass, packId: wishes.packId }),
  });
}

/** Asks whatever the quest leaves open, and plays it. Gives whether it was played. */
export async function embark(ui: Ui, hero: Hero, quest: Quest): Promise<boolean> {
  const { text } = ui;
  const { confirm: question, needsDifficulty } = questionsFor(text, hero, quest);
  if (question && !(await confirm(ui, question, text.say("menu.yes")))) return false;
  let { difficulty } = quest;
  if (needsDifficulty) {
    const items = difficultyChoices(text).map(({ id, ...words }) => ({ ...words, value: id }));
    const start = items.findIndex(({ value }) => value === "normal");
    const picked = await choose(ui, { title: text.say("menu.difficulty"), items, start });
    if (!picked) return false;
    difficulty = picked;
  }
  const asksStep = needsDifficulty && quest.ladder === undefined;
  const ladder = asksStep
    ? await chooseStep(ui, (await ui.service.collection()).steps[hero.class] ?? 0, 0)
    : quest.ladder;
  if (ladder === null) return false;
  const map = await attempt(ui, () => setOut(ui.service, hero, { ...quest, difficulty, ladder }));
  if (map) await playMaps(ui, map, quest);
  return map !== undefined;
}

async function perform(ui: Ui, hero: Hero, item: HeroMenuItem): Promise<unknown> {
  switch (item.type) {
    case "quest":
      return embark(ui, hero, item.quest);
    case "name":
      return fillIn(ui, {
        title: item.label,
        fields: [nameField(ui, item.value)],
        submit: ({ name }) => item.run(name),
      });
    case "change":
      return (!item.confirm || (await confirm(ui, item.confirm, item.label))) && item.run();
  }
}

async function heroScreen(ui: Ui, hero: Hero): Promise<void> {
  const items = heroMenu(ui.text, ui.service, hero).map((item) => ({
    label: item.label,
    about: item.type === "quest" ? item.about : undefined,
    value: item,
  }));
  const picked = await choose(ui, { title: heroCard(ui.text, hero).label, items });
  if (picked) await attempt(ui, () => perform(ui, hero, picked));
}

function heroItem({ text }: Ui, hero: Hero): Item<Hero> {
  const { name, label, facts } = heroCard(text, hero);
  return {
    label: name,
    note: `${nameOf(text, "class", hero.class)} ${text.number(hero.level)}`,
    value: hero,
    about: (width) =>
      spaced(
        portraitLines(`class.${hero.class}`, classColour(text, hero.class)),
        [label, ...facts].flatMap((fact) => wrap(fact, width)),
      ),
  };
}

/** One of the signed-in account's heroes, or a new one. Gives null if the player backs out. */
export async function chooseHero(ui: Ui, wishes: HeroWishes = {}): Promise<Hero | null> {
  for (;;) {
    const heroes = heroesFor((await ui.service.profile())?.heroes ?? [], wishes.mode);
    if (heroes.length === 0) return createHero(ui, wishes);
    const picked = await browse<Hero | "new">(ui, {
      title: ui.text.say("menu.hero.choose"),
      items: [...heroes.map((hero) => heroItem(ui, hero)), { label: ui.text.say("menu.hero.create"), value: "new" }],
    });
    if (picked !== "new") return picked;
    const hero = await createHero(ui, wishes);
    if (hero) return hero;
  }
}

export async function heroesScreen(ui: Ui): Promise<void> {
  const next = async (): Promise<boolean> => {
    const hero = await chooseHero(ui);
    if (hero) await heroScreen(ui, hero);
    return hero !== null;
  };
  while (await over(ui, next));
}

/** Plays a quest with a hero of the player's choice. Gives false if they back out instead. */
export async function embarkAnyone(ui: Ui, quest: Quest): Promise<boolean> {
  for (;;) {
    const played = await over(ui, async () => {
      const hero = await chooseHero(ui, quest);
      return hero && embark(ui, hero, quest);
    });
    if (played !== false) return played === true;
  }
}
