import { birdX, birdY, flyBird } from "./bird.ts";
import type { WingsContent } from "./content.ts";
import { flyEagle, frighten, sendHome } from "./eagles.ts";
import type { WingsEvent } from "./events.ts";
import type { MazeGraph } from "./maze-graph.ts";
import type { FlightRules } from "./rules.ts";
import type { Eagle, FlightState, WingsState } from "./state.ts";
import { AIR, POWER_UP, SEED, TICKS_PER_SECOND, TILE } from "./units.ts";

type Points = WingsContent["points"];

/**
 * How near counts as touching, along each axis. At the highest speeds that any tuning allows, a bird and an eagle
 * close by less than twice this in a tick, so they cannot swap places without touching.
 */
const TOUCH = 520;
const EATING_TICKS = 9;
const FADING_TICKS = 2 * TICKS_PER_SECOND;

export const powerTicks = ({ tuning }: FlightState): number => tuning.powerSeconds * TICKS_PER_SECOND;
export const fadingTicks = (course: FlightState): number => Math.min(FADING_TICKS, powerTicks(course) / 2);

/** The clock of patrol and hunt stands still during a power-up. */
function passTime({ course, tick }: WingsState, events: WingsEvent[]): void {
  if (course.powerLeft > 0) {
    if (--course.powerLeft === fadingTicks(course)) events.push({ type: "power-fading", tick });
    if (course.powerLeft > 0) return;
    for (const eagle of course.eagles) if (eagle.mode === "cowed") eagle.mode = "flying";
    events.push({ type: "power-ended", tick });
  } else if (--course.phaseLeft <= 0) {
    const { huntSeconds, patrolSeconds } = course.tuning;
    const hunting = !course.hunting || patrolSeconds === 0;
    if (hunting !== course.hunting) events.push({ type: hunting ? "hunt" : "patrol", tick });
    course.hunting = hunting;
    course.phaseLeft = (hunting ? huntSeconds : patrolSeconds) * TICKS_PER_SECOND;
  }
}

function pickUp(state: WingsState, graph: MazeGraph, points: Points, rules: FlightRules, events: WingsEvent[]): void {
  const { course, tick } = state;
  const { cell } = course.bird;
  const column = cell % graph.width;
  const row = (cell / graph.width) | 0;
  const line = course.rows[row] as string;
  const touchingSeed = line[column] === SEED;
  const touchingPowerUp = line[column] === POWER_UP;
  if (!rules.score({ touchingPowerUp, touchingSeed })) return;

  course.rows[row] = line.slice(0, column) + AIR + line.slice(column + 1);
  // A student's rule may score on open air, which is worth a seed's points and nothing else.
  const gained = touchingPowerUp ? points.powerUp : points.seed;
  state.score += gained;
  events.push({ type: touchingPowerUp ? "power-up" : "seed", tick, cell, points: gained });
  if (touchingSeed) {
    state.seeds++;
    course.seedsLeft--;
    course.bird.eating = EATING_TICKS;
  } else if (touchingPowerUp) {
    course.powerLeft = powerTicks(course);
    course.passes = 0;
    for (const eagle of course.eagles) frighten(graph, eagle);
  }
}

/** The two sides of the border are next to each other, as they are in a tunnel. */
function near(one: number, other: number, tiles: number): boolean {
  const apart = Math.abs(one - other);
  return apart <= TOUCH || apart >= tiles * TILE - TOUCH;
}

function passOver(state: WingsState, eagle: Eagle, index: number, { eagles: bonuses }: Points): WingsEvent {
  const { course, tick } = state;
  const points = bonuses[Math.min(course.passes++, bonuses.length - 1)] ?? 0;
  state.score += points;
  sendHome(eagle);
  return { type: "eagle-passed", tick, eagle: index, temperament: eagle.temperament, cell: course.bird.cell, points };
}

function fall(state: WingsState, index: number, events: WingsEvent[]): void {
  const { tick, seeds: seedsDropped, course } = state;
  state.status = "lost";
  state.seedsDropped = seedsDropped;
  state.seeds = 0;
  const temperament = course.eagles[index]?.temperament;
  // A student's rule may lose with no eagle near.
  if (!temperament) return;
  state.cause = temperament;
  events.push({ type: "lost", tick, eagle: index, temperament, cell: course.bird.cell, seedsDropped });
}

/** Plays one sixtieth of a second, and tells whether it won the maze. */
export function playTick(
  state: WingsState,
  graph: MazeGraph,
  points: Points,
  rules: FlightRules,
  events: WingsEvent[],
): boolean {
  const { course } = state;
  const { bird, eagles } = course;
  state.tick++;
  passTime(state, events);
  const left = bird.cell;
  flyBird(course, graph);
  if (bird.cell !== left) pickUp(state, graph, points, rules, events);

  const powerUpActive = course.powerLeft > 0;
  const x = birdX(graph, bird);
  const y = birdY(graph, bird);
  let touched = -1;
  for (let index = 0; index < eagles.length; index++) {
    const eagle = eagles[index] as Eagle;
    flyEagle(state, graph, eagle, index, events);
    if (!near(x, eagle.x, graph.width) || !near(y, eagle.y, graph.height) || eagle.mode === "homing") continue;
    if (touched < 0) touched = index;
    if (rules.bonusPoints({ powerUpActive, touchingEagle: !eagle.passed }))
      events.push(passOver(state, eagle, index, points));
  }

  const touchingEagle = touched >= 0;
  if (rules.lose({ powerUpActive, touchingEagle })) fall(state, touched, events);
  return rules.win({ hasPickedUpAllSeeds: course.seedsLeft === 0, powerUpActive, touchingEagle });
}
