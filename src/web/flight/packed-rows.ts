import { AIR, MAX_MAZE_SIDE, SEED, WALL } from "../../wings/units.ts";

/** A maze travels in an address as its own letters, with those that an address would escape changed for these. */
const STAND_INS = { [WALL]: "w", [SEED]: "s", [AIR]: "_" };
const LETTERS = Object.fromEntries(Object.entries(STAND_INS).map(([letter, standIn]) => [standIn, letter]));
const ROW_END = "-";

export const packRows = (rows: readonly string[]): string =>
  rows.join(ROW_END).replace(/[%. ]/g, (letter) => STAND_INS[letter as keyof typeof STAND_INS]);

/** A text that is too long is cut to one row and column more than a maze may have, for the checks to refuse. */
export const unpackRows = (packed: string): string[] =>
  packed
    .split(ROW_END, MAX_MAZE_SIDE + 1)
    .map((row) => row.slice(0, MAX_MAZE_SIDE + 1).replace(/[ws_]/g, (standIn) => LETTERS[standIn] as string));
