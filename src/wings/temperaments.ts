import type { MazeGraph } from "./maze-graph.ts";
import { type Eagle, type FlightState, stepX, stepY } from "./state.ts";

const AMBUSH_LEAD = 4;
const FLANK_LEAD = 2;
const SHY_DISTANCE = 6;

export interface Target {
  column: number;
  row: number;
}

/** Each eagle patrols a corner of its own: north-east, north-west, south-east, south-west. */
function cornerOf(graph: MazeGraph, index: number): Target {
  return { column: index & 1 ? 0 : graph.width - 1, row: index & 2 ? graph.height - 1 : 0 };
}

/** The tile that an eagle heads for. It may lie in a wall or outside the maze. */
export function targetOf(course: FlightState, graph: MazeGraph, eagle: Eagle, index: number): Target {
  if (!course.hunting) return cornerOf(graph, index);
  const { width } = graph;
  const { cell, heading } = course.bird;
  const column = cell % width;
  const row = (cell / width) | 0;
  switch (eagle.temperament) {
    case "chaser":
    case "diver":
      return { column, row };
    case "ambusher":
      return { column: column + AMBUSH_LEAD * stepX(heading), row: row + AMBUSH_LEAD * stepY(heading) };
    case "flanker": {
      // It takes the side of the bird that lies opposite the chaser, so that the two close like pincers.
      const partner = (course.eagles.find((other) => other.temperament === "chaser") ?? eagle).from;
      return {
        column: 2 * (column + FLANK_LEAD * stepX(heading)) - (partner % width),
        row: 2 * (row + FLANK_LEAD * stepY(heading)) - ((partner / width) | 0),
      };
    }
    case "shy": {
      const across = (eagle.from % width) - column;
      const down = ((eagle.from / width) | 0) - row;
      return across * across + down * down > SHY_DISTANCE * SHY_DISTANCE ? { column, row } : cornerOf(graph, index);
    }
  }
}
