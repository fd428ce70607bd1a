import { WALL } from "../../wings/units.ts";
import type { Maze } from "../../wings/view.ts";

/** By the sides on which a wall goes on: 1 north, 2 east, 4 south, 8 west. */
const JOINTS = "╋╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";

const drawn = new WeakMap<Maze, string[]>();

/** A tile is two columns wide, so that it looks square. Walls are lines, and a thick one is drawn in outline. */
function drawWalls(maze: Maze): string[] {
  const { layout, width } = maze;
  const isWall = (column: number, row: number): boolean => layout[row]?.[column] === WALL;
  const isSolid = (column: number, row: number): boolean => (layout[row]?.[column] ?? WALL) === WALL;
  const isFilled = (column: number, row: number): boolean =>
    isSolid(column, row) && isSolid(column + 1, row) && isSolid(column, row + 1) && isSolid(column + 1, row + 1);
  const isFrame = (along: number, size: number): boolean => along === 0 || along === size - 1;
  const joinsEast = (column: number, row: number): boolean =>
    isWall(column, row) &&
    isWall(column + 1, row) &&
    (isFrame(row, layout.length) || !(isFilled(column, row - 1) && isFilled(column, row)));
  const joinsSouth = (column: number, row: number): boolean =>
    isWall(column, row) &&
    isWall(column, row + 1) &&
    (isFrame(column, width) || !(isFilled(column - 1, row) && isFilled(column, row)));

  function tileAt(column: number, row: number): string {
    if (!isWall(column, row)) return "  ";
    const east = joinsEast(column, row);
    const sides = [joinsSouth(column, row - 1), east, joinsSouth(column, row), joinsEast(column - 1, row)];
    const joint = sides.reduce((bits, joined, side) => bits | (Number(joined) << side), 0);
    const inside = isWall(column + 1, row) && !east;
    return (joint === 0 && inside ? "░" : JOINTS[joint]) + (east ? "━" : inside ? "░" : " ");
  }

  return layout.map((_, row) => Array.from({ length: width }, (_, column) => tileAt(column, row)).join(""));
}

export function wallRows(maze: Maze): string[] {
  const rows = drawn.get(maze) ?? drawWalls(maze);
  drawn.set(maze, rows);
  return rows;
}
