import { MAX_EAGLES, MAX_MAZE_SIDE } from "../../src/wings/units.ts";

/** The most that a maze may hold: a lattice of seeds, with the bird in the middle and the eagles along the top. */
export function largestMaze(): string[] {
  const tileAt = (row: number, column: number): string => {
    if (row === 129 && column === 129) return "P";
    if (row === 1 && column % (MAX_MAZE_SIDE / MAX_EAGLES) === 1) return "G";
    return row % 2 === 0 && column % 4 !== 1 ? "%" : ".";
  };
  return Array.from({ length: MAX_MAZE_SIDE }, (_, row) =>
    Array.from({ length: MAX_MAZE_SIDE }, (_, column) => tileAt(row, column)).join(""),
  );
}
