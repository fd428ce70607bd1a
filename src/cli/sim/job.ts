import type { FaultKind } from "../../bots/fault.ts";
import type { LogEntry } from "../../bots/game-log.ts";
import type { BuiltInBot, SimPlan } from "../../bots/plan.ts";
import type { GameResult } from "../../bots/play-game.ts";
import type { Tally } from "../../bots/tally.ts";
import type { Pack } from "../../formats/pack/pack.ts";
import type { Status } from "../../kernel/game.ts";
import type { HostedBot } from "./bot-file.ts";

/** A bot as it was named on the command line. */
export type BotSource =
  | { type: "built-in"; name: BuiltInBot }
  | { type: "module"; name: string; path: string }
  | ({ type: "hosted"; name: string } & HostedBot)
  | { type: "program"; name: string };

/** One bot's run. It is plain data, so it can cross to a thread. */
export interface Job {
  plan: SimPlan;
  pack: Pack | null;
  edition: number;
  source: BotSource;
  /** Which games get a replay. One in which the bot failed has one unless this is "none". */
  replays: "none" | "lost" | "all";
  /** Whether to send a row for each game. */
  rows: boolean;
}

export interface GameRow extends Pick<GameResult, "status" | "score" | "steps" | "facts"> {
  index: number;
}

/** What a lane, one of the `--jobs` workers that share a job's games, sends to the run. */
export type LaneMessage =
  | { type: "games"; tally: Tally; rows: GameRow[] }
  /** Sent as it happens, since a thread whose bot hangs can say nothing more. */
  | { type: "log"; index: number; entry: LogEntry }
  | { type: "replay"; index: number; status: Status; file: Uint8Array }
  | { type: "done" }
  | { type: "fault"; kind: FaultKind; detail: string }
  | { type: "crash"; error: unknown };

/** A lane's step while its bot is not thinking, so that no time limit runs. */
export const NOT_TIMED = -1;
/** A lane's game while its bot is loading. */
export const LOADING = -1;

/** Far enough apart that two cores never write to one cache line. */
const SLOT = 32;

/** Memory shared by a run's threads: the next game to hand out, and each lane's game and step. */
export const newCounters = (lanes: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * SLOT * (lanes + 1)));
export const claimGames = (counters: Int32Array, count: number): number => Atomics.add(counters, 0, count);

/** A lane's own two counters: the index of its game, then its step. */
export const positionOf = (counters: Int32Array, lane: number): Int32Array =>
  counters.subarray(SLOT * (lane + 1), SLOT * (lane + 1) + 2);
