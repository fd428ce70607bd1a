import { Worker } from "node:worker_threads";
import type { FaultKind } from "../../bots/fault.ts";
import { addTally, emptyTally, type Tally } from "../../bots/tally.ts";
import { diskTrouble } from "../../store/disk.ts";
import { collectOnOneCore } from "../one-core-collector.ts";
import { packagePath } from "../package-root.ts";
import { type Job, type Lane, type News, newBoard, OFF_THE_CLOCK, whereabouts } from "./job.ts";
import { runLane, type Seat } from "./lane.ts";
import { programBot } from "./program-bot.ts";

const LOOK_MS = 100;
/** A bot that hoards memory ends its own thread, not the run. The small nursery keeps a long run's memory flat. */
const THREAD_MEMORY = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 12 };

export interface Fault {
  kind: FaultKind;
  detail: string;
  /** The game's place in the run, or `LOADING`. */
  index: number;
  step: number;
}

export interface Limits {
  jobs: number;
  /** For one answer. */
  seconds: number;
}

function threadLane(seat: Seat, tell: (news: News) => void): Lane {
  const worker = new Worker(packagePath("dist", "sim-worker.js"), { workerData: seat, resourceLimits: THREAD_MEMORY });
  worker.on("message", tell);
  worker.on("error", (error: Error) => {
    const mine = seat.job.entrant.type === "built-in";
    tell(mine ? { type: "crash", error } : { type: "fault", kind: "threw", detail: error.message });
  });
  worker.on("exit", (code) => tell({ type: "fault", kind: "exited", detail: String(code) }));
  return { stop: () => void worker.terminate() };
}

/** The program does the thinking in a process of its own, so its games need no thread. */
function programLane(seat: Seat, tell: (news: News) => void): Lane {
  const program = programBot(seat.job.entrant.name, seat.job.plan.mode);
  void runLane(seat, async () => program, tell);
  return program;
}

/** Gives a check to call every `LOOK_MS`. It counts its calls, not the time, so a suspended run blames no bot. */
function hangWatch(place: Int32Array, seconds: number): () => boolean {
  let last = "";
  let looks = 0;
  return () => {
    const now = place.join();
    looks = now === last && place[1] !== OFF_THE_CLOCK ? looks + 1 : 0;
    last = now;
    return looks * LOOK_MS >= seconds * 1000;
  };
}

/** Plays a job's games, up to the first fault. The tally does not depend on how many lanes played them. */
export function runJob(
  job: Job,
  { jobs, seconds }: Limits,
  onProgress: (games: number) => void,
): Promise<{ tally: Tally; fault: Fault | null }> {
  collectOnOneCore();
  const count = Math.min(jobs, job.plan.games);
  const board = newBoard(count);
  const tally = emptyTally();
  const busy = new Map<number, Lane & { hangs(): boolean }>();
  // Each program listens for the signals that must end it.
  process.setMaxListeners(Math.max(process.getMaxListeners(), 2 * count + 10));

  return new Promise((resolve, reject) => {
    function finish(lanes: number[]): void {
      for (const lane of lanes) {
        busy.get(lane)?.stop();
        busy.delete(lane);
      }
      if (busy.size === 0) clearInterval(watch);
    }

    function hear(lane: number, news: News): void {
      if (!busy.has(lane)) return;
      if (news.type === "games") addTally(tally, news.tally);
      else endLane(lane, news);
    }

    function endLane(lane: number, news: News): void {
      const [index = 0, step = 0] = whereabouts(board, lane);
      finish(news.type === "done" ? [lane] : [...busy.keys()]);
      if (news.type === "fault") resolve({ tally, fault: { kind: news.kind, detail: news.detail, index, step } });
      else if (news.type === "crash") reject(news.error);
      else if (news.type === "unwritable") {
        reject(diskTrouble({ code: news.code, syscall: "write" }, news.path, "write"));
      } else if (busy.size === 0) resolve({ tally, fault: null });
    }

    const watch = setInterval(() => {
      onProgress(tally.games);
      for (const [lane, { hangs }] of busy) if (hangs()) hear(lane, { type: "fault", kind: "hung", detail: "" });
    }, LOOK_MS);

    const start = job.entrant.type === "program" ? programLane : threadLane;
    for (let lane = 0; lane < count; lane++) {
      const place = whereabouts(board, lane);
      place[1] = OFF_THE_CLOCK;
      const { stop } = start({ job, board, lane }, (news) => hear(lane, news));
      busy.set(lane, { stop, hangs: hangWatch(place, seconds) });
    }
  });
}
