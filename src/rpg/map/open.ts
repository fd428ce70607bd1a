import { columnOf, rowOf, type Size } from "../../kernel/grid.ts";
import { below, type Stream } from "../../kernel/random.ts";
import { LETTERS } from "../cells.ts";

/** Where things are, before anything is dealt to the cells. */
export interface Layout extends Size {
  readonly layout: string;
  readonly start: number;
}

const EMPTY = LETTERS.empty.charCodeAt(0);
const LEAST_SHOPS = 2;
const LEAST_ENEMIES = 4;
const CELLS_PER_SHOP = 20;
const CELLS_PER_ENEMY = 7;

/** A map with no walls, whose finish is at least half as far from the start as any cell could be. */
export function openLayout({ width, height }: Size, dice: Stream): Layout {
  const size = { width, height };
  const count = width * height;
  const cells: number[] = new Array(count).fill(EMPTY);
  const start = below(dice, count);
  const column = columnOf(size, start);
  const row = rowOf(size, start);
  const farthest = Math.max(column, width - 1 - column) + Math.max(row, height - 1 - row);
  const place = (letter: string, leastSteps: number): void => {
    for (;;) {
      const cell = below(dice, count);
      const steps = Math.abs(columnOf(size, cell) - column) + Math.abs(rowOf(size, cell) - row);
      if (steps < leastSteps || cells[cell] !== EMPTY) continue;
      cells[cell] = letter.charCodeAt(0);
      return;
    }
  };
  place(LETTERS.finish, Math.ceil(farthest / 2));
  for (let left = Math.max(LEAST_SHOPS, Math.floor(count / CELLS_PER_SHOP)); left > 0; left--) place(LETTERS.shop, 1);
  for (let left = Math.max(LEAST_ENEMIES, Math.floor(count / CELLS_PER_ENEMY)); left > 0; left--) {
    place(LETTERS.enemy, 1);
  }
  return { width, height, layout: String.fromCharCode(...cells), start };
}

/** Rows that `checkMap` has passed. */
export function writtenLayout(rows: readonly string[]): Layout {
  const letters = rows.join("");
  const layout = letters.replace("P", LETTERS.empty);
  return { width: letters.length / rows.length, height: rows.length, layout, start: letters.indexOf("P") };
}
