import { questChoices, questionsFor } from "../../play/adventure/menus.ts";
import { type Quest, setOut } from "../../play/adventure/start.ts";
import { LIMITS } from "../../play/limits.ts";
import type { Hero } from "../../play/shapes.ts";
import { DIFFICULTIES, HERO_CLASSES, type HeroClass } from "../../rpg/setup.ts";
import { classPassage } from "../../text/rpg/hero.ts";
import { aboutOf, heroLabel, heroName, nameOf } from "../../text/rpg/names.ts";
import { playMaps } from "../adventure/play.ts";
import { besidePortrait, portraitLines } from "../art/portrait.ts";
import type { Colour } from "../screen/theme.ts";
import type { Ui } from "../ui.ts";
import { attempt, over } from "../widgets/dialogue.ts";
import { type Field, fillIn } from "../widgets/form.ts";
import { type Line, spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, choose, confirm } from "../widgets/menu.ts";
import { prose } from "../widgets/prose.ts";

const CLASS_COLOURS: Record<HeroClass, Colour> = { warrior: "orange", rogue: "green", mage: "violet" };

export function chooseClass(ui: Ui): Promise<HeroClass | null> {
  const items = HERO_CLASSES.map((value) => {
    const { title, lines } = classPassage(ui.text, value);
    const about = (width: number): Line[] =>
      besidePortrait(`class.${value}`, CLASS_COLOURS[value], width, (rest) =>
        spaced(...lines.map((each) => prose([each], rest))),
      );
    return { label: title, value, about };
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

async function createHero(ui: Ui): Promise<Hero | null> {
  const heroClass = await chooseClass(ui);
  if (!heroClass) return null;
  return fillIn(ui, {
    title: ui.text.say("menu.hero.create"),
    fields: [nameField(ui)],
    submit: ({ name }) => ui.play.createHero({ name, class: heroClass }),
  });
}

/** Asks whatever the quest leaves open, and plays it. Gives whether it was played. */
export async function embark(ui: Ui, hero: Hero, quest: Quest): Promise<boolean> {
  const { text } = ui;
  const { confirm: question, needsDifficulty } = questionsFor(text, hero, quest);
  if (question && !(await confirm(ui, question, text.say("menu.yes")))) return false;
  let { difficulty } = quest;
  if (needsDifficulty) {
    const items = DIFFICULTIES.map((value) => ({
      label: nameOf(text, "difficulty", value),
      about: aboutOf(text, "difficulty", value),
      value,
    }));
    const picked = await choose(ui, {
      title: text.say("menu.difficulty"),
      items,
      start: DIFFICULTIES.indexOf("normal"),
    });
    if (!picked) return false;
    difficulty = picked;
  }
  const map = await attempt(ui, () => setOut(ui.play, hero, { ...quest, difficulty }));
  if (map) await playMaps(ui, map, quest);
  return map !== undefined;
}

async function heroMenu(ui: Ui, hero: Hero): Promise<void> {
  const { text, play } = ui;
  const { id: heroId, givenName } = hero;
  const hidden = hero.name === null;
  const rename = (): Promise<unknown> =>
    fillIn(ui, {
      title: text.say("menu.hero.rename"),
      fields: [nameField(ui, givenName)],
      submit: ({ name }) => play.editHero({ heroId, name }),
    });
  const remove = async (): Promise<void> => {
    const question = text.say("menu.hero.delete.confirm", { name: heroLabel(text, hero) });
    if (await confirm(ui, question, text.say("menu.hero.delete"))) await play.deleteHero({ heroId });
  };
  const veil = {
    label: text.say(hidden ? "menu.hero.show" : "menu.hero.hide"),
    value: () => play.editHero({ heroId, hidden: !hidden }),
  };
  const items: Item<() => Promise<unknown>>[] = [
    ...questChoices(text, hero).map(({ label, about, quest }) => ({
      label,
      about,
      value: () => embark(ui, hero, quest),
    })),
    { label: text.say("menu.hero.rename"), value: rename },
    ...(givenName === "" ? [] : [veil]),
    { label: text.say("menu.hero.delete"), value: remove },
  ];
  const picked = await choose(ui, { title: heroLabel(text, hero), items });
  if (picked) await attempt(ui, picked);
}

function heroItem({ text }: Ui, hero: Hero): Item<Hero> {
  const facts = [
    heroLabel(text, hero),
    text.say("rpg.sheet.experience", { experience: hero.experience }),
    hero.campaign ? text.say("menu.campaign.next", { map: hero.campaign.map }) : "",
    hero.openMap ? text.say("terminal.hero.away") : "",
  ];
  return {
    label: heroName(text, hero),
    note: `${nameOf(text, "class", hero.class)} ${text.number(hero.level)}`,
    value: hero,
    about: (width) =>
      spaced(
        portraitLines(`class.${hero.class}`, CLASS_COLOURS[hero.class]),
        facts.flatMap((fact) => wrap(fact, width)),
      ),
  };
}

/** One of the signed-in account's heroes, or a new one. Gives null if the player backs out. */
export async function chooseHero(ui: Ui): Promise<Hero | null> {
  for (;;) {
    const heroes = (await ui.play.profile())?.heroes ?? [];
    if (heroes.length === 0) return createHero(ui);
    const picked = await browse<Hero | "new">(ui, {
      title: ui.text.say("menu.hero.choose"),
      items: [...heroes.map((hero) => heroItem(ui, hero)), { label: ui.text.say("menu.hero.create"), value: "new" }],
    });
    if (picked !== "new") return picked;
    const hero = await createHero(ui);
    if (hero) return hero;
  }
}

export async function heroesScreen(ui: Ui): Promise<void> {
  const next = async (): Promise<boolean> => {
    const hero = await chooseHero(ui);
    if (hero) await heroMenu(ui, hero);
    return hero !== null;
  };
  while (await over(ui, next));
}
