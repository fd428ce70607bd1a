import { DIRECTIONS, type Direction } from "../kernel/grid.ts";
import { birdX, birdY } from "./bird.ts";
import { graphOf, lineFrom, type MazeGraph } from "./maze-graph.ts";
import type { Eagle, FlightState, WingsState } from "./state.ts";
import { starsOf } from "./summary.ts";
import { fadingTicks, powerTicks } from "./tick.ts";
import { FULL_PACE, HALF_TILE, TILE } from "./units.ts";
import type { EagleView, FlightMemory, WingsView } from "./view.ts";

const paceAt = (percent: number): number => ((FULL_PACE * percent) / 100) | 0;
export const tileAt = (position: number, tiles: number): number =>
  Math.min(tiles - 1, ((position + HALF_TILE) / TILE) | 0);

function showEagle(course: FlightState, graph: MazeGraph, eagle: Eagle): EagleView {
  const { x, y, mode, diveLeft } = eagle;
  const column = tileAt(x, graph.width);
  const row = tileAt(y, graph.height);
  return {
    cell: row * graph.width + column,
    column,
    row,
    x,
    y,
    heading: DIRECTIONS[eagle.heading] as Direction,
    temperament: eagle.temperament,
    mode,
    pace: paceAt(course.tuning.eagleSpeed),
    waits: eagle.waits,
    bonus: course.powerLeft > 0 && !eagle.passed && mode !== "homing",
    line: diveLeft > 0 ? lineFrom(graph, eagle.from, eagle.heading, diveLeft) : [],
  };
}

function showMemory({ tuning, phaseLeft, passes, bird, eagles }: FlightState): FlightMemory {
  return {
    tuning,
    phaseLeft,
    passes,
    wish: bird.wish,
    wishLeft: bird.wishLeft,
    eating: bird.eating,
    eagles: eagles.map(({ home, from, progress, winded, passed }) => ({ home, from, progress, winded, passed })),
  };
}

export function showFlight(state: WingsState): WingsView {
  const { course } = state;
  const { maze, bird, powerLeft } = course;
  const graph = graphOf(maze);
  return {
    status: state.status,
    tick: state.tick,
    score: state.score,
    stars: starsOf(state),
    maze,
    rows: course.rows.slice(),
    seeds: state.seeds,
    seedsLeft: course.seedsLeft,
    seedsDropped: state.seedsDropped,
    cleared: state.cleared,
    phase: course.hunting ? "hunt" : "patrol",
    power:
      powerLeft > 0
        ? { ticksLeft: powerLeft, ticks: powerTicks(course), fading: powerLeft <= fadingTicks(course) }
        : null,
    bird: {
      cell: bird.cell,
      column: bird.cell % maze.width,
      row: (bird.cell / maze.width) | 0,
      x: birdX(graph, bird),
      y: birdY(graph, bird),
      heading: DIRECTIONS[bird.heading] as Direction,
      moving: bird.moving,
      pace: paceAt(course.tuning.birdSpeed),
    },
    eagles: course.eagles.map((eagle) => showEagle(course, graph, eagle)),
    cause: state.cause,
    memory: showMemory(course),
  };
}
