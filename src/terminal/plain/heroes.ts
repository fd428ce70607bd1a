import { type Questions, questChoices, questionsFor } from "../../play/adventure/menus.ts";
import { type Quest, setOut } from "../../play/adventure/start.ts";
import type { Hero } from "../../play/shapes.ts";
import { DIFFICULTIES, type Difficulty, HERO_CLASSES, type HeroClass } from "../../rpg/setup.ts";
import { classPassage } from "../../text/rpg/hero.ts";
import { aboutOf, heroLabel, heroName, nameOf } from "../../text/rpg/names.ts";
import { adventure } from "./adventure.ts";
import { choose, confirm, menu } from "./questions.ts";
import { plainly } from "./show.ts";
import type { Talk } from "./talk.ts";

export async function chooseClass(talk: Talk): Promise<HeroClass | null> {
  const items = HERO_CLASSES.map((id) => {
    const { title, lines } = classPassage(talk.text, id);
    return { id, label: title, about: plainly(lines).join(" ") };
  });
  return (await choose(talk, talk.text.say("menu.hero.class"), items))?.id ?? null;
}

async function chooseDifficulty(talk: Talk): Promise<Difficulty | null> {
  const { text } = talk;
  const items = DIFFICULTIES.map((id) => ({
    id,
    label: nameOf(text, "difficulty", id),
    about: aboutOf(text, "difficulty", id),
  }));
  return (await choose(talk, text.say("menu.difficulty"), items))?.id ?? null;
}

function askName(talk: Talk): Promise<string> {
  talk.say("plain.hero.name");
  return talk.ask();
}

async function createHero(talk: Talk): Promise<Hero | undefined> {
  const heroClass = await chooseClass(talk);
  return heroClass
    ? talk.attempt(async () => talk.play.createHero({ name: await askName(talk), class: heroClass }))
    : undefined;
}

/** One of the account's heroes, or a new one. null when the player goes back. */
async function chooseHero(talk: Talk): Promise<Hero | null> {
  const { text } = talk;
  for (;;) {
    const heroes = (await talk.play.profile())?.heroes ?? [];
    const items = [
      ...heroes.map((hero) => ({ hero, label: heroLabel(text, hero) })),
      { hero: null, label: text.say("menu.hero.create") },
    ];
    const chosen = await choose(talk, text.say("menu.hero.choose"), items);
    const hero = chosen && (chosen.hero ?? (await createHero(talk)));
    if (hero !== undefined) return hero;
  }
}

/** The quest with the player's answers, or null when they think better of it. */
async function settled(talk: Talk, quest: Quest, questions: Questions): Promise<Quest | null> {
  if (questions.confirm && !(await confirm(talk, questions.confirm))) return null;
  if (!questions.needsDifficulty) return quest;
  const difficulty = await chooseDifficulty(talk);
  return difficulty && { ...quest, difficulty };
}

/** False when the player thinks better of it. */
async function takeQuest(talk: Talk, hero: Hero, asked: Quest, questions: Questions): Promise<boolean> {
  const quest = await settled(talk, asked, questions);
  if (quest) await adventure(talk, await setOut(talk.play, hero, quest), quest);
  return quest !== null;
}

function heroMenu(talk: Talk, heroId: string): Promise<void> {
  return menu(talk, async () => {
    const { text, play } = talk;
    const hero = (await play.profile())?.heroes.find(({ id }) => id === heroId);
    if (!hero) return null;
    const hidden = hero.name === null;
    const rename = async (): Promise<Hero> => play.editHero({ heroId, name: await askName(talk), hidden: false });
    const remove = async (): Promise<unknown> =>
      (await confirm(talk, text.say("menu.hero.delete.confirm", { name: heroName(text, hero) }))) &&
      play.deleteHero({ heroId });
    const hide = {
      label: text.say(hidden ? "menu.hero.show" : "menu.hero.hide"),
      run: () => play.editHero({ heroId, hidden: !hidden }),
    };
    return {
      title: heroLabel(text, hero),
      items: [
        ...questChoices(text, hero).map((choice) => ({
          label: choice.label,
          run: () => takeQuest(talk, hero, choice.quest, choice),
        })),
        { label: text.say("menu.hero.rename"), run: rename },
        ...(hero.givenName === "" ? [] : [hide]),
        { label: text.say("menu.hero.delete"), run: remove },
      ],
    };
  });
}

export async function heroesMenu(talk: Talk): Promise<void> {
  for (let hero = await chooseHero(talk); hero; hero = await chooseHero(talk)) await heroMenu(talk, hero.id);
}

/** A script cannot know which questions are coming, so a pipe is asked only before it loses a campaign map. */
function questionsOfPipe(talk: Talk, hero: Hero, { confirm }: Questions): Questions {
  const isTold = confirm !== null && hero.openMap?.mode === "classic";
  if (isTold) talk.say("plain.replaced");
  return { confirm: isTold ? null : confirm, needsDifficulty: false };
}

/** Plays a quest with a hero of the player's choice. False when they go back instead. */
export async function embark(talk: Talk, quest: Quest): Promise<boolean> {
  for (let hero = await chooseHero(talk); hero; hero = await chooseHero(talk)) {
    const questions = questionsFor(talk.text, hero, quest);
    if (await takeQuest(talk, hero, quest, talk.atKeyboard ? questions : questionsOfPipe(talk, hero, questions)))
      return true;
  }
  return false;
}
