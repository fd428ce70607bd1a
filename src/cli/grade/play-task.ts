import { createHash } from "node:crypto";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { BotFault } from "../../bots/fault.ts";
import { GameLog } from "../../bots/game-log.ts";
import { modeRulesFor } from "../../bots/mode.ts";
import type { SimPlan } from "../../bots/plan.ts";
import { type GameResult, playGame } from "../../bots/play-game.ts";
import type { Text } from "../../text/text.ts";
import { type HostedBot, hostedBot } from "../sim/bot-file.ts";
import { sayFault } from "../sim/faults.ts";
import { watchForHang } from "../sim/hang-watch.ts";
import { ProgramBot } from "../sim/program-bot.ts";
import { replayOf } from "../sim/replays.ts";
import type { Assignment, Task } from "./assignment.ts";
import { emptyResult, MOST_REASONS, type TaskResult } from "./results.ts";
import type { WorkingCopy } from "./working-copy.ts";

const MOST_SETBACKS = 20;
const PRINTED_KEPT = 2000;

export interface Grading {
  text: Text;
  assignment: Assignment;
  withFeedback: boolean;
  /** Called after each game. */
  onGame(): void;
}

/** A replay shows its own seed. This way it gives away neither the assignment's seed nor any other game's. */
const seedFor = ({ seed }: SimPlan, index: number): string =>
  createHash("sha256").update(`${index} ${seed}`).digest("hex").slice(0, 16);

/** A bot in a process of its own, which is started anew after each fault. */
class Player {
  printed = "";
  readonly #start: () => ProgramBot;
  #program: ProgramBot | null = null;

  constructor(copy: WorkingCopy, { argv }: HostedBot, { mode }: SimPlan, edition: number) {
    const onPrint = (chunk: string): void => {
      this.printed = (this.printed + chunk).slice(-PRINTED_KEPT);
    };
    this.#start = () => new ProgramBot({ launch: copy.launch(argv), mode, hosted: { edition }, onPrint });
  }

  async play(
    { book, seconds }: Assignment,
    task: SimPlan,
    index: number,
    log: GameLog | null,
  ): Promise<GameResult | BotFault> {
    // One that failed to start, as on a compiler's error, is kept: it would fail in the same way again.
    if (this.#program?.hasFailed && this.#program.hasStarted) await this.stop();
    if (!this.#program) this.printed = "";
    this.#program ??= this.#start();
    const loaded = this.#program;
    await loaded.ready;
    const plan = { ...task, seed: seedFor(task, index) };
    const position = new Int32Array(2);
    const endWatch = watchForHang(position, seconds, () => loaded.fail(new BotFault("hung")));
    const onStep = (step: number): void => position.set([index, step]);
    try {
      const rules = modeRulesFor(plan, book);
      return await playGame(
        { plan, rules, loaded, logged: log !== null, onStep, onLog: (entry) => log?.add(entry) },
        index,
      );
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      loaded.fail(error);
      return error;
    } finally {
      endWatch();
    }
  }

  async stop(): Promise<void> {
    await this.#program?.stop(0);
    this.#program = null;
  }
}

/** Plays a task's games with the bot in the file `bot` of the copy. A fault costs only the game that it is in. */
export async function playTask(
  { text, assignment, withFeedback, onGame }: Grading,
  task: Task & { type: "games" },
  copy: WorkingCopy,
  bot: string,
): Promise<TaskResult> {
  // No language runs a file whose ending is in capitals.
  const file = bot.replace(/\.\w+$/, (ending) => ending.toLowerCase());
  renameSync(join(copy.folder, bot), join(copy.folder, file));
  const hosted = hostedBot(join(copy.folder, file), file);
  const player = new Player(copy, hosted, task.plan, assignment.edition);
  const result = emptyResult(task);
  try {
    for (let index = 0; index < task.plan.games; index++) {
      const log = withFeedback && result.setbacks.length < MOST_SETBACKS ? new GameLog() : null;
      const outcome = await player.play(assignment, task.plan, index, log);
      onGame();
      const ending = outcome instanceof BotFault ? null : outcome;
      let fault: string | null = null;
      if (outcome instanceof BotFault) {
        const { kind, message } = outcome;
        const detail = (kind === "unstartable" && player.printed.trim()) || message;
        fault = sayFault(text, { kind, detail: detail.replaceAll(copy.folder, ".") }, hosted.style, assignment.seconds);
        result.faults++;
        result.unstartable ||= kind === "unstartable";
        if (!result.reasons.includes(fault) && result.reasons.length < MOST_REASONS) result.reasons.push(fault);
      }
      if (ending?.status === "won") result.wins++;
      else if (log) {
        const replay = await replayOf(assignment.book, task.plan.mode, log.parts, fault ?? undefined);
        result.setbacks.push({
          game: index + 1,
          fault,
          ending,
          printed: player.printed.replaceAll(copy.folder, "."),
          replay,
        });
      }
    }
  } finally {
    await player.stop();
  }
  return result;
}
