import { BotFault } from "../../bots/fault.ts";
import { type ModeRules, modeRulesFor } from "../../bots/mode.ts";
import { type GameRunner, type LoadedBot, playGame } from "../../bots/play-game.ts";
import { addGame, emptyTally } from "../../bots/tally.ts";
import { loadEdition } from "../../editions/editions.ts";
import { type Rulebook, rulebookOf } from "../../play/files/rulebook.ts";
import { claimGames, type GameRow, type Job, type LaneMessage, LOADING, NOT_TIMED, positionOf } from "./job.ts";
import { replayOf } from "./replays.ts";

/** Games are claimed and reported in batches that take about this long. */
const BATCH_MS = 50;
const MAX_BATCH = 1024;

export interface LaneSetup {
  job: Job;
  counters: Int32Array;
  lane: number;
}

type LoadBot = (rules: ModeRules) => Promise<LoadedBot>;
type Send = (message: LaneMessage) => void;

interface Batch {
  job: Job;
  book: Rulebook;
  runner: GameRunner;
  position: Int32Array;
  send: Send;
}

/** Plays the games from `first` up to `end`, and sends their totals, or those of the games before a fault. */
async function playBatch({ job, book, runner, position, send }: Batch, first: number, end: number): Promise<void> {
  const tally = emptyTally();
  const rows: GameRow[] = [];
  try {
    for (let index = first; index < end; index++) {
      position[0] = index;
      const played = await playGame(runner, index);
      const { status, score, steps, facts } = played;
      addGame(tally, index, played);
      if (job.rows) rows.push({ index, status, score, steps, facts });
      if (job.replays !== "all" && job.replays !== status) continue;
      position[1] = NOT_TIMED;
      const file = await replayOf(book, job.plan.mode, played.parts);
      if (file) send({ type: "replay", index, status, file });
    }
  } finally {
    send({ type: "games", tally, rows });
  }
}

/** Plays games until none is left to claim. */
async function playGames({ job, counters, lane }: LaneSetup, loadBot: LoadBot, send: Send): Promise<void> {
  const { plan } = job;
  const position = positionOf(counters, lane);
  const book = rulebookOf(job.pack, await loadEdition(job.edition));
  const rules = modeRulesFor(plan, book);
  // Only a module's own code runs while it loads.
  position.set([LOADING, job.source.type === "module" ? 0 : NOT_TIMED]);
  const runner: GameRunner = {
    plan,
    rules,
    loaded: await loadBot(rules),
    logged: job.replays !== "none",
    notesEntries: job.pack !== null && plan.mode !== "wings",
    onStep(step) {
      position[1] = step;
    },
    onLog: (entry) => send({ type: "log", index: position[0] as number, entry }),
  };

  for (let size = 1, first = claimGames(counters, size); first < plan.games; first = claimGames(counters, size)) {
    const began = performance.now();
    await playBatch({ job, book, runner, position, send }, first, Math.min(plan.games, first + size));
    size = performance.now() - began < BATCH_MS ? Math.min(MAX_BATCH, size * 2) : Math.ceil(size / 2);
  }
  position[1] = NOT_TIMED;
}

/** Never throws: a fault or a crash is sent as a message. */
export async function runLane(setup: LaneSetup, loadBot: LoadBot, send: Send): Promise<void> {
  try {
    await playGames(setup, loadBot, send);
    send({ type: "done" });
  } catch (error) {
    send(
      error instanceof BotFault ? { type: "fault", kind: error.kind, detail: error.message } : { type: "crash", error },
    );
  }
}
