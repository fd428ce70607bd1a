import { columnOf, type Direction, neighbour, rowOf } from "../../kernel/grid.ts";
import { type CellKind, isFight, type KnownMap, kindAt } from "../../rpg/cells.ts";
import { isClear, routeTo } from "../../rpg/map/route.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { effectsText } from "./effects.ts";
import { capitalised, phrases } from "./line.ts";
import { cellLabel, isSpent, runsOf } from "./map.ts";
import { directionName } from "./names.ts";

/** A known cell that is worth going to. */
export interface Place {
  cell: number;
  kind: CellKind;
  /** The steps there, or null while fog or something else bars the way. */
  route: Direction[] | null;
  /** "Shop: 2 east, 1 south." */
  text: string;
}

/** A route with more bends than this is too long to keep in mind. */
const MOST_LEGS = 4;

/** The cells that a route passes, the hero's first. */
export function cellsAlong(map: KnownMap, route: readonly Direction[]): number[] {
  const cells = [map.at];
  for (const direction of route) cells.push(neighbour(map, cells.at(-1) ?? map.at, direction));
  return cells;
}

/** What stands in the way of a cell, when it is not just fog. */
function obstacleTo(map: KnownMap, goal: number): number | undefined {
  const isKnown = (cells: string, cell: number): boolean => kindAt(cells, cell) !== "unknown";
  const route = routeTo(map, (cell) => cell === goal, isKnown) ?? [];
  const obstacles = cellsAlong(map, route)
    .slice(1, -1)
    .filter((cell) => !isClear(map.cells, cell));
  return obstacles.findLast((cell) => isFight(kindAt(map.cells, cell))) ?? obstacles.at(-1);
}

function legsText(text: Text, legs: { item: Direction; count: number }[]): string {
  const told = legs
    .filter(({ count }) => count > 0)
    .map(({ item, count }) => text.say("rpg.map.steps", { count, direction: directionName(text, item) }));
  return phrases(text, told);
}

/** An enemy comes with what it carries, since that decides whether to go. */
function placeLabel(text: Text, view: RpgView, cell: number): string {
  const thing = cellLabel(text, view, cell);
  const reward = view.enemies.find((enemy) => enemy.cell === cell)?.reward;
  return reward ? text.say("world.reward.place", { thing, effects: effectsText(text, reward) }) : thing;
}

function placeText(text: Text, view: RpgView, cell: number, route: Direction[] | null): string {
  const { map } = view;
  const thing = kindAt(map.cells, cell) === "unknown" ? text.say("rpg.map.nearest-fog") : placeLabel(text, view, cell);
  const down = rowOf(map, cell) - rowOf(map, map.at);
  const across = columnOf(map, cell) - columnOf(map, map.at);
  const offset = legsText(text, [
    { item: down < 0 ? "north" : "south", count: Math.abs(down) },
    { item: across < 0 ? "west" : "east", count: Math.abs(across) },
  ]);
  if (!route) {
    const obstacle = obstacleTo(map, cell);
    return obstacle === undefined
      ? text.say("rpg.map.place.fogbound", { thing, offset })
      : text.say("rpg.map.place.barred", { thing, offset, obstacle: cellLabel(text, view, obstacle) });
  }
  const legs = runsOf(route);
  return legs.length > MOST_LEGS
    ? text.say("rpg.map.place.far", { thing, steps: route.length, offset })
    : text.say("rpg.map.place", { thing, route: legsText(text, legs) });
}

/** Everything known that is not used up, and the nearest fog. The nearest come first, and the barred ones last. */
export function places(text: Text, view: RpgView): Place[] {
  const { map } = view;
  const toFog = routeTo(map, (cell) => kindAt(map.cells, cell) === "unknown");
  const found = toFog ? [{ cell: cellsAlong(map, toFog).at(-1) ?? map.at, route: toFog as Direction[] | null }] : [];
  for (let cell = 0; cell < map.cells.length; cell++) {
    if (cell === map.at || isSpent(view, cell) || ["unknown", "wall", "empty"].includes(kindAt(map.cells, cell)))
      continue;
    found.push({ cell, route: routeTo(map, (each) => each === cell) });
  }
  const stepsOf = (route: Direction[] | null): number => route?.length ?? map.cells.length;
  return found
    .sort((one, other) => stepsOf(one.route) - stepsOf(other.route))
    .map(({ cell, route }) => ({
      cell,
      route,
      kind: kindAt(map.cells, cell),
      text: capitalised(text, placeText(text, view, cell, route)),
    }));
}
