import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";

/** The latest turn, which the pictures act out while the next can already be played. */
export interface LastTurn {
  turn: number;
  events: readonly RpgEvent[];
  before: RpgView;
}

export type Sheet = "menu" | "bag" | "build" | "hero" | "inspect" | "travel" | "help" | "settings" | "log" | "bestiary";

/** Input callbacks. Absent for spectators. */
export interface Controls {
  /** Asks first where the command calls for it, unless it is `sure`. */
  act(command: RpgCommand, sure?: boolean): Promise<void>;
  open(sheet: Sheet): void;
}

/** An enemy's answer is acted out this long after the hero's move. */
const ANSWER_MS = 450;
/** A blow or a spell takes this long to cross to its target. */
export const IMPACT_MS = 160;

/** Each event with the time at which it is acted out. */
export function timed(events: readonly RpgEvent[]): { event: RpgEvent; at: number }[] {
  let at = 0;
  return events.map((event) => {
    if (event.type === "enemy-moved" || event.type === "enemy-stunned") at = ANSWER_MS;
    return { event, at };
  });
}
