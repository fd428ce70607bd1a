export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Cells are numbered row by row, from 0 in the north-west corner. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export const STEP_X: Readonly<Record<Direction, number>> = { north: 0, east: 1, south: 0, west: -1 };
export const STEP_Y: Readonly<Record<Direction, number>> = { north: -1, east: 0, south: 1, west: 0 };
export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: "south",
  east: "west",
  south: "north",
  west: "east",
};

export const columnOf = (size: Size, cell: number): number => cell % size.width;
export const rowOf = (size: Size, cell: number): number => Math.floor(cell / size.width);

/** The cell one step away, or -1 past the edge. */
export function neighbour(size: Size, cell: number, direction: Direction): number {
  const { width, height } = size;
  switch (direction) {
    case "north":
      return cell >= width ? cell - width : -1;
    case "south":
      return cell + width < width * height ? cell + width : -1;
    case "west":
      return cell % width > 0 ? cell - 1 : -1;
    case "east":
      return cell % width < width - 1 ? cell + 1 : -1;
  }
}

/** Steps from `start` to every cell, or -1 where there is no way. `next` gives -1 for a blocked step. */
export function distancesFrom(
  size: Size,
  start: number,
  next: (cell: number, direction: Direction) => number,
): Int32Array {
  const distances = new Int32Array(size.width * size.height).fill(-1);
  const queue = [start];
  distances[start] = 0;
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const reached = next(cell, direction);
      if (reached < 0 || distances[reached] !== -1) continue;
      distances[reached] = (distances[cell] as number) + 1;
      queue.push(reached);
    }
  }
  return distances;
}
