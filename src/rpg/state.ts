import type { Status } from "../kernel/game.ts";
import type { Size } from "../kernel/grid.ts";
import type { Hashed } from "../kernel/hash.ts";
import { cloneStream, type SeedKey, type Stream } from "../kernel/random.ts";
import type { WingsState } from "../wings/state.ts";
import type { Phase } from "./commands.ts";
import type { Deed, Mode, StoryKind } from "./content.ts";
import type { Action } from "./effects.ts";
import type { Foe } from "./foe.ts";
import type { Kit } from "./kit.ts";
import type { Library } from "./library.ts";
import type { CampaignProgress, HeroClass, ModeId } from "./setup.ts";
import type { JourneyView, Option, Recap, StatusView, Wound } from "./view.ts";

// Lists in a state are replaced, never changed in place, so that clones and views can share them.

/** A map as it was made. It never changes. */
export interface Chart extends Size {
  readonly mode: ModeId;
  readonly key: SeedKey;
  /** One capital letter for each cell. */
  readonly layout: string;
  readonly start: number;
  /** Ids dealt to cells, so that none comes twice on a map: an enemy or an event. */
  readonly dealt: Readonly<Record<number, string>>;
  /** The enemies' level, and percents of their usual strength and experience. */
  readonly level: number;
  readonly menace: number;
  readonly experience: number;
  /** Experience added to every enemy but the boss. */
  readonly catchUp: number;
  /** The campaign as it stood at the start, which is where a retry goes back to. */
  readonly entry: CampaignProgress | null;
  readonly journey: JourneyView | null;
  /** Finishing it ends the story. */
  readonly last: boolean;
}

/** A chart, with the content that gives it meaning. */
export interface World {
  readonly library: Library;
  readonly mode: Mode;
  readonly chart: Chart;
  /** Enemies, worked out from their cells when first needed. */
  readonly foes: Map<number, Foe>;
  /** Shops' potions, likewise. */
  readonly stocks: Map<number, string[]>;
  /** The keys of this land's stories. */
  readonly stories: Record<StoryKind, string[]> | undefined;
  /** The chart as a save holds it, and its hash, kept from the first save or hash for all the others. */
  packed: Chart | null;
  hashed: Hashed | null;
}

export interface Fighter {
  health: number;
  maxHealth: number;
  /** `null` with no pool. `maxMana` is then the size that one would have. */
  mana: number | null;
  maxMana: number;
  power: number;
  statuses: StatusView[];
}

export interface Hero {
  name: string | null;
  class: HeroClass;
  level: number;
  experience: number;
  coins: number;
  potions: string[];
  relics: string[];
  boons: CampaignProgress["boons"];
}

export interface Duel {
  enemy: Fighter;
  round: number;
  /** The boss's phase, from 0. */
  phase: number;
  /** 0 for the normal attack, or a special from 1 to 3. */
  intent: number;
  /** By the class's order of techniques. */
  cooldowns: number[];
  last: Action | null;
  wounds: Wound[];
}

/** The changing part of a game, as plain data. */
export interface Course {
  status: Status;
  phase: Phase;
  steps: number;
  dice: Stream;
  /** What the hero knows, in the letters of `KnownMap`. */
  known: string;
  at: number;
  /** The cell before, to flee to. */
  from: number;
  hero: Hero;
  body: Fighter;
  duel: Duel | null;
  /** The enemy that felled the hero keeps its wounds. */
  wounded: { cell: number; health: number; phase: number } | null;
  revived: boolean;
  /** Shop slots, as `cell * MAX_STOCK + slot`. */
  sold: number[];
  offer: string[] | null;
  deeds: Deed[] | null;
  gained: number;
  levels: number;
  /** Kinds of enemy, one for each duel won and each duel begun. */
  beaten: string[];
  met: string[];
  recap: Recap | null;
}

/** Opaque outside the rules. */
export interface RpgState {
  readonly world: World;
  readonly course: Course;
  flight: WingsState | null;
  /** Follows from the hero. */
  kit: Kit;
  /** The options, kept from `view` for `legal` until the next command. */
  menu: Option[] | null;
}

export function cloneFighter({ health, maxHealth, mana, maxMana, power, statuses }: Fighter): Fighter {
  return { health, maxHealth, mana, maxMana, power, statuses };
}

export function cloneDuel({ enemy, round, phase, intent, cooldowns, last, wounds }: Duel): Duel {
  return { enemy: cloneFighter(enemy), round, phase, intent, cooldowns, last, wounds };
}

export function cloneCourse(course: Course): Course {
  return {
    ...course,
    dice: cloneStream(course.dice),
    hero: { ...course.hero },
    body: cloneFighter(course.body),
    duel: course.duel && cloneDuel(course.duel),
  };
}
