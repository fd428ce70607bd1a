import { columnOf, DIRECTIONS, neighbour, rowOf } from "../../kernel/grid.ts";
import { isVisited, type KnownMap, kindAt } from "../../rpg/cells.ts";
import type { RpgCommand } from "../../rpg/commands.ts";

/** What a click on a cell asks for. One in the fog leads to the known ground nearest to it, and then a step closer. */
export function headingFor(map: KnownMap, goal: number): RpgCommand {
  const away = (cell: number): number =>
    Math.abs(columnOf(map, cell) - columnOf(map, goal)) + Math.abs(rowOf(map, cell) - rowOf(map, goal));
  const closer = DIRECTIONS.filter((direction) => {
    const next = neighbour(map, map.at, direction);
    return next >= 0 && away(next) < away(map.at);
  });
  const direction = closer.find((each) => kindAt(map.cells, neighbour(map, map.at, each)) !== "wall") ?? closer[0];
  let cell = goal;
  if (kindAt(map.cells, goal) === "unknown") {
    cell = map.at;
    for (let each = 0; each < map.cells.length; each++) {
      const plain = kindAt(map.cells, each) === "empty" || isVisited(map.cells, each);
      if (plain && away(each) < away(cell)) cell = each;
    }
  }
  return direction && (cell === map.at || away(map.at) === 1) ? { type: "move", direction } : { type: "travel", cell };
}
