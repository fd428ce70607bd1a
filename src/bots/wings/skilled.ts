import type { Bot } from "../../kernel/game.ts";
import { DIRECTIONS, type Direction } from "../../kernel/grid.ts";
import { HEADWIND, TAILWIND } from "../../wings/bird.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import { graphOf, type MazeGraph, wayFrom } from "../../wings/maze-graph.ts";
import { searchOf } from "../../wings/search.ts";
import { NO_HEADING, reverseOf } from "../../wings/state.ts";
import { POWER_UP, SEED } from "../../wings/units.ts";
import { type EagleView, letterAt, type WingsView } from "../../wings/view.ts";
import { guessState, stepsSurvived } from "./look-ahead.ts";
import { markThreat, ticksPerTile } from "./threat.ts";

/** A way counts as an escape when no eagle could cut it within this many tiles. */
const HORIZON = 7;
/** The lead, in tiles of the bird's flight, that it wants over any eagle, and those that it settles for. */
const MARGINS = [1.6, 1.15];
/** After this many steps with no seed, it checks one tile less far ahead, and so takes more risk. */
const PATIENCE = 60;
const SHORTEST_HORIZON = 3;
/** About half of the tiles on its way hold a seed, which slows it. */
const EATING_SLOWNESS = 1.06;
/** The cost, in tiles, of settling for the next margin. */
const TIGHTER = 30;
/** Eagles further off than this many tiles are too far to look ahead for. */
const LOOK_AHEAD_RANGE = 10;
const FAR = 100_000;

interface Situation {
  view: WingsView;
  graph: MazeGraph;
  threat: Float32Array;
  /** Scratch space: the tick at which the bird would be in each cell, and whether an escape goes on from there. */
  arrival: Float32Array;
  escapes: Uint8Array;
  horizon: number;
  /** The cells of eagles worth passing over. */
  prey: number[];
}

function windSlowness(graph: MazeGraph, cell: number, from: number): number {
  const wind = graph.wind[cell] as number;
  if (wind === NO_HEADING) return 1;
  if (wayFrom(graph, from, wind) === cell) return 100 / TAILWIND;
  return wayFrom(graph, cell, wind) === from ? 100 / HEADWIND : 1;
}

/** The cost of a first step: the way to a seed that has an escape beyond it, or else how soon it could be trapped. */
function costWithin(
  { view, graph, threat, arrival, escapes, horizon, prey }: Situation,
  heading: number,
  margin: number,
): number {
  const { bird } = view;
  const search = searchOf(graph);
  const perTile = ticksPerTile(bird.pace) * EATING_SLOWNESS;
  const start = wayFrom(graph, bird.cell, heading);
  search.run(start, bird.cell, (cell, steps, from) => {
    if (steps > horizon) return "avoid";
    const slowness = windSlowness(graph, cell, steps === 0 ? bird.cell : from);
    const ticks = (steps === 0 ? 0 : (arrival[from] as number)) + perTile * slowness;
    arrival[cell] = ticks;
    return ticks + margin * perTile < (threat[cell] as number) ? "enter" : "avoid";
  });

  const { order, steps, before, count } = search;
  let nearest = FAR;
  for (let at = 0; at < count; at++) escapes[order[at] as number] = 0;
  for (let at = count - 1; at >= 0; at--) {
    const cell = order[at] as number;
    const far = steps[cell] as number;
    const letter = letterAt(view, cell);
    const last = letter === SEED && view.seedsLeft === 1;
    if (far === horizon || letter === POWER_UP || last) escapes[cell] = 1;
    if (!escapes[cell]) continue;
    if (at > 0) escapes[before[cell] as number] = 1;
    if (letter === SEED) nearest = Math.min(nearest, far);
    if (prey.includes(cell)) nearest = Math.min(nearest, far - horizon);
  }
  if (count === 0) return 3 * FAR - Math.min(threat[start] as number, 100);
  if (!escapes[start]) return 2 * FAR - 10 * (steps[order[count - 1] as number] as number) - count;
  if (nearest < FAR) return nearest;

  const seed = search.run(start, bird.cell, (cell, far) => {
    if (far <= horizon && (far + 1) * perTile >= (threat[cell] as number)) return "avoid";
    return letterAt(view, cell) === SEED ? "found" : "enter";
  });
  return horizon + (seed < 0 ? FAR / 2 : (steps[seed] as number));
}

/** Each margin that a step fails puts it behind every step that keeps that margin. */
function costOf(situation: Situation, heading: number): number {
  let cost = 0;
  for (const [failed, margin] of MARGINS.entries()) {
    cost = costWithin(situation, heading, margin) + failed * TIGHTER;
    if (cost < FAR) break;
  }
  return cost;
}

const isNear = ({ bird }: WingsView, eagle: EagleView): boolean =>
  Math.abs(eagle.column - bird.column) + Math.abs(eagle.row - bird.row) <= LOOK_AHEAD_RANGE;

/** Takes the nearest seed from which it could still outfly every eagle, and passes over eagles during a power-up. */
export const skilledBot: Bot<WingsView, WingsCommand> = ({ random }) => {
  let buffers = { threat: new Float32Array(0), arrival: new Float32Array(0), escapes: new Uint8Array(0) };
  let seedsLeft = 0;
  let stepsWithoutSeed = 0;

  return ({ view, legal }) => {
    const graph = graphOf(view.maze);
    const cells = graph.width * graph.height;
    if (buffers.threat.length !== cells) {
      buffers = { threat: new Float32Array(cells), arrival: new Float32Array(cells), escapes: new Uint8Array(cells) };
    }
    stepsWithoutSeed = view.seedsLeft === seedsLeft ? stepsWithoutSeed + 1 : 0;
    seedsLeft = view.seedsLeft;
    const horizon = Math.max(SHORTEST_HORIZON, HORIZON - Math.floor(stepsWithoutSeed / PATIENCE));
    markThreat(view, graph, buffers.threat, (horizon + 4) * ticksPerTile(view.bird.pace) * 1.2);
    const prey = view.power?.fading ? [] : view.eagles.filter((eagle) => eagle.bonus).map((eagle) => eagle.cell);
    const situation: Situation = { view, graph, horizon, prey, ...buffers };

    const choices = legal.flatMap((move) => (move.type === "step" ? [DIRECTIONS.indexOf(move.direction)] : []));
    const back = reverseOf(DIRECTIONS.indexOf(view.bird.heading));
    const ranked = choices
      .map((heading) => ({ heading, cost: costOf(situation, heading) + (heading === back ? 1.5 : 0) + random(8) / 16 }))
      .sort((one, other) => one.cost - other.cost);

    const depth = 2 * horizon;
    const guessed = view.eagles.some((eagle) => isNear(view, eagle)) ? guessState(view, graph) : null;
    let best = ranked[0]?.heading ?? 0;
    let longest = -1;
    for (const { heading } of ranked) {
      const steps = guessed ? stepsSurvived(guessed, graph, heading, depth) : depth;
      if (steps > longest) [best, longest] = [heading, steps];
      if (steps === depth) break;
    }
    return { type: "step", direction: DIRECTIONS[best] as Direction };
  };
};
