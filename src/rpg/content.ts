import type { Size } from "../kernel/grid.ts";
import type { WingsContent } from "../wings/content.ts";
import type { AerieRules, FlightChange } from "./aerie-content.ts";
import type { BuildKind, BuildRules, Drawback, RelicRules, ServicePrices } from "./build/content.ts";
import type { ContentEntry } from "./content-entry.ts";
import type { Effect, Element, Perk, Rarity, StatusId } from "./effects.ts";
import type { Rank } from "./events.ts";
import type { EliteTrait, Fights, Land, RouteKind } from "./land-content.ts";
import type { ExtraRule, FeatEntry, RunRules } from "./runs/rules.ts";
import type { Difficulty, HeroClass, ModeId } from "./setup.ts";

export type { ContentEntry } from "./content-entry.ts";
export type { Features, Land, Stage } from "./land-content.ts";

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

export interface EnemyKind extends ContentEntry {
  /**
   * Where it lives. With a name that is not among the lands, it is met in Classic. With no land, it takes every other
   * enemy cell of every campaign map, from the nearest.
   */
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

export interface Potion extends ContentEntry {
  price: number;
  weight: number;
  /** One that only heals or restores mana can be drunk anywhere, and is sold in Classic too. Others need a duel. */
  effects: Effect[];
}

export interface Relic extends ContentEntry, Perk {
  /** "common" if absent. */
  rarity?: Rarity;
  drawback?: Drawback;
  /** What it changes in the flights of aeries. */
  flight?: FlightChange;
  /** Ids of the builds that it serves, of any class. */
  builds?: string[];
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
export interface MapEvent extends ContentEntry {
  land?: string;
  /** Comes only after an earlier choice in this campaign, given as "event.choice", and then before any other. */
  after?: string;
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

export interface Technique extends ContentEntry {
  /** Learnt at this level. Where techniques are picked, offered from it. */
  level: number;
  /** Where techniques are picked, known from the first map and never offered. */
  starting?: true;
  /** Ids of the builds that it serves. */
  builds?: string[];
  /** Charges that it needs, and uses up. */
  spends?: { status: StatusId; amount: number };
  /** Turns to wait after using it. */
  cooldown: number;
  effects: Effect[];
}

/** A hero casts the highest rank of each element that their level allows. */
export interface Spell extends ContentEntry {
  element: Element;
  rank: number;
  level: number;
  /** Mana at level 1. It grows with level, as pools do. */
  cost: number;
  /** What follows the damage. */
  effects: Effect[];
}

export type Attribute = "strength" | "dexterity" | "charisma";

export interface ClassKind extends ContentEntry {
  /** Of its figure, from 0 to 359, where a front end has no art made for it. Its id picks one otherwise. */
  hue?: number;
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
  builds?: BuildKind[];
}

export interface StatusKind extends ContentEntry {
  id: StatusId;
  /** How to read its amount. */
  unit: "points" | "percent" | "turns" | "charges";
  /** Bad for whoever has it. */
  ailment: boolean;
  /** The most that anyone can have. For one in points, a percent of the bearer's maximum health. */
  most?: number;
}

/** What the tour must show. */
export type Deed = "attack" | Element | "heal" | "mana";

export interface Mode {
  id: ModeId;
  /** Walled maps from the lands, with neighbouring cells revealed. Otherwise one open map. */
  journey: boolean;
  /** Shown moves, guarding, fleeing, techniques, gifts, spell ranks and their effects, and enemies that tire of waiting. */
  tactics: boolean;
  build?: BuildRules;
  /** With these, shops also sell relics, improve techniques and lift drawbacks. */
  services?: ServicePrices;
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
  /** Percent of an open map's enemies that are a pack's, where it has some with no land. */
  strays?: number;
  /** No enemy falls until all of these are done, and until the map ends a fallen hero gets up on the spot. */
  deeds?: Deed[];
  /** The potions handed to a hero who lacks one that a deed needs. */
  lends?: { mana: string; heal: string };
}

export interface DifficultyKind extends ContentEntry {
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
  /** How many of a land's ordinary enemies one campaign meets. All of them when absent. */
  roster?: number;
  /** How many events pass before one may come again. 12 when absent. */
  recentEvents?: number;
  /** How many routes are offered after a map. 3 when absent. */
  routesOffered?: number;
  /** With these, relics are drawn by rarity and a boss offers its own. Otherwise all are as likely. */
  relics?: RelicRules;
  /** Turns after a stun in which an enemy can't be stunned again. */
  steady?: number;
  /** The most that boons can add to health or power, or take away. */
  boons?: number;
}

export interface RpgContent {
  /** It is the game's `rulesVersion`, and decides no rule. 1 if absent. */
  edition?: number;
  /** How the aerie flies. As in edition 1 if absent. */
  flight?: Omit<WingsContent, "mazes">;
  /** With these, an aerie has a ground way, a won flight earns a feather and may scout, and the story ends in the air. */
  aerie?: AerieRules;
  modes: Mode[];
  tuning: Tuning;
  classes: ClassKind[];
  spells: Spell[];
  statuses: StatusKind[];
  difficulties: DifficultyKind[];
  /** Those with a boss are the acts, in order. The one with none is endless, and follows them. */
  lands: Land[];
  /** With none, each map leads straight to the next, through the first land of each act. */
  routes?: RouteKind[];
  /** Each elite draws one, beside its own trait. */
  eliteTraits?: EliteTrait[];
  /** With none, a map's enemies all have its level, and no reward of their own. */
  fights?: Fights;
  hints: Record<HintId, string>;
  run?: RunRules;
  /** The steps, from the first. Each adds to those below it, and so does each level of help. */
  ladder?: ExtraRule[];
  help?: ExtraRule[];
  /** Those of the two that a game is played under, with the keys of their names. Only `variantOf` sets it. */
  inForce?: { name: string; rule: ExtraRule }[];
  /** A run's seed counts them by their place, so a new one goes last. */
  feats?: FeatEntry[];
  enemies: EnemyKind[];
  potions: Potion[];
  relics: Relic[];
  events: MapEvent[];
  stories: Story[];
}
