import { columnOf, DIRECTIONS, neighbour, rowOf } from "../../kernel/grid.ts";
import { type KnownMap, kindAt } from "../../rpg/cells.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { isClear, routeTo } from "../../rpg/map/route.ts";

/** The cells that the hero can walk to without meeting anything. */
function clearCells(map: KnownMap): number[] {
  const cells: number[] = [];
  // With no goal, the search visits all that it can reach.
  routeTo(map, (cell) => {
    if (isClear(map.cells, cell)) cells.push(cell);
    return false;
  });
  return cells;
}

/**
 * What a click on a cell asks for. One in the fog leads to the known ground nearest to it, and then a step into the fog.
 * It never leads onto an enemy or a place that was not clicked.
 */
export function headingFor(map: KnownMap, goal: number): RpgCommand {
  const away = (cell: number): number =>
    Math.abs(columnOf(map, cell) - columnOf(map, goal)) + Math.abs(rowOf(map, cell) - rowOf(map, goal));
  const stepTo = (isWanted: (cell: number) => boolean): RpgCommand | undefined => {
    const direction = DIRECTIONS.find(
      (each) => neighbour(map, map.at, each) >= 0 && isWanted(neighbour(map, map.at, each)),
    );
    return direction && { type: "move", direction };
  };
  const isFog = (cell: number): boolean => kindAt(map.cells, cell) === "unknown";
  const straight: RpgCommand = stepTo((cell) => cell === goal) ?? { type: "travel", cell: goal };
  if (straight.type === "move" || !isFog(goal)) return straight;
  const nearest = clearCells(map).reduce((best, cell) => (away(cell) < away(best) ? cell : best), map.at);
  if (nearest !== map.at) return { type: "travel", cell: nearest };
  return stepTo((cell) => isFog(cell) && away(cell) < away(map.at)) ?? straight;
}
