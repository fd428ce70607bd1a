import type { FaultKind } from "../../bots/fault.ts";
import type { BuiltInBot, Plan } from "../../bots/plan.ts";
import type { Tally } from "../../bots/tally.ts";
import type { Pack } from "../../formats/pack/pack.ts";

/** A bot as it was named on the command line. */
export type Entrant =
  | { type: "built-in"; name: BuiltInBot }
  | { type: "module"; name: string; path: string }
  | { type: "program"; name: string };

/** One bot's run. It is plain data, so it can cross to a thread. */
export interface Job {
  plan: Plan;
  pack: Pack | null;
  entrant: Entrant;
  /** Each replay's path starts with this. */
  recordAs: string | null;
}

/** What a lane tells the run. */
export type News =
  | { type: "games"; tally: Tally }
  | { type: "done" }
  | { type: "fault"; kind: FaultKind; detail: string }
  | { type: "unwritable"; path: string; code: string }
  | { type: "crash"; error: unknown };

/** Plays some of a job's games, beside other lanes. */
export interface Lane {
  stop(): void;
}

/** A lane's step while the time is not its bot's. */
export const OFF_THE_CLOCK = -1;
/** A lane's game while its bot is loading. */
export const LOADING = -1;

/** Far enough apart that two cores never write to one cache line. */
const SLOT = 32;

/** Memory shared by a run's threads: the next game to hand out, and each lane's game and step. */
export const newBoard = (lanes: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * SLOT * (lanes + 1)));
export const claimGames = (board: Int32Array, count: number): number => Atomics.add(board, 0, count);

/** A lane's own two cells of the board: its game, then its step. */
export const whereabouts = (board: Int32Array, lane: number): Int32Array =>
  board.subarray(SLOT * (lane + 1), SLOT * (lane + 1) + 2);
