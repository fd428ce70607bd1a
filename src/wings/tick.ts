import { birdX, birdY, flyBird } from "./bird.ts";
import type { Chart } from "./chart.ts";
import type { WingsContent } from "./content.ts";
import { cow, flyEagle, sendHome } from "./eagles.ts";
import type { WingsEvent } from "./events.ts";
import { bonusPoints, lose, score, win } from "./rules.ts";
import type { Course, Eagle, WingsState } from "./state.ts";
import { AIR, POWER_UP, SEED, TICKS_PER_SECOND, TILE } from "./units.ts";

type Points = WingsContent["points"];

/**
 * How near counts as touching, along each axis. At the highest speeds that any tuning allows, a bird and an eagle
 * close by less than twice this in a tick, so they cannot swap places without touching.
 */
const TOUCH = 520;
const EATING_TICKS = 9;
const FADING_TICKS = 2 * TICKS_PER_SECOND;

export const powerTicks = ({ tuning }: Course): number => tuning.powerSeconds * TICKS_PER_SECOND;
export const fadingTicks = (course: Course): number => Math.min(FADING_TICKS, powerTicks(course) / 2);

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

function peck(state: WingsState, chart: Chart, points: Points, events: WingsEvent[]): void {
  const { course, tick } = state;
  const { cell } = course.bird;
  const column = cell % chart.width;
  const row = (cell / chart.width) | 0;
  const line = course.rows[row] as string;
  const touchingSeed = line[column] === SEED;
  const touchingPowerUp = line[column] === POWER_UP;
  if (!score({ touchingPowerUp, touchingSeed })) return;

  course.rows[row] = line.slice(0, column) + AIR + line.slice(column + 1);
  const gained = touchingSeed ? points.seed : points.powerUp;
  state.score += gained;
  events.push({ type: touchingSeed ? "seed" : "power-up", tick, cell, points: gained });
  if (touchingSeed) {
    state.seeds++;
    course.seedsLeft--;
    course.bird.eating = EATING_TICKS;
  } else {
    course.powerLeft = powerTicks(course);
    course.passes = 0;
    for (const eagle of course.eagles) cow(chart, eagle);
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

function fall(state: WingsState, index: number): WingsEvent {
  const { temperament } = state.course.eagles[index] as Eagle;
  const { tick, seeds: seedsDropped } = state;
  state.status = "lost";
  state.cause = temperament;
  state.seedsDropped = seedsDropped;
  state.seeds = 0;
  return { type: "lost", tick, eagle: index, temperament, cell: state.course.bird.cell, seedsDropped };
}

/** Plays one sixtieth of a second, and tells whether it won the maze. */
export function playTick(state: WingsState, chart: Chart, points: Points, events: WingsEvent[]): boolean {
  const { course } = state;
  const { bird, eagles } = course;
  state.tick++;
  passTime(state, events);
  const left = bird.cell;
  flyBird(course, chart);
  if (bird.cell !== left) peck(state, chart, points, events);

  const powerUpActive = course.powerLeft > 0;
  const x = birdX(chart, bird);
  const y = birdY(chart, bird);
  let touched = -1;
  for (let index = 0; index < eagles.length; index++) {
    const eagle = eagles[index] as Eagle;
    flyEagle(state, chart, eagle, index, events);
    if (!near(x, eagle.x, chart.width) || !near(y, eagle.y, chart.height) || eagle.mode === "homing") continue;
    if (touched < 0) touched = index;
    if (bonusPoints({ powerUpActive, touchingEagle: !eagle.passed }))
      events.push(passOver(state, eagle, index, points));
  }

  const touchingEagle = touched >= 0;
  if (lose({ powerUpActive, touchingEagle })) events.push(fall(state, touched));
  return win({ hasPickedUpAllSeeds: course.seedsLeft === 0, powerUpActive, touchingEagle });
}
