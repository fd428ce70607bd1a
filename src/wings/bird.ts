import { type Chart, wayFrom } from "./chart.ts";
import { type Bird, type Course, type Heading, NO_HEADING, reverseOf, stepX, stepY } from "./state.ts";
import { FULL_SPEED, HALF_TILE, TILE } from "./units.ts";

/** How long a turn that is not open yet is remembered: about two and a half tiles of flight. */
const WISH_TICKS = 21;

// Percentages of the bird's speed.
const EATING = 90;
const LIFTED = 110;
export const TAILWIND = 135;
export const HEADWIND = 72;

export const birdX = (chart: Chart, bird: Bird): number => (bird.cell % chart.width) * TILE + bird.offsetX;
export const birdY = (chart: Chart, bird: Bird): number => ((bird.cell / chart.width) | 0) * TILE + bird.offsetY;

/** How far past the middle of its cell the bird is. Negative before it. */
export const pastMiddle = (bird: Bird): number =>
  bird.offsetX * stepX(bird.heading) + bird.offsetY * stepY(bird.heading);

export function birdSpeed({ bird, tuning, powerLeft }: Course, chart: Chart): number {
  let percent = tuning.birdSpeed;
  if (powerLeft > 0) percent = ((percent * LIFTED) / 100) | 0;
  if (bird.eating > 0) percent = ((percent * EATING) / 100) | 0;
  const wind = chart.wind[bird.cell];
  if (wind === bird.heading) percent = ((percent * TAILWIND) / 100) | 0;
  else if (wind === reverseOf(bird.heading)) percent = ((percent * HEADWIND) / 100) | 0;
  return ((FULL_SPEED * percent) / 100) | 0;
}

/** A turn is open from anywhere in a tile. So is turning back, short of the middle of a corner too. */
function tryWish(bird: Bird, chart: Chart): void {
  const turningBack = bird.wish === reverseOf(bird.heading) && pastMiddle(bird) > 0;
  if (wayFrom(chart, bird.cell, bird.wish) < 0 && !turningBack) return;
  bird.heading = bird.wish;
  bird.moving = true;
  dropWish(bird);
}

export function dropWish(bird: Bird): void {
  bird.wish = NO_HEADING;
  bird.wishLeft = 0;
}

export function steer(bird: Bird, chart: Chart, heading: Heading): void {
  bird.wish = heading;
  bird.wishLeft = WISH_TICKS;
  tryWish(bird, chart);
}

const towardsZero = (value: number, by: number): number => (value > by ? value - by : value < -by ? value + by : 0);

/** Flies one tick. While it rounds a corner the bird moves along both axes at once, which is how it gains there. */
export function flyBird(course: Course, chart: Chart): void {
  const { bird } = course;
  if (bird.wishLeft > 0) tryWish(bird, chart);
  if (bird.wishLeft > 0 && --bird.wishLeft === 0) dropWish(bird);
  const speed = birdSpeed(course, chart);
  if (bird.eating > 0) bird.eating--;
  if (!bird.moving) return;

  const { heading } = bird;
  const level = (heading & 1) === 1;
  const aside = towardsZero(level ? bird.offsetY : bird.offsetX, speed);
  const next = wayFrom(chart, bird.cell, heading);
  let ahead = pastMiddle(bird) + speed;
  if (next < 0 && ahead >= 0) {
    ahead = 0;
    bird.moving = aside !== 0;
  } else if (ahead > HALF_TILE) {
    ahead -= TILE;
    bird.cell = next;
  }
  bird.offsetX = level ? (ahead * stepX(heading)) | 0 : aside;
  bird.offsetY = level ? aside : (ahead * stepY(heading)) | 0;
}
