import type { Size } from "../kernel/grid.ts";
import type { Effect, Element, Perk, StatusId } from "./effects.ts";
import type { Rank } from "./events.ts";
import type { Difficulty, HeroClass, ModeId } from "./setup.ts";

/** Ids are permanent. `name` and `about` are English; words.ts lists their keys. `icon` is a game-icons name. */
export interface Entry {
  id: string;
  name: string;
  about: string;
  icon: string;
}

/** One of an enemy's special attacks. */
export interface Special {
  id: string;
  name: string;
  /** Mana at level 1, where a campaign's enemy has 100. Both grow with level. */
  cost: number;
  effects: Effect[];
}

export interface Trait extends Perk {
  name: string;
  about: string;
}

export interface BossPhase {
  /** Starts once health is under this percent. */
  below: number;
  /** Told as it starts. */
  text: string;
  effects: Effect[];
  specials: [Special, Special, Special];
  immune: Element[];
  weak: Element[];
}

export interface EnemyKind extends Entry {
  /** With no land, it takes every other enemy cell of every campaign map, from the nearest. */
  land?: string;
  /** Percent of an ordinary enemy's at the same level. */
  health: number;
  power: number;
  immune: Element[];
  weak: Element[];
  trait?: Trait;
  specials: [Special, Special, Special];
  /** Only a boss has phases, and it is met only where a land names it. */
  phases?: BossPhase[];
}

export interface Potion extends Entry {
  price: number;
  weight: number;
  /** One that only heals or restores mana can be drunk anywhere, and is sold in Classic too. Others need a duel. */
  effects: Effect[];
}

export interface Relic extends Entry, Perk {
  /** Offered only to this class. */
  class?: HeroClass;
  /** Offered only from this level. */
  level?: number;
  /** Carried from the first map, and never offered. */
  starting?: true;
}

export interface EventChoice {
  id: string;
  /** What the hero does. */
  label: string;
  /** Told afterwards. */
  result: string;
  /** A choice that costs more coins than the hero has is unavailable. */
  effects: Effect[];
  /** With this percent chance, these follow in place of `result` and `effects`. */
  risk?: { chance: number; result: string; effects: Effect[] };
}

/** `about` sets the scene. The hero may always walk away and come back. */
export interface MapEvent extends Entry {
  land?: string;
  choices: EventChoice[];
}

export type StoryKind = "empty" | "enemy" | "shop" | "finish";

export interface Story {
  id: string;
  kind: StoryKind;
  /** With no land, it is told in Classic and anywhere else. */
  land?: string;
  text: string;
}

export interface Technique extends Entry {
  /** Learnt at this level. */
  level: number;
  /** Turns to wait after using it. */
  cooldown: number;
  effects: Effect[];
}

/** A hero casts the highest rank of each element that their level allows. */
export interface Spell extends Entry {
  element: Element;
  rank: number;
  level: number;
  /** Mana at level 1. It grows with level, as pools do. */
  cost: number;
  /** What follows the damage. */
  effects: Effect[];
}

export type Attribute = "strength" | "dexterity" | "charisma";

export interface ClassKind extends Entry {
  id: HeroClass;
  immune: Element;
  main: Attribute;
  /** At level 1. They grow with level. */
  health: number;
  mana: number;
  power: number;
  attributes: Record<Attribute, number>;
  carry: number;
  /** Gift and techniques count only in a mode with `tactics`. */
  gift: Trait;
  techniques: Technique[];
}

export interface StatusKind extends Entry {
  id: StatusId;
  /** How to read its amount. */
  unit: "points" | "percent" | "turns" | "charges";
  /** Bad for whoever has it. */
  ailment: boolean;
}

/** How many of each kind of cell a generated map holds. */
export interface Features {
  enemies: number;
  shops: number;
  events: number;
  wells: number;
  /** Each behind an enemy. */
  treasures: number;
  /** Each behind an elite. */
  shrines: number;
  aeries: number;
}

