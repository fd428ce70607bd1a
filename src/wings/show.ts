import { DIRECTIONS, type Direction } from "../kernel/grid.ts";
import { birdX, birdY } from "./bird.ts";
import { type Chart, chartOf, lineFrom } from "./chart.ts";
import type { Course, Eagle, WingsState } from "./state.ts";
import { starsOf } from "./summary.ts";
import { fadingTicks, powerTicks } from "./tick.ts";
import { FULL_PACE, HALF_TILE, TILE } from "./units.ts";
import type { EagleView, WingsView } from "./view.ts";

const paceAt = (percent: number): number => ((FULL_PACE * percent) / 100) | 0;
const tileAt = (position: number, tiles: number): number => Math.min(tiles - 1, ((position + HALF_TILE) / TILE) | 0);

function showEagle(course: Course, chart: Chart, eagle: Eagle): EagleView {
  const { x, y, mode, diveLeft } = eagle;
  const column = tileAt(x, chart.width);
  const row = tileAt(y, chart.height);
  return {
    cell: row * chart.width + column,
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
    line: diveLeft > 0 ? lineFrom(chart, eagle.from, eagle.heading, diveLeft) : [],
  };
}

export function showFlight(state: WingsState): WingsView {
  const { course } = state;
  const { maze, bird, powerLeft } = course;
  const chart = chartOf(maze);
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
      x: birdX(chart, bird),
      y: birdY(chart, bird),
      heading: DIRECTIONS[bird.heading] as Direction,
      moving: bird.moving,
      pace: paceAt(course.tuning.birdSpeed),
    },
    eagles: course.eagles.map((eagle) => showEagle(course, chart, eagle)),
    cause: state.cause,
  };
}
