import { classIds } from "../../rpg/classes.ts";
import { DIFFICULTIES, type Difficulty, type HeroClass, type ModeId } from "../../rpg/setup.ts";
import { classPassage } from "../../text/rpg/hero.ts";
import { line, type Passage } from "../../text/rpg/line.ts";
import { aboutOf, heroLabel, heroName, nameOf } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import type { GameService } from "../service/api.ts";
import type { Collection } from "../service/runs/shapes.ts";
import type { Hero } from "../service/shapes.ts";
import { newCampaignOffer, type QuestChoice, questChoices } from "./adventure/menus.ts";
import type { Quest } from "./adventure/start.ts";
import { lockOn } from "./runs/starting.ts";

/** What a list of heroes shows of one. */
export interface HeroCard {
  name: string;
  /** "Ana, level 3 Rogue". */
  label: string;
  facts: string[];
}

/** Something that can be done with a hero. A front end knows the three types, and none of the ids. */
export type HeroMenuItem =
  | (QuestChoice & { type: "quest" })
  | {
      type: "name";
      id: string;
      label: string;
      icon: `gi:${string}`;
      value: string;
      run(name: string): Promise<unknown>;
    }
  /** Ask `confirm` first, if there is one. */
  | {
      type: "change";
      id: string;
      label: string;
      icon: `gi:${string}`;
      confirm: string | null;
      run(): Promise<unknown>;
    };

export function heroCard(text: Text, hero: Hero): HeroCard {
  const offer = newCampaignOffer(text, hero);
  const facts = [
    text.say("rpg.sheet.experience", { experience: hero.experience }),
    ...(hero.campaign ? [text.say("menu.campaign.next", { map: hero.campaign.map })] : []),
    ...(offer ? [text.say("editions.campaign.waiting")] : []),
    ...(hero.openMap ? [text.say("title.hero.away")] : []),
  ];
  return { name: heroName(text, hero), label: heroLabel(text, hero), facts };
}

/** The likeliest comes first. */
export function heroMenu(text: Text, service: GameService, hero: Hero): HeroMenuItem[] {
  const { id: heroId, givenName } = hero;
  const hidden = hero.name === null;
  const hide: HeroMenuItem = {
    type: "change",
    id: "hide",
    label: text.say(hidden ? "menu.hero.show" : "menu.hero.hide"),
    icon: "gi:domino-mask",
    confirm: null,
    run: () => service.editHero({ heroId, hidden: !hidden }),
  };
  const giveUp: HeroMenuItem = {
    type: "change",
    id: "give-up",
    label: text.say("upkeep.give-up"),
    icon: "gi:flying-flag",
    confirm: text.say("upkeep.give-up.confirm"),
    run: () => service.giveUpMap({ heroId }),
  };
  return [
    ...questChoices(text, hero).map((choice) => ({ ...choice, type: "quest" as const })),
    {
      type: "name",
      id: "rename",
      label: text.say("menu.hero.rename"),
      icon: "gi:quill-ink",
      value: givenName,
      run: (name) => service.editHero({ heroId, name }),
    },
    ...(givenName === "" ? [] : [hide]),
    ...(hero.openMap ? [giveUp] : []),
    {
      type: "change",
      id: "delete",
      label: text.say("menu.hero.delete"),
      icon: "gi:trash-can",
      confirm: text.say("menu.hero.delete.confirm", { name: heroLabel(text, hero) }),
      run: () => service.deleteHero({ heroId }),
    },
  ];
}

/** What a new hero is made for, which decides the classes on offer. */
export type HeroWishes = Partial<Pick<Quest, "mode" | "packId">>;

export interface ClassChoice extends Passage {
  id: HeroClass;
  /** What opens it, which is also its first line. null when it is open. */
  lock: string | null;
}

/** The classes that can play `mode`, if one is given. With no `collection`, as in the tour, all are open. */
export function classChoices(text: Text, mode?: ModeId, collection?: Collection): ClassChoice[] {
  return classIds(text.rpg, mode).map((id) => {
    const { title, lines } = classPassage(text, id);
    const lock = collection ? lockOn(text, collection, `class.${id}`) : null;
    return { id, title, lock, lines: lock ? [line(lock, "notable"), ...lines] : lines };
  });
}

export function difficultyChoices(text: Text): { id: Difficulty; label: string; about: string }[] {
  return DIFFICULTIES.map((id) => ({
    id,
    label: nameOf(text, "difficulty", id),
    about: aboutOf(text, "difficulty", id),
  }));
}
