import type { Direction } from "../kernel/grid.ts";

/** The most ticks in one `run` command: a minute. */
export const MAX_RUN_TICKS = 3600;

export type WingsCommand =
  /** Asks for a heading and takes no time. A turn that is not open yet is remembered for a moment. */
  | { type: "steer"; direction: Direction }
  /** Lets from 1 to `MAX_RUN_TICKS` ticks pass, or fewer if the game ends. */
  | { type: "run"; ticks: number }
  /** Flies to the middle of the next tile. `legal` lists these and `wait`. */
  | { type: "step"; direction: Direction }
  /** Hovers for as long as a step takes. */
  | { type: "wait" };

export interface WingsRefusal {
  code: "game-over" | "wall" | "bad-command";
}
