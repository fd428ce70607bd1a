import { DIRECTIONS, type Size } from "../kernel/grid.ts";
import { type Heading, NO_HEADING, reverseOf, stepX, stepY } from "./state.ts";
import { BIRD, SEED, WALL } from "./units.ts";
import type { Maze } from "./view.ts";

/** The ways through a maze, worked out once. */
export interface MazeGraph extends Size {
  /** At `cell * 4 + heading`, the cell one step away, through a tunnel too, or -1 for a wall. */
  readonly ways: Int32Array;
  /** In a dead end with no seed, which is what a nest is, the way out. `NO_HEADING` elsewhere. */
  readonly wayOut: Int8Array;
  /** The heading of the wind over each cell, or `NO_HEADING`. */
  readonly wind: Int8Array;
  /** 1 in a tunnel, where eagles fly more slowly. */
  readonly tunnel: Uint8Array;
}

const TUNNEL_DEPTH = 3;

/** `rows` are all of one length. Gaps that face each other across the border are joined. */
export function waysThrough(rows: readonly string[]): Int32Array {
  const height = rows.length;
  const width = rows[0]?.length ?? 0;
  const ways = new Int32Array(width * height * 4).fill(-1);
  for (let row = 0; row < height; row++) {
    const line = rows[row] as string;
    const south = (row + 1) % height;
    for (let column = 0; column < width; column++) {
      if (line[column] === WALL) continue;
      const east = (column + 1) % width;
      const cell = row * width + column;
      if (east !== column && line[east] !== WALL) join(ways, cell, 1, row * width + east);
      if (south !== row && rows[south]?.[column] !== WALL) join(ways, cell, 2, south * width + column);
    }
  }
  return ways;
}

function join(ways: Int32Array, cell: number, heading: Heading, other: number): void {
  ways[cell * 4 + heading] = other;
  ways[other * 4 + reverseOf(heading)] = cell;
}

export const wayFrom = (graph: MazeGraph, cell: number, heading: Heading): number =>
  graph.ways[cell * 4 + heading] as number;

/** The one way out of a cell that leads into no nest, if there is exactly one. */
function onlyWay(ways: Int32Array, wayOut: Int8Array, cell: number): Heading {
  let found = NO_HEADING;
  for (let heading = 0; heading < 4; heading++) {
    const next = ways[cell * 4 + heading] as number;
    if (next < 0 || wayOut[next] !== NO_HEADING) continue;
    if (found !== NO_HEADING) return NO_HEADING;
    found = heading;
  }
  return found;
}

function findNests(maze: Maze, ways: Int32Array): Int8Array {
  const letters = maze.layout.join("");
  const wayOut = new Int8Array(letters.length).fill(NO_HEADING);
  for (let end = 0; end < letters.length; end++) {
    let cell = end;
    while (wayOut[cell] === NO_HEADING && letters[cell] !== SEED && letters[cell] !== BIRD) {
      const heading = onlyWay(ways, wayOut, cell);
      if (heading === NO_HEADING) break;
      wayOut[cell] = heading;
      cell = ways[cell * 4 + heading] as number;
    }
  }
  return wayOut;
}

function findTunnels({ width, height }: Size, ways: Int32Array): Uint8Array {
  const tunnel = new Uint8Array(width * height);
  const isOpen = (cell: number, heading: Heading): boolean => (ways[cell * 4 + (heading & 3)] as number) >= 0;
  const dig = (mouth: number, inward: Heading): void => {
    if (!isOpen(mouth, reverseOf(inward))) return;
    let cell = mouth;
    for (let depth = 0; depth < TUNNEL_DEPTH; depth++) {
      if (!isOpen(cell, inward) || isOpen(cell, inward + 1) || isOpen(cell, inward + 3)) return;
      tunnel[cell] = 1;
      cell = ways[cell * 4 + inward] as number;
    }
  };
  for (let row = 0; row < height; row++) {
    dig(row * width, 1);
    dig(row * width + width - 1, 3);
  }
  for (let column = 0; column < width; column++) {
    dig(column, 2);
    dig((height - 1) * width + column, 0);
  }
  return tunnel;
}

function spreadWinds({ width, height, winds }: Maze): Int8Array {
  const wind = new Int8Array(width * height).fill(NO_HEADING);
  for (const gust of winds) {
    const heading = DIRECTIONS.indexOf(gust.direction);
    for (let row = gust.row; row < Math.min(height, gust.row + gust.height); row++) {
      wind.fill(heading, row * width + gust.column, row * width + Math.min(width, gust.column + gust.width));
    }
  }
  return wind;
}

const graphs = new WeakMap<Maze, MazeGraph>();

export function graphOf(maze: Maze): MazeGraph {
  let graph = graphs.get(maze);
  if (!graph) {
    const ways = waysThrough(maze.layout);
    graph = {
      width: maze.width,
      height: maze.height,
      ways,
      wayOut: findNests(maze, ways),
      wind: spreadWinds(maze),
      tunnel: findTunnels(maze, ways),
    };
    graphs.set(maze, graph);
  }
  return graph;
}

/** Up to `most` cells in a straight line from a cell, as far as a wall or the border. */
export function lineFrom(graph: MazeGraph, start: number, heading: Heading, most: number): number[] {
  const line: number[] = [];
  const stride = stepY(heading) * graph.width + stepX(heading);
  for (let cell = start; line.length < most && wayFrom(graph, cell, heading) === cell + stride; cell += stride) {
    line.push(cell + stride);
  }
  return line;
}
