import { DIRECTIONS, neighbour } from "../../kernel/grid.ts";
import { type Stream, shuffle } from "../../kernel/random.ts";
import { type KnownMap, LETTERS } from "../../rpg/cells.ts";
import type { GeneratedMap } from "../../rpg/state.ts";

/** What a typical map has beyond the cells already seen, with the finish first and the walls last. */
function lettersLeft(seen: readonly string[], typical: GeneratedMap): string[] {
  const counts = new Map<string, number>([[LETTERS.finish, 0]]);
  for (const letter of typical.layout) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  for (const letter of seen) counts.set(letter, (counts.get(letter) ?? 0) - 1);
  const walls = counts.get(LETTERS.wall) ?? 0;
  counts.delete(LETTERS.empty);
  counts.delete(LETTERS.wall);
  counts.set(LETTERS.wall, walls);
  return [...[...counts].map(([letter, count]) => letter.repeat(Math.max(0, count))).join("")];
}

/** Knocks down guessed walls until the hero could reach every cell that is not a wall. */
function joinUp(map: KnownMap, cells: string[]): void {
  // A search that goes round guessed walls while it can, and notes the cell from which it came to each.
  const cameFrom = new Int32Array(cells.length).fill(-1);
  cameFrom[map.at] = map.at;
  const open = [map.at];
  const walls: number[] = [];
  for (let cell = open.pop(); cell !== undefined; cell = open.pop() ?? walls.shift()) {
    if (cells[cell] !== LETTERS.wall) {
      for (let back = cameFrom[cell] as number; cells[back] === LETTERS.wall; back = cameFrom[back] as number) {
        cells[back] = LETTERS.empty;
      }
    }
    for (const direction of DIRECTIONS) {
      const next = neighbour(map, cell, direction);
      if (next < 0 || cameFrom[next] !== -1 || map.cells[next] === LETTERS.wall) continue;
      cameFrom[next] = cell;
      (cells[next] === LETTERS.wall ? walls : open).push(next);
    }
  }
}

/** The known cells as they are, and under the fog whatever else a typical map holds, in random places. */
export function guessLayout(map: KnownMap, typical: GeneratedMap, dice: Stream): string {
  const cells = map.cells.toUpperCase().split("");
  const fog: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === LETTERS.unknown) fog.push(cell);
  const letters = lettersLeft(cells, typical);
  shuffle(dice, fog).forEach((cell, index) => {
    cells[cell] = letters[index] ?? LETTERS.empty;
  });
  if (letters.includes(LETTERS.wall)) joinUp(map, cells);
  return cells.join("");
}

/**
 * Fills a table by cell, such as `dealt`, for a guessed layout. Each cell takes an entry that the typical map has on
 * a cell of the same kind, unless `seen` has its own.
 */
export function guessByCell<Entry>(
  layout: string,
  typical: GeneratedMap,
  table: Readonly<Record<number, Entry>>,
  seen: Readonly<Record<number, Entry>>,
  dice: Stream,
): Record<number, Entry> {
  const decks = new Map<string, Entry[]>();
  for (const [cell, entry] of shuffle(dice, Object.entries(table))) {
    const letter = typical.layout.charAt(Number(cell));
    decks.set(letter, [...(decks.get(letter) ?? []), entry]);
  }
  const guessed: Record<number, Entry> = {};
  for (const [letter, deck] of decks) {
    for (let cell = layout.indexOf(letter), turn = 0; cell >= 0; cell = layout.indexOf(letter, cell + 1)) {
      guessed[cell] = deck[turn++ % deck.length] as Entry;
    }
  }
  return Object.assign(guessed, seen);
}
