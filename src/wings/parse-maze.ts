import { DIRECTIONS, distancesFrom, type Size } from "../kernel/grid.ts";
import { TEMPERAMENTS, type Temperament } from "./content.ts";
import { waysThrough } from "./maze-graph.ts";
import { AIR, BIRD, EAGLE, MAX_EAGLES, MAX_MAZE_SIDE, POWER_UP, SEED } from "./units.ts";

/** Why a maze cannot be flown. Rows and columns count from 0. */
export interface MazeFault {
  code: "too-wide" | "too-tall" | "no-bird" | "second-bird" | "no-seed" | "seed-out-of-reach" | "too-many-eagles";
  row: number;
  column: number;
}

export interface ParsedMaze extends Size {
  /** All as long as the first, and holding only the letters of a maze. */
  rows: string[];
  bird: number;
  seeds: number[];
  powerUps: number[];
  eagles: number[];
  faults: MazeFault[];
}

export const isEagleLetter = (letter: string): boolean => letter === EAGLE || (letter >= "1" && letter <= "4");

/** A digit names the temperament. Each `G` takes one of the first four by its place among the eagles. */
export const temperamentOf = (letter: string, index: number): Temperament =>
  TEMPERAMENTS[letter === EAGLE ? index % 4 : Number(letter) - 1] as Temperament;

/** One tile for each character, whether or not it takes two UTF-16 units. */
export const tidyRow = (row: string): string => row.replace(/[^%.oPG1-4 ]/gu, AIR);

/** Counts what is in a maze and finds all that is wrong with it. The first row sets the width. */
export function parseMaze(given: readonly string[]): ParsedMaze {
  const width = tidyRow((given[0] ?? "").slice(0, MAX_MAZE_SIDE * 2 + 2)).length;
  const height = given.length;
  const parsed: ParsedMaze = { width, height, rows: [], bird: -1, seeds: [], powerUps: [], eagles: [], faults: [] };
  if (width > MAX_MAZE_SIDE) parsed.faults.push({ code: "too-wide", row: 0, column: MAX_MAZE_SIDE });
  if (height > MAX_MAZE_SIDE) parsed.faults.push({ code: "too-tall", row: MAX_MAZE_SIDE, column: 0 });
  if (parsed.faults.length > 0) return parsed;

  const fault = (code: MazeFault["code"], cell: number): void => {
    parsed.faults.push({ code, row: Math.floor(cell / (width || 1)), column: cell % (width || 1) });
  };
  parsed.rows = given.map((row) =>
    tidyRow(row.slice(0, width * 2))
      .slice(0, width)
      .padEnd(width, AIR),
  );
  const letters = parsed.rows.join("");
  for (let cell = 0; cell < letters.length; cell++) {
    const letter = letters[cell] as string;
    if (letter === SEED) parsed.seeds.push(cell);
    else if (letter === POWER_UP) parsed.powerUps.push(cell);
    else if (isEagleLetter(letter)) parsed.eagles.push(cell);
    else if (letter === BIRD && parsed.bird >= 0) fault("second-bird", cell);
    else if (letter === BIRD) parsed.bird = cell;
  }
  if (parsed.bird < 0) fault("no-bird", 0);
  if (parsed.seeds.length === 0) fault("no-seed", 0);
  if (parsed.eagles.length > MAX_EAGLES) fault("too-many-eagles", parsed.eagles[MAX_EAGLES] as number);
  if (parsed.bird >= 0) {
    const ways = waysThrough(parsed.rows);
    const next = (cell: number, direction: (typeof DIRECTIONS)[number]): number =>
      ways[cell * 4 + DIRECTIONS.indexOf(direction)] as number;
    const distances = distancesFrom(parsed, parsed.bird, next);
    for (const seed of parsed.seeds) if (distances[seed] === -1) fault("seed-out-of-reach", seed);
  }
  return parsed;
}