/** One map of an act. */
export interface Stage extends Size, Features {
  /** Enemies have this level, or the hero's if that is higher. */
  level: number;
  /** Percent of their usual health and power. */
  menace: number;
  /** Percent of their usual experience. */
  experience: number;
  /** A hero who is behind learns faster here: all but one of the fights before the boss lead to this level. */
  reach?: number;
  /** The land's boss guards the finish. */
  boss?: true;
}

/** An act. `about` is a line on its look. */
export interface Land extends Entry {
  opening: string;
  /** Told when its boss's map is finished. The last act's is the ending. */
  closing: string;
  /** Absent from the endless land, which borrows enemies and bosses from the acts. */
  boss?: string;
  stages: Stage[];
}

/** What the tour must show. */
export type Deed = "attack" | Element | "heal" | "mana";

export interface Mode {
  id: ModeId;
  /** Walled maps from the lands, with neighbouring cells revealed. Otherwise one open map. */
  journey: boolean;
  /** Shown moves, guarding, fleeing, techniques, gifts, spell ranks and their effects, and enemies that tire of waiting. */
  tactics: boolean;
  /** A fixed map, in rows of letters. */
  map?: string[];
  /** Of an open map, unless the set-up gives one. */
  size?: Size;
  /** Coins at the start, unless a campaign brings its own. */
  purse: number;
  /** Every shop stocks these, among others. */
  staples: string[];
  /** Percent of the usual chance that a hero's attributes double or halve a blow. */
  luck: number;
  enemy: {
    /** At level 1: least and most. */
    health: [number, number];
    mana: [number, number];
    power: number;
    experience: [number, number];
    /** Percent chances. */
    dodge: number;
    double: number;
    immunity: number;
  };
  /** Coins found on an empty cell: least and most. */
  find: [number, number];
  /** Thousandths of health and mana regained for each cell uncovered. */
  rest: number;
  /** Percent of health and mana regained with a new level. */
  levelHeal: number;
  /** No enemy falls until all of these are done, and until the map ends a fallen hero gets up on the spot. */
  deeds?: Deed[];
}

export interface DifficultyKind extends Entry {
  id: Difficulty;
  /** Percent of enemies' usual health and power. */
  menace: number;
}

export type HintId =
  | "move"
  | "fog"
  | "enemy"
  | "elite"
  | "finish"
  | "intent"
  | "guard"
  | "technique"
  | "trait"
  | "potion"
  | "shop"
  | "unready";

/** Numbers shared by every mode. Percents unless stated. */
export interface Tuning {
  /** What each level adds to health, mana and power, of their level 1 values. */
  growth: number;
  guard: Effect[];
  /** `patience` is the rounds before an enemy of this rank is enraged. */
  ranks: Record<Rank, { health: number; power: number; experience: number; patience: number }>;
  /** Might that an enraged enemy gains each round. */
  enrage: number;
  /** Of the coins carried. */
  fleeToll: number;
  /** Of health and mana. */
  well: number;
  /** Coins in a chest: least and most. */
  treasure: [number, number];
  seedsPerCoin: number;
  /** More menace for each level that the hero is well above the map, and the most that this can add. */
  overlevel: { menace: number; most: number };
  /** The same for each level past the pool's, on a map that was made for a hero with no spells. */
  veteran: { menace: number; most: number };
  /** More menace for each map of the endless descent. */
  descent: number;
}

export interface RpgContent {
  modes: Mode[];
  tuning: Tuning;
  classes: ClassKind[];
  spells: Spell[];
  statuses: StatusKind[];
  difficulties: DifficultyKind[];
  /** The acts in order, then the endless land. */
  lands: Land[];
  hints: Record<HintId, string>;
  // A pack adds to these five, or replaces entries by id.
  enemies: EnemyKind[];
  potions: Potion[];
  relics: Relic[];
  events: MapEvent[];
  stories: Story[];
}
