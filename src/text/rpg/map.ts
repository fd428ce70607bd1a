import { columnOf, DIRECTIONS, neighbour, rowOf } from "../../kernel/grid.ts";
import { type CellKind, isVisited, kindAt, LETTERS } from "../../rpg/cells.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { inspectEnemy } from "./enemy.ts";
import { inspectHero } from "./hero.ts";
import { capitalised, line, type Passage, phrases } from "./line.ts";
import { cellName, directionName, enemyLabel } from "./names.ts";
import { landRuleLines } from "./routes.ts";

/** A shop is the only thing that outlasts a visit. */
export function isSpent({ map }: RpgView, cell: number): boolean {
  return isVisited(map.cells, cell) && kindAt(map.cells, cell) !== "shop";
}

/** What is on a cell, in a few words: "shop", "Bog toad (level 2)". -1 is past the edge. */
export function cellLabel(text: Text, view: RpgView, cell: number): string {
  if (cell < 0) return text.say("rpg.cell.edge");
  if (cell === view.map.at) return cellName(text, "hero");
  const enemy = view.enemies.find((each) => each.cell === cell);
  if (enemy) return enemyLabel(text, enemy);
  return isSpent(view, cell) ? text.say("rpg.cell.walked") : cellName(text, kindAt(view.map.cells, cell));
}

export function inspectCell(text: Text, view: RpgView, cell: number): Passage {
  if (cell === view.map.at) return inspectHero(text, view);
  const enemy = view.enemies.find((each) => each.cell === cell);
  if (enemy) return inspectEnemy(text, enemy);
  const kind = cell < 0 ? "wall" : isSpent(view, cell) ? "walked" : kindAt(view.map.cells, cell);
  return {
    title: capitalised(text, cellLabel(text, view, cell)),
    lines: [line(text.say(`rpg.about.${kind}`)), ...landRuleLines(text, view.journey?.land)],
  };
}

/** "North: wall. East: shop. …" */
export function surroundingsText(text: Text, view: RpgView): string {
  return DIRECTIONS.map((direction) => {
    const thing = cellLabel(text, view, neighbour(view.map, view.map.at, direction));
    return capitalised(text, text.say("rpg.map.beside", { direction: directionName(text, direction), thing }));
  }).join(" ");
}

export function positionText(text: Text, { map }: RpgView): string {
  const { width, height, at } = map;
  return text.say("rpg.map.position", { row: rowOf(map, at) + 1, column: columnOf(map, at) + 1, width, height });
}

/** Neighbours that are alike, each with the index of the first and how many there are. */
export function runsOf<Item>(items: readonly Item[]): { item: Item; first: number; count: number }[] {
  const runs: { item: Item; first: number; count: number }[] = [];
  for (const [first, item] of items.entries()) {
    const last = runs.at(-1);
    if (last?.item === item) last.count++;
    else runs.push({ item, first, count: 1 });
  }
  return runs;
}

/** The whole map, row by row from the north, each from west to east. */
export function mapInWords(text: Text, view: RpgView): string[] {
  const { width, height } = view.map;
  const rows = Array.from({ length: height }, (_, row) => {
    const labels = Array.from({ length: width }, (_, column) => cellLabel(text, view, row * width + column));
    const runs = runsOf(labels).map(({ item: thing, count }) =>
      count > 1 ? text.say("rpg.map.run", { thing, count }) : thing,
    );
    return phrases(text, runs);
  });
  return runsOf(rows).map(({ item: cells, first, count }) =>
    text.say(count > 1 ? "rpg.map.rows" : "rpg.map.row", { row: first + 1, last: first + count, cells }),
  );
}

const CLASSIC_CELLS: CellKind[] = ["unknown", "empty", "shop", "enemy", "finish"];

/** The kinds of cell that this mode has, with their letters. */
export function legend(text: Text, { journey }: RpgView): { kind: CellKind | "hero"; letter: string; name: string }[] {
  const kinds = journey ? (Object.keys(LETTERS) as CellKind[]) : CLASSIC_CELLS;
  return (["hero", ...kinds] as const).map((kind) => ({
    kind,
    letter: kind === "hero" ? "P" : LETTERS[kind],
    name: cellName(text, kind),
  }));
}
