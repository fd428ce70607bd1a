import type { Status } from "../kernel/game.ts";
import type { Temperament } from "./content.ts";
import type { WingsState } from "./state.ts";
import { TICKS_PER_SECOND } from "./units.ts";

/** The mazes that an endless flight must clear for each of its stars. */
export const ENDLESS_STARS = [1, 3, 6];

export interface FlightSummary {
  status: Status;
  score: number;
  ticks: number;
  stars: number;
  /** Seeds carried, so 0 after a loss. */
  seeds: number;
  /** Where the bird is, or fell. */
  cell: number;
  cause: Temperament | null;
}

export function starsOf({ status, cleared, tick, score, course }: WingsState): number {
  if (cleared !== null) return ENDLESS_STARS.filter((needed) => cleared >= needed).length;
  if (status !== "won") return 0;
  const { par } = course.maze;
  return 1 + Number(tick <= par.seconds * TICKS_PER_SECOND) + Number(score >= par.score);
}

export function flightSummary(state: WingsState): FlightSummary {
  const { status, score, tick, seeds, cause } = state;
  return { status, score, ticks: tick, stars: starsOf(state), seeds, cell: state.course.bird.cell, cause };
}
