import { columnOf, DIRECTIONS, type Direction, distancesFrom, neighbour, OPPOSITE, rowOf } from "../../kernel/grid.ts";
import { type CellKind, isVisited, kindAt } from "../../rpg/cells.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { capitalised, phrases } from "./line.ts";
import { cellLabel, isSpent, runsOf } from "./map.ts";
import { directionName } from "./names.ts";

/** A known cell that is worth going to. */
export interface Place {
  cell: number;
  kind: CellKind;
  /** The steps there, or null while fog or something else bars the way. */
  route: Direction[] | null;
  /** "Shop, 3 steps away: 2 east, 1 south." */
  text: string;
}

/** A route with more bends than this is too long to keep in mind. */
const MOST_LEGS = 4;

function routeTo(view: RpgView, distances: Int32Array, goal: number): Direction[] | null {
  if ((distances[goal] ?? -1) < 0) return null;
  const route: Direction[] = [];
  for (let cell = goal; cell !== view.map.at; ) {
    const from = cell;
    const back = [...route.slice(-1).map((last) => OPPOSITE[last]), ...DIRECTIONS].find((direction) => {
      const before = neighbour(view.map, from, direction);
      return before >= 0 && distances[before] === (distances[from] ?? 0) - 1 && isOpen(view, before);
    });
    if (!back) return null;
    route.push(OPPOSITE[back]);
    cell = neighbour(view.map, cell, back);
  }
  return route.reverse();
}

function isOpen(view: RpgView, cell: number): boolean {
  return cell === view.map.at || kindAt(view.map.cells, cell) === "empty" || isVisited(view.map.cells, cell);
}

function legsText(text: Text, legs: { item: Direction; count: number }[]): string {
  const told = legs
    .filter(({ count }) => count > 0)
    .map(({ item, count }) => text.say("rpg.map.steps", { count, direction: directionName(text, item) }));
  return phrases(text, told);
}

function placeText(text: Text, view: RpgView, cell: number, route: Direction[] | null): string {
  const { map } = view;
  const thing = kindAt(map.cells, cell) === "unknown" ? text.say("rpg.map.nearest-fog") : cellLabel(text, view, cell);
  const down = rowOf(map, cell) - rowOf(map, map.at);
  const across = columnOf(map, cell) - columnOf(map, map.at);
  const offset = legsText(text, [
    { item: down < 0 ? "north" : "south", count: Math.abs(down) },
    { item: across < 0 ? "west" : "east", count: Math.abs(across) },
  ]);
  if (!route) return text.say("rpg.map.place.barred", { thing, offset });
  const legs = runsOf(route);
  return legs.length > MOST_LEGS
    ? text.say("rpg.map.place.far", { thing, steps: route.length, offset })
    : text.say("rpg.map.place", { thing, steps: route.length, route: legsText(text, legs) });
}

/** Everything known that is not used up, and the nearest fog. The nearest come first, and the barred ones last. */
export function places(text: Text, view: RpgView): Place[] {
  const { map } = view;
  const distances = distancesFrom(map, map.at, (cell, direction) => {
    const next = isOpen(view, cell) ? neighbour(map, cell, direction) : -1;
    return next >= 0 && kindAt(map.cells, next) !== "wall" ? next : -1;
  });
  const stepsTo = (cell: number): number => ((distances[cell] ?? -1) < 0 ? map.cells.length : (distances[cell] ?? 0));
  const cells = [...distances.keys()].filter((cell) => cell !== map.at).sort((a, b) => stepsTo(a) - stepsTo(b));
  const fog = cells.find((cell) => kindAt(map.cells, cell) === "unknown" && distances[cell] !== -1);
  const isSight = (cell: number): boolean =>
    !isSpent(view, cell) && !["unknown", "wall", "empty"].includes(kindAt(map.cells, cell));
  return cells
    .filter((cell) => cell === fog || isSight(cell))
    .map((cell) => {
      const route = routeTo(view, distances, cell);
      return {
        cell,
        kind: kindAt(map.cells, cell),
        route,
        text: capitalised(text, placeText(text, view, cell, route)),
      };
    });
}
