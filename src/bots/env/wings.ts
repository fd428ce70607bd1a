import { DIRECTIONS } from "../../kernel/grid.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import { graphOf, type MazeGraph, wayFrom } from "../../wings/maze-graph.ts";
import { searchOf } from "../../wings/search.ts";
import { tileAt } from "../../wings/show.ts";
import type { FlightState, WingsState } from "../../wings/state.ts";
import { MAX_MAZE_SIDE, POWER_UP, SEED, TICKS_PER_SECOND, WALL } from "../../wings/units.ts";
import { addSight, type Encoding, type Feature } from "./encoding.ts";

/** An eagle further off than this many tiles is not reported. */
const EAGLE_RANGE = 9;
const MOST_CELLS = MAX_MAZE_SIDE * MAX_MAZE_SIDE;
const MOST_POWER_SECONDS = 60;
const CELL_CODES: Record<string, number> = { [WALL]: 1, [SEED]: 2, [POWER_UP]: 3 };
const EAGLE_CODE = 4;

const STEPS: WingsCommand[] = DIRECTIONS.map((direction) => ({ type: "step", direction }));
const WAIT: WingsCommand = { type: "wait" };

export const SURROUNDINGS: readonly Feature[] = [
  ...DIRECTIONS.map((direction): Feature => [`seed_${direction}`, 1]),
  ...DIRECTIONS.map((direction): Feature => [`eagle_${direction}`, EAGLE_RANGE]),
  ["power_seconds", MOST_POWER_SECONDS],
  ["seed_distance", MOST_CELLS],
];

function eagleCells({ eagles }: FlightState, { width, height }: MazeGraph): number[] {
  const cells: number[] = [];
  for (const { mode, x, y } of eagles) if (mode !== "homing") cells.push(tileAt(y, height) * width + tileAt(x, width));
  return cells;
}

/** For each cell within `EAGLE_RANGE`, the steps to it by a way that starts with each heading, or 0 for none. */
type Near = ReadonlyMap<number, readonly number[]>;

const NOTHING_NEAR: Near = new Map();
/** All the cells of any built-in maze. Past that, memory matters more. */
const MOST_KEPT = 2000;
const nearCells = new WeakMap<MazeGraph, Map<number, Near>>();

/** Kept for each cell, since searching on every step would cost as much as the step. */
function nearTo(graph: MazeGraph, start: number): Near {
  const kept = nearCells.get(graph) ?? new Map<number, Near>();
  const known = kept.get(start);
  if (known) return known;
  const near = new Map<number, number[]>();
  for (let heading = 0; heading < 4; heading++) {
    const next = wayFrom(graph, start, heading);
    if (next < 0) continue;
    searchOf(graph).run(next, start, (cell, steps) => {
      if (steps >= EAGLE_RANGE) return "avoid";
      near.set(cell, (near.get(cell) ?? [0, 0, 0, 0]).with(heading, steps + 1));
      return "enter";
    });
  }
  if (kept.size < MOST_KEPT) nearCells.set(graph, kept.set(start, near));
  return near;
}

/** The values of `SURROUNDINGS`. */
export function surroundingsOf(flight: FlightState): number[] {
  const { bird, rows, maze } = flight;
  const graph = graphOf(maze);
  const search = searchOf(graph);
  const values = [
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    Math.min(MOST_POWER_SECONDS, Math.ceil(flight.powerLeft / TICKS_PER_SECOND)),
    0,
  ];
  const seed = search.run(bird.cell, -1, (cell, steps) =>
    steps > 0 && rows[(cell / maze.width) | 0]?.[cell % maze.width] === SEED ? "found" : "enter",
  );
  if (seed >= 0) {
    values[search.firstHeading(seed)] = 1;
    values[9] = search.steps[seed] as number;
  }
  const near = flight.eagles.length > 0 ? nearTo(graph, bird.cell) : NOTHING_NEAR;
  for (const cell of eagleCells(flight, graph)) {
    const ways = near.get(cell);
    for (let heading = 0; ways && heading < 4; heading++) {
      const steps = ways[heading] as number;
      const nearest = values[4 + heading] as number;
      if (steps > 0 && (nearest === 0 || steps < nearest)) values[4 + heading] = steps;
    }
  }
  return values;
}

export const wingsEncoding: Encoding<WingsState> = {
  actions: [...DIRECTIONS, "wait"],
  features: [
    ...SURROUNDINGS,
    ["seeds_left", MOST_CELLS],
    ["hunting", 1],
    ["column", MAX_MAZE_SIDE],
    ["row", MAX_MAZE_SIDE],
    ["heading", 3],
  ],
  encode({ course: flight, status }, sight) {
    const { bird, maze, rows } = flight;
    const graph = graphOf(maze);
    const observation = surroundingsOf(flight);
    const column = bird.cell % maze.width;
    const row = (bird.cell / maze.width) | 0;
    observation.push(flight.seedsLeft, Number(flight.hunting), column, row, bird.heading);
    const eagles = sight > 0 ? eagleCells(flight, graph) : [];
    addSight(observation, maze, bird.cell, sight, 1, (x, y) =>
      eagles.includes(y * maze.width + x) ? EAGLE_CODE : (CELL_CODES[rows[y]?.[x] ?? ""] ?? 0),
    );
    const isOver = status !== "playing";
    const commands = STEPS.map((step, heading) => (isOver || wayFrom(graph, bird.cell, heading) < 0 ? null : step));
    commands.push(isOver ? null : WAIT);
    return { observation, commands };
  },
  score: (state) => state.score,
  ticks: (state) => state.tick,
};
