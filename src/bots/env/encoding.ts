import type { Size } from "../../kernel/grid.ts";

/** One number of an observation. It is whole, and from 0 to `most`. */
export type Feature = readonly [name: string, most: number];

/** A position as a learning program sees it. */
export interface Encoded {
  observation: number[];
  /** What each action would do now, or null where it is not legal. */
  commands: unknown[];
}

/** A game as numbers. Trained agents rely on the order of `actions` and `features`, so neither may ever change. */
export interface Encoding<State = unknown> {
  actions: readonly string[];
  features: readonly Feature[];
  /** `sight` adds the cells within that many of the player, row by row, as codes up to `MOST_CELL_CODE`. */
  encode(state: State, sight: number): Encoded;
  score(state: State): number;
  ticks(state: State): number;
}

export const MOST_CELL_CODE = 15;
export const MOST_SIGHT = 15;

/** Adds the square of cells around `centre`. What lies outside the grid counts as `outside`. */
export function addSight(
  observation: number[],
  { width, height }: Size,
  centre: number,
  sight: number,
  outside: number,
  codeAt: (column: number, row: number) => number,
): void {
  if (sight === 0) return;
  const [x, y] = [centre % width, Math.floor(centre / width)];
  for (let row = y - sight; row <= y + sight; row++) {
    for (let column = x - sight; column <= x + sight; column++) {
      observation.push(row < 0 || column < 0 || row >= height || column >= width ? outside : codeAt(column, row));
    }
  }
}
