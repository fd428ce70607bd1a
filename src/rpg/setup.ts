import type { Size } from "../kernel/grid.ts";
import type { Slot } from "./build/offer.ts";

/** The id of an entry in the content's `classes`. */
export type HeroClass = string;

/** The original game's classes. Classic, the tour and `accounts.json` know no others, whatever the content adds. */
export const CLASSIC_CLASSES = ["warrior", "rogue", "mage"] as const;

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type ModeId = "classic" | "campaign" | "run" | "tour";

/** What a hero carries from map to map. */
export interface CampaignProgress {
  difficulty: Difficulty;
  /** The map to play, from 1, counted across the acts and on into the endless land. */
  map: number;
  /** How often this map was lost. Each try has its own layout and dice. */
  retries: number;
  coins: number;
  /** Ids, one for each bottle. */
  potions: string[];
  relics: string[];
  /** Percent more, or less, won in events. */
  boons: { health: number; power: number };
  /** Events on recent maps, oldest first. They come again only when the others have run out. */
  recent?: string[];
  /** The class's starting techniques when absent. */
  techniques?: Slot[];
  /** Relics whose drawbacks are lifted. */
  lifted?: string[];
  /** The land chosen for each act so far. */
  lands?: string[];
  /** The route chosen to this map. */
  route?: string;
  /** The boss that the route named for this land. */
  boss?: string;
  /** Kinds of enemy seen so far, where the content keeps a roster. */
  seen?: string[];
  /** Choices that a later event remembers, as "event.choice". */
  memories?: string[];
  /** A flight on the map before has shown where everything on this one is. */
  scouted?: true;
  /** No map follows, as in a daily, so no route is offered. */
  oneMap?: true;
  /** Not open to this player yet, and so never offered: "land.x", "relic.y", "technique.z". */
  locked?: string[];
  /** The step of the ladder. 0 when absent. */
  ladder?: number;
  /** Levels of help. Once a campaign has had any, it stays here even at 0. */
  help?: number;
}

export interface HeroSetup {
  /** `null` when hidden. */
  name: string | null;
  class: HeroClass;
  level: number;
  experience: number;
}

/** One game is one map. */
export interface RpgSetup {
  mode: ModeId;
  /** Any text. One seed may serve a whole campaign: each map and each retry draws its own dice from it. */
  seed: string;
  hero: HeroSetup;
  /** Of a generated open map. */
  size?: Size;
  /** A hand-written open map: rows of P, N, S, E and F. */
  map?: string[];
  /** A new campaign at normal difficulty when absent. */
  campaign?: CampaignProgress;
}

export const MAX_SIDE = 200;
/** The start, the finish, two shops and four enemies. */
export const MIN_CELLS = 8;
export const MAX_LEVEL = 9999;
export const LEVEL_EXPERIENCE = 100;
export const MAX_EXPERIENCE = 1_000_000;

/** Rows and columns count from 1. */
export type SetupFault =
  | { type: "map-too-large"; width: number; height: number; maxSide: number }
  | { type: "map-too-small"; width: number; height: number; minCells: number }
  | { type: "map-ragged"; row: number; length: number; width: number }
  | { type: "map-letter"; row: number; column: number; letter: string }
  | { type: "map-starts"; count: number }
  | { type: "map-no-finish" }
  | { type: "level"; level: number; maxLevel: number }
  | { type: "experience"; experience: number; maxExperience: number }
  | { type: "class"; class: string; choices: string }
  | { type: "class-not-classic"; class: string; choices: string };

export function newCampaign(difficulty: Difficulty, ladder = 0): CampaignProgress {
  return {
    difficulty,
    map: 1,
    retries: 0,
    coins: 20,
    potions: ["health"],
    relics: [],
    boons: { health: 0, power: 0 },
    ...(ladder > 0 && { ladder }),
  };
}

const within = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

function checkSize({ width, height }: Size, minCells: number): SetupFault | null {
  if (width > MAX_SIDE || height > MAX_SIDE) return { type: "map-too-large", width, height, maxSide: MAX_SIDE };
  const fits = within(width, 1, MAX_SIDE) && within(height, 1, MAX_SIDE) && width * height >= minCells;
  return fits ? null : { type: "map-too-small", width, height, minCells };
}

/** A hand-written map needs one start and a finish, and may have any number of shops and enemies. */
export function checkMap(rows: readonly string[]): SetupFault | null {
  const width = rows[0]?.length ?? 0;
  const fault = checkSize({ width, height: rows.length }, 2);
  if (fault) return fault;
  for (const [index, row] of rows.entries()) {
    const odd = /[^PNSEF]/u.exec(row);
    if (odd) return { type: "map-letter", row: index + 1, column: odd.index + 1, letter: odd[0] };
    if (row.length !== width) return { type: "map-ragged", row: index + 1, length: row.length, width };
  }
  const letters = rows.join("");
  const count = letters.split("P").length - 1;
  if (count !== 1) return { type: "map-starts", count };
  return letters.includes("F") ? null : { type: "map-no-finish" };
}

/** What is wrong with a set-up in any content, or `null`. `checkClass` checks the rest. */
export function checkSetup({ hero, size, map }: RpgSetup): SetupFault | null {
  if (!within(hero.level, 1, MAX_LEVEL)) return { type: "level", level: hero.level, maxLevel: MAX_LEVEL };
  if (!within(hero.experience, 0, MAX_EXPERIENCE)) {
    return { type: "experience", experience: hero.experience, maxExperience: MAX_EXPERIENCE };
  }
  if (map) return checkMap(map);
  return size ? checkSize(size, MIN_CELLS) : null;
}
