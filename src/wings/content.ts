import type { Direction } from "../kernel/grid.ts";

/** The digits 1 to 4 in a maze stand for the first four. */
export const TEMPERAMENTS = ["chaser", "ambusher", "flanker", "shy", "diver"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** Whole numbers. A speed is a percentage of 7.5 tiles a second. */
export interface Tuning {
  birdSpeed: number;
  eagleSpeed: number;
  powerSeconds: number;
  /** How long every eagle holds still at the start. */
  holdSeconds: number;
  /** The time between one eagle's leaving the nest and the next one's. */
  releaseSeconds: number;
  patrolSeconds: number;
  huntSeconds: number;
  /** The chance, in percent, that an eagle takes a turning at random. */
  whim: number;
}

/** The least and the most of each number. */
export const TUNING_LIMITS: Readonly<Record<keyof Tuning, readonly [number, number]>> = {
  birdSpeed: [40, 160],
  eagleSpeed: [10, 160],
  powerSeconds: [1, 60],
  holdSeconds: [1, 60],
  releaseSeconds: [0, 60],
  patrolSeconds: [0, 600],
  huntSeconds: [1, 600],
  whim: [0, 100],
};

/** A rectangle of tiles, counted from 0, over which the wind carries the bird along or holds it back. */
export interface Wind {
  direction: Direction;
  column: number;
  row: number;
  width: number;
  height: number;
}

/** A win earns one star, and one more for each of these that it meets. */
export interface Par {
  seconds: number;
  score: number;
}

export interface MazeContent {
  id: string;
  name: string;
  about: string;
  /** As in a `.lay` file. */
  rows: string[];
  tuning?: Partial<Tuning>;
  /** The temperament of each eagle, in reading order. */
  eagles?: Temperament[];
  winds?: Wind[];
  /** Worked out from the maze when it is left out. */
  par?: Par;
}

export interface WingsContent {
  /** It is the game's `rulesVersion`, and decides no rule. 1 if absent. */
  edition?: number;
  /** For `.lay` files, and for whatever a maze's own tuning leaves out. */
  tuning: Tuning;
  /** Generated mazes go from the first of these to the second as the difficulty rises. */
  gentlest: Tuning;
  fiercest: Tuning;
  points: { seed: number; powerUp: number; eagles: number[] };
  /** In the order in which they unlock. */
  mazes: MazeContent[];
}
