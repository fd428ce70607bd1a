import type { ChildProcess } from "node:child_process";
import { encodingOf } from "../../bots/env/environment.ts";
import { BotFault, type FaultKind, shorten } from "../../bots/fault.ts";
import { ModelSession } from "../../bots/model/requests.ts";
import type { SimMode } from "../../bots/plan.ts";
import type { Ending, LoadedBot, Turn } from "../../bots/play-game.ts";
import { botDice } from "../../bots/tools.ts";
import type { BotTools } from "../../kernel/game.ts";
import { endProcess, type Launch, startProcess } from "./bot-process.ts";

const PROTOCOL = 1;
/** The longest line from a program, and the most that it may print in a turn. A full batch of flight commands fits. */
export const MAX_OUTPUT = 1_000_000;
/** How long a program that has ended has to finish its output. */
const GRACE_MS = 500;
/** How long a host has to start its language. None of the bot's code runs before that. */
const HOST_START_MS = 120_000;
const HOST_FAULTS: readonly FaultKind[] = ["threw", "unusable", "no-function", "garbage", "flooded"];

export interface ProgramSetup {
  launch: Launch;
  mode: SimMode;
  /** Set when one of our hosts runs the bot. See bot-file.ts. */
  hosted?: { edition: number };
  /** Takes its standard error, which is otherwise ours. */
  onPrint?(text: string): void;
}

/** A program that speaks JSON lines, and plays one game after another. */
export class ProgramBot implements LoadedBot {
  readonly untrusted = false;
  /** Resolves once it may be asked. A host that fails to start does too, and its first answer is the fault. */
  readonly ready: Promise<unknown>;
  readonly #child: ChildProcess;
  readonly #mode: SimMode;
  readonly #isHosted: boolean;
  #isStarting: boolean;
  #waiting: { resolve(answer: unknown): void; reject(fault: BotFault): void } | null = null;
  #fault: BotFault | null = null;
  #session: ModelSession | null = null;
  #received = "";
  #printed = 0;

  constructor({ launch, mode, hosted, onPrint }: ProgramSetup) {
    const child = startProcess(launch, ["pipe", "pipe", onPrint ? "pipe" : "inherit"]);
    this.#child = child;
    this.#mode = mode;
    this.#isHosted = this.#isStarting = hosted !== undefined;
    const ended = (): void => this.fail(new BotFault("exited", String(child.signalCode ?? child.exitCode)));
    child.stdout?.setEncoding("utf8").on("data", (chunk: string) => this.#receive(chunk));
    child.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      this.#printed += chunk.length;
      if (this.#printed > MAX_OUTPUT) this.fail(new BotFault("flooded", shorten(chunk)));
      onPrint?.(chunk);
    });
    // A closed pipe shows as the program's end, which says more.
    child.stdin?.on("error", () => {});
    child.on("error", (error) => this.fail(new BotFault(hosted ? "unstartable" : "threw", error.message)));
    child.on("close", ended).on("exit", () => setTimeout(ended, GRACE_MS).unref());

    const late = hosted && setTimeout(() => this.fail(new BotFault("hung", "timeout")), HOST_START_MS);
    const started = hosted ? this.#nextAnswer().catch(() => {}) : Promise.resolve();
    this.ready = started.then(() => {
      clearTimeout(late);
      this.#send({ type: "hello", protocol: PROTOCOL, game: mode, ...hosted });
    });
  }

  get hasFailed(): boolean {
    return this.#fault !== null;
  }

  /** Whether its host got as far as running the bot's code. */
  get hasStarted(): boolean {
    return !this.#isStarting;
  }

  bot({ random, model }: BotTools<unknown, unknown>, seed: string): (turn: Turn) => Promise<unknown> {
    // A host is given the dice themselves, so that a module rolls the same there as in a thread.
    this.#send({ type: "start", seed: random(2 ** 31), dice: this.#isHosted ? botDice(seed) : undefined });
    return (turn) => {
      if (this.#fault) throw this.#fault;
      this.#session = new ModelSession(model, encodingOf(this.#mode), turn.view);
      this.#printed = 0;
      this.#send({ type: "turn", ...turn });
      return this.#nextAnswer();
    };
  }

  finish({ status, score, view }: Ending): void {
    this.#send({ type: "end", status: status === "playing" ? "unfinished" : status, score, view });
  }

  /** Makes this the answer to the question now open, and to every later one. */
  fail(fault: BotFault): void {
    // Before a host is ready, only a compiler's complaint is about the bot.
    const isOurs = this.#isStarting && fault.kind !== "threw";
    this.#fault ??= isOurs ? new BotFault("unstartable", fault.message) : fault;
    this.#waiting?.reject(this.#fault);
    this.#waiting = null;
    this.#child.stdout?.pause();
  }

  /** Closes its input. A program that did nothing wrong then has `seconds` to save what it has learnt. */
  async stop(seconds: number): Promise<void> {
    const child = this.#child;
    const isIdle = !this.#waiting && !this.#fault;
    this.fail(new BotFault("exited"));
    child.stdin?.end();
    if (isIdle && seconds > 0 && child.exitCode === null && child.signalCode === null) {
      child.stdout?.resume();
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, 1000 * seconds);
        child.once("exit", () => resolve(clearTimeout(timer)));
      });
    }
    endProcess(child);
  }

  #send(message: object): void {
    if (!this.#fault) this.#child.stdin?.write(`${JSON.stringify(message)}\n`);
  }

  #nextAnswer(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  #receive(chunk: string): void {
    if (this.#fault) return;
    const lines = (this.#received + chunk).split("\n");
    this.#received = lines.pop() as string;
    try {
      for (const [index, line] of lines.entries()) this.#take(line, index + 1 < lines.length || this.#received !== "");
      if (this.#received.length > MAX_OUTPUT) throw new BotFault("flooded", shorten(this.#received));
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      this.fail(error);
    }
  }

  #take(line: string, isFollowed: boolean): void {
    if (!this.#waiting && !line.trim()) return;
    let message: { type?: unknown; kind?: FaultKind; detail?: unknown; requests?: unknown } | null;
    try {
      message = JSON.parse(line);
    } catch {
      // What a wrapper prints before the host starts is not the bot's.
      if (this.#isStarting) return;
      throw new BotFault(this.#waiting ? "garbage" : "flooded", shorten(line));
    }
    if (this.#isHosted && message?.type === "fault") {
      throw new BotFault(HOST_FAULTS.find((kind) => kind === message.kind) ?? "threw", shorten(String(message.detail)));
    }
    if (!this.#waiting || line.length > MAX_OUTPUT) throw new BotFault("flooded", shorten(line));
    if (message?.type === "model" && this.#session) {
      // One batch at a time, so that a program that never reads can't fill our memory with answers.
      if (isFollowed || (this.#child.stdin?.writableLength ?? 0) > MAX_OUTPUT)
        throw new BotFault("flooded", shorten(line));
      this.#send(this.#session.answer(message));
      return;
    }
    const { resolve, reject } = this.#waiting;
    this.#waiting = null;
    this.#isStarting = false;
    // After the rest of the chunk, so that a second line is reported as what it is.
    queueMicrotask(() => (this.#fault ? reject(this.#fault) : resolve(message)));
  }
}
