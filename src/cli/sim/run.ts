import { Worker } from "node:worker_threads";
import { BotFault, type FaultKind } from "../../bots/fault.ts";
import { GameLog, type LoggedPart } from "../../bots/game-log.ts";
import { addTally, emptyTally, type Tally } from "../../bots/tally.ts";
import { collectOnOneCore } from "../one-core-collector.ts";
import { packagePath } from "../package-root.ts";
import { hostEnvironment } from "./bot-file.ts";
import { watchForHang } from "./hang-watch.ts";
import { type Job, type LaneMessage, NOT_TIMED, newCounters, positionOf } from "./job.ts";
import { type LaneSetup, runLane } from "./lane.ts";
import { ProgramBot } from "./program-bot.ts";

/** A bot that hoards memory ends only its own thread. The small young generation keeps memory flat. */
const THREAD_MEMORY = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 12 };

export interface Fault {
  kind: FaultKind;
  detail: string;
  /** The game's index in the run, or `LOADING`. */
  index: number;
  step: number;
  /** The game up to the fault. Empty unless the job keeps replays. */
  parts: LoggedPart[];
}

export interface Limits {
  jobs: number;
  /** For one answer, and for a program to end once its games are over. */
  seconds: number;
}

/** What a job produces as it goes. */
export type Output = Extract<LaneMessage, { type: "games" | "replay" }>;

type Send = (message: LaneMessage) => void;

/** One of `--jobs` workers that share a job's games: a thread, or a bot's own program. Gives the way to stop it. */
type StartLane = (setup: LaneSetup, seconds: number, send: Send) => () => void;

const threadLane: StartLane = (setup, seconds, send) => {
  const worker = new Worker(packagePath("dist", "sim-worker.js"), { workerData: setup, resourceLimits: THREAD_MEMORY });
  worker.on("message", send);
  worker.on("error", (error: Error) => {
    const builtIn = setup.job.source.type === "built-in";
    send(builtIn ? { type: "crash", error } : { type: "fault", kind: "threw", detail: error.message });
  });
  worker.on("exit", (code) => send({ type: "fault", kind: "exited", detail: String(code) }));
  const onHang = (): void => send({ type: "fault", kind: "hung", detail: "" });
  const endWatch = watchForHang(positionOf(setup.counters, setup.lane), seconds, onHang);
  return () => {
    endWatch();
    void worker.terminate();
  };
};

/** The program does the thinking in a process of its own, so its games need no thread. */
const programLane: StartLane = (setup, seconds, send) => {
  const { source, plan, edition } = setup.job;
  const program = new ProgramBot(
    source.type === "hosted"
      ? { mode: plan.mode, launch: { command: source.argv, env: hostEnvironment() }, hosted: { edition } }
      : { mode: plan.mode, launch: { command: source.name } },
  );
  const onHang = (): void => program.fail(new BotFault("hung"));
  const endWatch = watchForHang(positionOf(setup.counters, setup.lane), seconds, onHang);
  void runLane(setup, () => program.ready.then(() => program), send);
  return () => {
    endWatch();
    void program.stop(seconds);
  };
};

/** Plays a job's games, up to the first fault. The tally does not depend on how many lanes played them. */
export function runJob(
  job: Job,
  { jobs, seconds }: Limits,
  onOutput: (output: Output) => void,
): Promise<{ tally: Tally; fault: Fault | null }> {
  collectOnOneCore();
  const count = Math.min(jobs, job.plan.games);
  const counters = newCounters(count);
  const tally = emptyTally();
  const busy = new Map<number, { stop(): void; game: number; log: GameLog }>();

  return new Promise((resolve, reject) => {
    function stop(lanes: number[]): void {
      for (const lane of lanes) {
        busy.get(lane)?.stop();
        busy.delete(lane);
      }
    }

    function receive(lane: number, message: LaneMessage): void {
      const from = busy.get(lane);
      if (!from) return;
      switch (message.type) {
        case "games":
        case "replay":
          if (message.type === "games") addTally(tally, message.tally);
          onOutput(message);
          break;
        case "log":
          if (from.game !== message.index) Object.assign(from, { game: message.index, log: new GameLog() });
          from.log.add(message.entry);
          break;
        case "done":
          stop([lane]);
          if (busy.size === 0) resolve({ tally, fault: null });
          break;
        case "fault": {
          const [index = 0, step = 0] = positionOf(counters, lane);
          const parts = from.game === index ? from.log.parts : [];
          stop([...busy.keys()]);
          resolve({ tally, fault: { kind: message.kind, detail: message.detail, index, step, parts } });
          break;
        }
        case "crash":
          throw message.error;
      }
    }

    const start = job.source.type === "program" || job.source.type === "hosted" ? programLane : threadLane;
    for (let lane = 0; lane < count; lane++) {
      positionOf(counters, lane)[1] = NOT_TIMED;
      const send: Send = (message) => {
        try {
          receive(lane, message);
        } catch (error) {
          stop([...busy.keys()]);
          reject(error);
        }
      };
      busy.set(lane, { stop: start({ job, counters, lane }, seconds, send), game: -1, log: new GameLog() });
    }
  });
}
