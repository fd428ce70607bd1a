import { DIRECTIONS, type Direction } from "../../kernel/grid.ts";
import { graphOf, lineFrom, type MazeGraph, wayFrom } from "../../wings/maze-graph.ts";
import { searchOf } from "../../wings/search.ts";
import { NO_HEADING } from "../../wings/state.ts";
import { MAX_MAZE_SIDE, POWER_UP, SEED, TICKS_PER_SECOND } from "../../wings/units.ts";
import { type EagleView, letterAt, type WingsView } from "../../wings/view.ts";
import type { Text } from "../text.ts";
import { eagleName } from "./events.ts";

/** Eagles further off than this many tiles are told of only on request. */
const EARSHOT = 8;
const MOST_EAGLES_TOLD = 6;

type Move = Direction | "wait";

const moveName = (text: Text, move: Move): string => text.say(`wings.move.${move}`);

/** The way from the bird to the nearest cell of some kind. */
function wayTo(view: WingsView, isGoal: (cell: number) => boolean, most = Infinity): { n: number; way: Move } | null {
  const search = searchOf(graphOf(view.maze));
  const goal = search.run(view.bird.cell, -1, (cell, steps) =>
    steps > most ? "avoid" : isGoal(cell) ? "found" : "enter",
  );
  return goal < 0 ? null : { n: search.steps[goal] as number, way: DIRECTIONS[search.firstHeading(goal)] ?? "wait" };
}

function describeWay(text: Text, view: WingsView, graph: MazeGraph, direction: Direction): string[] {
  const heading = DIRECTIONS.indexOf(direction);
  if (wayFrom(graph, view.bird.cell, heading) < 0) return [];
  const line = lineFrom(graph, view.bird.cell, heading, MAX_MAZE_SIDE);
  const way = moveName(text, direction);
  if (line.length === 0) return [text.say("wings.around.tunnel", { way })];
  const seeds = line.filter((cell) => letterAt(view, cell) === SEED).length;
  return [text.say("wings.around.way", { way, n: line.length, seeds })];
}

function describeEagles(text: Text, view: WingsView, within: number): string[] {
  const moodOf = ({ bonus, mode }: EagleView): string => (bonus ? "cowed" : mode === "nesting" ? "perched" : "loose");
  return view.eagles
    .flatMap((eagle) => {
      const found = eagle.mode === "homing" ? null : wayTo(view, (cell) => cell === eagle.cell, within);
      return found ? [{ eagle, ...found }] : [];
    })
    .sort((one, other) => one.n - other.n)
    .slice(0, MOST_EAGLES_TOLD)
    .map(({ eagle, n, way }) => {
      const values = { eagle: eagleName(text, eagle.temperament), mood: moodOf(eagle), n, way: moveName(text, way) };
      return text.say(n === 0 ? "wings.around.eagle-here" : "wings.around.eagle", values);
    });
}

export const sayDanger = (text: Text, fatal: readonly Move[]): string =>
  text.say("wings.around.fatal", { moves: text.list(fatal.map((move) => moveName(text, move))) });

export function flightStatus(text: Text, view: WingsView): string {
  const { bird, seeds, seedsLeft: left, score } = view;
  return text.say("wings.around.status", { row: bird.row + 1, column: bird.column + 1, seeds, left, score });
}

/**
 * What is around the bird, most urgent first, for one who cannot see the maze.
 * `fatal` are the moves that would end the flight, and `wide` adds what is far off.
 */
export function describeFlight(text: Text, view: WingsView, fatal: readonly Move[] = [], wide = false): string[] {
  if (view.status !== "playing") return [flightStatus(text, view)];
  const graph = graphOf(view.maze);
  const { bird, power } = view;
  const lines: string[] = [];
  if (fatal.length > 0) lines.push(sayDanger(text, fatal));
  if (view.eagles.some(({ line }) => line.includes(bird.cell))) lines.push(text.say("wings.around.dive"));
  if (power) {
    lines.push(
      text.say("wings.around.lifted", { n: Math.floor((power.ticksLeft * bird.pace) / (60 * TICKS_PER_SECOND)) }),
    );
  }
  lines.push(...describeEagles(text, view, wide ? Infinity : EARSHOT));

  const seed = wayTo(view, (cell) => letterAt(view, cell) === SEED);
  if (seed) lines.push(text.say("wings.around.seed", { n: seed.n, way: moveName(text, seed.way) }));
  const feather = wayTo(view, (cell) => letterAt(view, cell) === POWER_UP, wide ? Infinity : EARSHOT);
  if (feather) lines.push(text.say("wings.around.feather", { n: feather.n, way: moveName(text, feather.way) }));
  lines.push(...DIRECTIONS.flatMap((direction) => describeWay(text, view, graph, direction)));
  const wind = graph.wind[bird.cell] as number;
  if (wind !== NO_HEADING)
    lines.push(text.say("wings.around.wind", { way: moveName(text, DIRECTIONS[wind] as Direction) }));
  return [...lines, flightStatus(text, view)];
}
