import type { Size } from "../kernel/grid.ts";
import type { ContentEntry } from "./content-entry.ts";
import type { Effect, Perk } from "./effects.ts";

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

/** One map of a land. */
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

/** How a land changes its maps. Each field that is given applies. */
export interface LandRule {
  name: string;
  about: string;
  /** How many cells the hero sees in each direction, in place of 1. */
  sight?: number;
  /** Percent of the usual healing from new ground. */
  rest?: number;
  /** After each win, fog covers the empty ground that was seen and not walked. */
  fogReturns?: true;
  /** Health lost for each step on ground already walked. It never takes the last point. */
  retread?: number;
  /** Wells restore this percent, and fill again after each win. */
  tide?: number;
  /** Might that every enemy but a boss starts with, for each one beaten on the map. */
  alarm?: number;
  /** Might that the finish's guard starts with, for each other enemy still standing. */
  backing?: number;
}

/** The place where an act is played. `about` is a line on its look. With no enemies of its own, it borrows the others'. */
export interface Land extends ContentEntry {
  /** Of its colours, from 0 to 359, where a front end has no art made for it. Its id picks one otherwise. */
  hue?: number;
  opening: string;
  /** Told when its boss's map is finished. The last act's is the ending. */
  closing: string;
  /** Absent from the endless land, which borrows enemies and bosses from the acts. */
  boss?: string;
  /** Each campaign meets one of these or `boss`. */
  otherBosses?: string[];
  /** Lands with the same number are the choices for one act. One with none is an act by itself. */
  act?: number;
  rule?: LandRule;
  stages: Stage[];
}

/** A way to the next map, which changes what that map holds. */
export interface RouteKind extends ContentEntry {
  /** Added to the stage's counts, or taken from them. */
  cells: Partial<Features>;
  /** Percent of the enemies' usual health and power. */
  menace?: number;
  /** Given to the hero at the start of the map. */
  gift?: Effect[];
}

export interface EliteTrait extends ContentEntry, Perk {}

/** How an enemy that can be avoided differs from the map's usual. */
export interface Grade {
  /** How often it is drawn, against the others. */
  weight: number;
  /** Drawn only from this map of a campaign on. */
  fromMap?: number;
  /** Added to the map's level. */
  levels: number;
  /** Percents of the usual health and power, and of the usual experience. */
  menace: number;
  experience: number;
}

/** Grade and reward are drawn apart, so some fights are bargains and some are better left. */
export interface Fights {
  grades: Grade[];
  /** What an enemy in the open carries. One that guards something has that for its reward. In points, not percents. */
  rewards: { weight: number; effects: Effect[] }[];
}
