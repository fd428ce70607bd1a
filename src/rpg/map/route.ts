import { DIRECTIONS, type Direction, neighbour, OPPOSITE } from "../../kernel/grid.ts";
import { isVisited, type KnownMap, kindAt } from "../cells.ts";

/** Known ground on which nothing stops a walker. */
export const isClear = (cells: string, cell: number): boolean =>
  isVisited(cells, cell) || kindAt(cells, cell) === "empty";

function retrace(map: KnownMap, entered: readonly (Direction | undefined)[], goal: number): Direction[] {
  const steps: Direction[] = [];
  for (let cell = goal; cell !== map.at; ) {
    const direction = entered[cell] as Direction;
    steps.push(direction);
    cell = neighbour(map, cell, OPPOSITE[direction]);
  }
  return steps.reverse();
}

/**
 * The steps from the hero's cell to the nearest other cell that `isGoal` accepts, or `null` when there is no way.
 * It crosses only what `canCross` accepts, and uses nothing that the hero does not know.
 */
export function routeTo(
  map: KnownMap,
  isGoal: (cell: number) => boolean,
  canCross: (cells: string, cell: number) => boolean = isClear,
): Direction[] | null {
  const { cells, at } = map;
  const entered: (Direction | undefined)[] = new Array(cells.length);
  const queue = [at];
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(map, cell, direction);
      if (next < 0 || next === at || entered[next] || kindAt(cells, next) === "wall") continue;
      entered[next] = direction;
      if (isGoal(next)) return retrace(map, entered, next);
      if (canCross(cells, next)) queue.push(next);
    }
  }
  return null;
}

/** Standing on this cell of a campaign map would lift some fog. */
function touchesFog({ width, cells }: KnownMap, cell: number): boolean {
  const column = cell % width;
  for (let middle = cell - width; middle <= cell + width; middle += width) {
    const last = column < width - 1 ? middle + 1 : middle;
    for (let near = column > 0 ? middle - 1 : middle; near <= last; near++) {
      if (near >= 0 && near < cells.length && kindAt(cells, near) === "unknown") return true;
    }
  }
  return false;
}

/** The way to the nearest cell where fog would lift: beside it where neighbours are revealed, and in it elsewhere. */
export function routeToFog(map: KnownMap, seesNeighbours: boolean): Direction[] | null {
  if (!seesNeighbours) return routeTo(map, (cell) => kindAt(map.cells, cell) === "unknown");
  return routeTo(map, (cell) => isClear(map.cells, cell) && touchesFog(map, cell));
}
