import { DIRECTIONS, type Direction, neighbour } from "../../kernel/grid.ts";
import { isVisited, type KnownMap, kindAt } from "../cells.ts";

/** Known ground on which nothing stops a walker. */
export const isClear = (cells: string, cell: number): boolean =>
  isVisited(cells, cell) || kindAt(cells, cell) === "empty";

/**
 * The steps from the hero's cell to the nearest other cell that `isGoal` accepts, or `null` when there is no way.
 * It crosses only what `canCross` accepts, and uses nothing that the hero does not know.
 */
export function routeTo(
  map: KnownMap,
  isGoal: (cell: number) => boolean,
  canCross: (cells: string, cell: number) => boolean = isClear,
): Direction[] | null {
  const cameFrom = new Map<number, readonly [cell: number, direction: Direction] | null>([[map.at, null]]);
  for (const cell of cameFrom.keys()) {
    if (cell !== map.at && !canCross(map.cells, cell)) continue;
    for (const direction of DIRECTIONS) {
      const next = neighbour(map, cell, direction);
      if (next < 0 || cameFrom.has(next) || kindAt(map.cells, next) === "wall") continue;
      cameFrom.set(next, [cell, direction]);
      if (!isGoal(next)) continue;
      const steps: Direction[] = [];
      for (let link = cameFrom.get(next); link; link = cameFrom.get(link[0])) steps.push(link[1]);
      return steps.reverse();
    }
  }
  return null;
}
