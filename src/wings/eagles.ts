import { below, chance } from "../kernel/random.ts";
import type { WingsEvent } from "./events.ts";
import { lineFrom, type MazeGraph, wayFrom } from "./maze-graph.ts";
import {
  type Eagle,
  type FlightState,
  type Heading,
  NO_HEADING,
  reverseOf,
  stepX,
  stepY,
  type WingsState,
} from "./state.ts";
import { targetOf } from "./temperaments.ts";
import { FULL_SPEED, HALF_TILE, TICKS_PER_SECOND, TILE } from "./units.ts";

// Percentages of an eagle's speed.
const COWED = 62;
const IN_TUNNEL = 55;

export const DIVE_SPEED = 280;
const HOMING_SPEED = 220;
const AIM_TICKS = 50;
const DIVE_REACH = 10;
const SHORTEST_DIVE = 3;
const DIVE_COOLDOWN_TICKS = 4 * TICKS_PER_SECOND;
const REST_TICKS = 3 * TICKS_PER_SECOND;
/** An eagle circles above its perch rather than land this close to the bird, in tiles. */
const LANDING_ROOM = 2;

/** The headings that are open to an eagle, as bits. It never turns back, nor into a nest, while it has a choice. */
function choicesAt(course: FlightState, graph: MazeGraph, eagle: Eagle, back: Heading): number {
  const birdInNest = graph.wayOut[course.bird.cell] !== NO_HEADING;
  const wayOut = graph.wayOut[eagle.from] as number;
  if (wayOut !== NO_HEADING && !birdInNest) return 1 << wayOut;
  let choices = 0;
  for (let heading = 0; heading < 4; heading++) {
    const next = wayFrom(graph, eagle.from, heading);
    if (next >= 0 && heading !== back && (birdInNest || graph.wayOut[next] === NO_HEADING)) choices |= 1 << heading;
  }
  return choices === 0 && back !== NO_HEADING && wayFrom(graph, eagle.from, back) >= 0 ? 1 << back : choices;
}

function chooseHeading(state: WingsState, graph: MazeGraph, eagle: Eagle, index: number, back: Heading): Heading {
  const { course, whims } = state;
  const choices = choicesAt(course, graph, eagle, back);
  if ((choices & (choices - 1)) === 0) return 31 - Math.clz32(choices);
  const atRandom = eagle.mode === "cowed" || chance(whims, course.tuning.whim);
  const target = targetOf(course, graph, eagle, index);
  const across = (eagle.from % graph.width) - target.column;
  const down = ((eagle.from / graph.width) | 0) - target.row;
  let best = NO_HEADING;
  let bestCost = 0;
  for (let heading = 0; heading < 4; heading++) {
    if ((choices & (1 << heading)) === 0) continue;
    const x = across + stepX(heading);
    const y = down + stepY(heading);
    const cost = atRandom ? below(whims, 1024) : x * x + y * y;
    if (best === NO_HEADING || cost < bestCost) {
      best = heading;
      bestCost = cost;
    }
  }
  return best;
}

/** A diver that has the bird in a clear line, and is not too close, stops to take aim. */
function takeAim(course: FlightState, graph: MazeGraph, eagle: Eagle): boolean {
  if (eagle.temperament !== "diver" || eagle.mode !== "flying" || eagle.winded > 0) return false;
  for (let heading = 0; heading < 4; heading++) {
    const line = lineFrom(graph, eagle.from, heading, DIVE_REACH);
    if (line.indexOf(course.bird.cell) + 1 < SHORTEST_DIVE) continue;
    eagle.mode = "aiming";
    eagle.heading = heading;
    eagle.waits = AIM_TICKS;
    eagle.diveLeft = line.length;
    eagle.progress = 0;
    return true;
  }
  return false;
}

/** Keeps a position inside the maze when a tunnel takes it over the border. */
function wrapped(position: number, tiles: number): number {
  if (position < -HALF_TILE) return position + tiles * TILE;
  return position > tiles * TILE - HALF_TILE ? position - tiles * TILE : position;
}

