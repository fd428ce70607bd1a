import type { CommandOf, CommandTable } from "../kernel/commands.ts";
import { DIRECTIONS } from "../kernel/grid.ts";

/** The most ticks in one `run` command: a minute. */
export const MAX_RUN_TICKS = 3600;

export const WINGS_COMMANDS = {
  /** Asks for a heading and takes no time. A turn that is not open yet is remembered for a moment. */
  steer: { fields: { direction: DIRECTIONS } },
  /** Lets from 1 to `MAX_RUN_TICKS` ticks pass, or fewer if the game ends. */
  run: { fields: { ticks: "count" } },
  /** Flies to the middle of the next tile. `legal` lists these and `wait`. */
  step: { fields: { direction: DIRECTIONS } },
  /** Hovers for as long as a step takes. */
  wait: { fields: {} },
} as const satisfies CommandTable;

export type WingsCommand = CommandOf<typeof WINGS_COMMANDS>;

export interface WingsRefusal {
  code: "game-over" | "wall" | "bad-command";
}
