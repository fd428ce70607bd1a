import { type MazeGraph, wayFrom } from "./maze-graph.ts";
import { type Bird, type FlightState, type Heading, NO_HEADING, reverseOf, stepX, stepY } from "./state.ts";
import { FULL_SPEED, HALF_TILE, TILE } from "./units.ts";

/** How long a turn that is not open yet is remembered: about two and a half tiles of flight. */
const QUEUED_TURN_TICKS = 21;

// Percentages of the bird's speed.
const EATING = 90;
const POWERED_UP = 110;
export const TAILWIND = 135;
export const HEADWIND = 72;

export const birdX = (graph: MazeGraph, bird: Bird): number => (bird.cell % graph.width) * TILE + bird.offsetX;
export const birdY = (graph: MazeGraph, bird: Bird): number => ((bird.cell / graph.width) | 0) * TILE + bird.offsetY;

/** How far past the middle of its cell the bird is. Negative before it. */
export const pastMiddle = (bird: Bird): number =>
  bird.offsetX * stepX(bird.heading) + bird.offsetY * stepY(bird.heading);

export function birdSpeed({ bird, tuning, powerLeft }: FlightState, graph: MazeGraph): number {
  let percent = tuning.birdSpeed;
  if (powerLeft > 0) percent = ((percent * POWERED_UP) / 100) | 0;
  if (bird.eating > 0) percent = ((percent * EATING) / 100) | 0;
  const wind = graph.wind[bird.cell];
  if (wind === bird.heading) percent = ((percent * TAILWIND) / 100) | 0;
  else if (wind === reverseOf(bird.heading)) percent = ((percent * HEADWIND) / 100) | 0;
  return ((FULL_SPEED * percent) / 100) | 0;
}

/** A turn is open from anywhere in a tile. So is turning back, short of the middle of a corner too. */
function tryQueuedTurn(bird: Bird, graph: MazeGraph): void {
  const turningBack = bird.wish === reverseOf(bird.heading) && pastMiddle(bird) > 0;
  if (wayFrom(graph, bird.cell, bird.wish) < 0 && !turningBack) return;
  bird.heading = bird.wish;
  bird.moving = true;
  clearQueuedTurn(bird);
}

export function clearQueuedTurn(bird: Bird): void {
  bird.wish = NO_HEADING;
  bird.wishLeft = 0;
}

export function steer(bird: Bird, graph: MazeGraph, heading: Heading): void {
  bird.wish = heading;
  bird.wishLeft = QUEUED_TURN_TICKS;
  tryQueuedTurn(bird, graph);
}

const towardsZero = (value: number, by: number): number => (value > by ? value - by : value < -by ? value + by : 0);

/** Flies one tick. While it rounds a corner the bird moves along both axes at once, which is how it gains there. */
export function flyBird(course: FlightState, graph: MazeGraph): void {
  const { bird } = course;
  if (bird.wishLeft > 0) tryQueuedTurn(bird, graph);
  if (bird.wishLeft > 0 && --bird.wishLeft === 0) clearQueuedTurn(bird);
  const speed = birdSpeed(course, graph);
  if (bird.eating > 0) bird.eating--;
  if (!bird.moving) return;

  const { heading } = bird;
  const horizontal = (heading & 1) === 1;
  const sideways = towardsZero(horizontal ? bird.offsetY : bird.offsetX, speed);
  const next = wayFrom(graph, bird.cell, heading);
  let ahead = pastMiddle(bird) + speed;
  if (next < 0 && ahead >= 0) {
    ahead = 0;
    bird.moving = sideways !== 0;
  } else if (ahead > HALF_TILE) {
    ahead -= TILE;
    bird.cell = next;
  }
  bird.offsetX = horizontal ? (ahead * stepX(heading)) | 0 : sideways;
  bird.offsetY = horizontal ? sideways : (ahead * stepY(heading)) | 0;
}