function speedOf(course: FlightState, graph: MazeGraph, eagle: Eagle): number {
  if (eagle.mode === "diving") return DIVE_SPEED;
  const percent = graph.tunnel[eagle.from] ? IN_TUNNEL : eagle.mode === "cowed" ? COWED : 100;
  return ((FULL_SPEED * course.tuning.eagleSpeed * percent) / 10_000) | 0;
}

function advance(state: WingsState, graph: MazeGraph, eagle: Eagle, index: number, events: WingsEvent[]): void {
  eagle.progress += speedOf(state.course, graph, eagle);
  if (eagle.progress >= TILE) {
    eagle.progress -= TILE;
    eagle.from = wayFrom(graph, eagle.from, eagle.heading);
    if (eagle.mode === "diving" && --eagle.diveLeft === 0) {
      eagle.mode = "flying";
      eagle.winded = DIVE_COOLDOWN_TICKS;
    }
    if (takeAim(state.course, graph, eagle)) events.push({ type: "eagle-aiming", tick: state.tick, eagle: index });
    else if (eagle.mode !== "diving")
      eagle.heading = chooseHeading(state, graph, eagle, index, reverseOf(eagle.heading));
  }
  const { width, height } = graph;
  eagle.x = wrapped((eagle.from % width) * TILE + stepX(eagle.heading) * eagle.progress, width);
  eagle.y = wrapped(((eagle.from / width) | 0) * TILE + stepY(eagle.heading) * eagle.progress, height);
}

function flyHome({ bird }: FlightState, { width }: MazeGraph, eagle: Eagle): void {
  const column = eagle.home % width;
  const row = (eagle.home / width) | 0;
  const across = column * TILE - eagle.x;
  const down = row * TILE - eagle.y;
  const far = Math.max(Math.abs(across), Math.abs(down), HOMING_SPEED);
  eagle.x += ((across * HOMING_SPEED) / far) | 0;
  eagle.y += ((down * HOMING_SPEED) / far) | 0;
  if (far > HOMING_SPEED) return;
  const room = Math.abs((bird.cell % width) - column) + Math.abs(((bird.cell / width) | 0) - row);
  if (room <= LANDING_ROOM) return;
  eagle.mode = "nesting";
  eagle.waits = REST_TICKS;
}

function leaveNest(state: WingsState, graph: MazeGraph, eagle: Eagle, index: number, events: WingsEvent[]): void {
  const heading = chooseHeading(state, graph, eagle, index, NO_HEADING);
  // One that is walled in stays on its perch for good.
  if (heading === NO_HEADING) return;
  eagle.heading = heading;
  eagle.mode = state.course.powerLeft > 0 && !eagle.passed ? "cowed" : "flying";
  events.push({ type: "eagle-left-nest", tick: state.tick, eagle: index, temperament: eagle.temperament });
}

export function flyEagle(state: WingsState, graph: MazeGraph, eagle: Eagle, index: number, events: WingsEvent[]): void {
  if (eagle.winded > 0) eagle.winded--;
  switch (eagle.mode) {
    case "flying":
    case "cowed":
    case "diving":
      advance(state, graph, eagle, index, events);
      break;
    case "nesting":
      if (eagle.waits > 0 && --eagle.waits === 0) leaveNest(state, graph, eagle, index, events);
      break;
    case "aiming":
      if (--eagle.waits > 0) break;
      eagle.mode = "diving";
      events.push({ type: "eagle-diving", tick: state.tick, eagle: index });
      break;
    case "homing":
      flyHome(state.course, graph, eagle);
  }
}

/** A power-up has been taken: the eagle gives up any dive and turns back. */
export function frighten(graph: MazeGraph, eagle: Eagle): void {
  eagle.passed = false;
  if (eagle.mode === "nesting" || eagle.mode === "homing") return;
  eagle.mode = "cowed";
  eagle.waits = 0;
  eagle.diveLeft = 0;
  if (eagle.progress === 0) return;
  eagle.from = wayFrom(graph, eagle.from, eagle.heading);
  eagle.heading = reverseOf(eagle.heading);
  eagle.progress = TILE - eagle.progress;
}

export function sendHome(eagle: Eagle): void {
  eagle.mode = "homing";
  eagle.passed = true;
  eagle.from = eagle.home;
  eagle.progress = 0;
  eagle.waits = 0;
  eagle.diveLeft = 0;
}
