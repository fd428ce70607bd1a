import { spawn } from "node:child_process";
import { BotFault, shorten } from "../../bots/fault.ts";
import type { Contestant } from "../../bots/match.ts";
import type { SimMode } from "../../bots/plan.ts";

const PROTOCOL = 1;
/** The longest answer. A full batch of flight commands fits. */
const MAX_LINE = 1_000_000;
/** How long a program has to end by itself once its input is closed, or to finish its output once it has ended. */
const GRACE_MS = 500;
const HAS_GROUPS = process.platform !== "win32";

/** Starts a program that speaks JSON lines, and plays all of a lane's games through it. */
export function programBot(command: string, mode: SimMode): Contestant & { stop(): void } {
  // In a group of its own, so that ending the shell also ends what the shell started.
  const child = spawn(command, { shell: true, detached: HAS_GROUPS, stdio: ["pipe", "pipe", "inherit"] });
  let waiting: { resolve(answer: unknown): void; reject(fault: BotFault): void } | null = null;
  let fault: BotFault | null = null;
  let heard = "";

  function fail(found: BotFault): void {
    fault ??= found;
    waiting?.reject(fault);
    waiting = null;
    child.stdout.pause();
  }

  /** Gives what is wrong with the output so far, if anything. */
  function hear(chunk: string): BotFault | null {
    heard += chunk;
    if (!waiting || heard.length > MAX_LINE) return new BotFault("flooded", shorten(heard));
    if (!chunk.includes("\n")) return null;
    const end = heard.indexOf("\n");
    const [line, more] = [heard.slice(0, end), heard.slice(end + 1)];
    heard = "";
    let answer: unknown;
    try {
      answer = JSON.parse(line);
    } catch {
      return new BotFault("garbage", shorten(line));
    }
    if (more.trim()) return new BotFault("flooded", shorten(more));
    waiting.resolve(answer);
    waiting = null;
    return null;
  }

  function send(message: object): void {
    child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  function ask(turn: object): Promise<unknown> {
    if (fault) throw fault;
    send({ type: "turn", ...turn });
    return new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  }

  function kill(): void {
    process.off("exit", kill).off("SIGINT", interrupt).off("SIGTERM", interrupt).off("SIGHUP", interrupt);
    child.stdout.destroy();
    try {
      if (HAS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
      else child.kill();
    } catch {
      // It has ended already.
    }
  }

  function interrupt(signal: NodeJS.Signals): void {
    kill();
    process.kill(process.pid, signal);
  }

  function stop(): void {
    const busy = waiting !== null || fault !== null;
    fail(new BotFault("exited"));
    child.stdin.end();
    if (busy) kill();
    else awaitEnd();
  }

  /** A program may have something to write down once its input ends. */
  function awaitEnd(): void {
    child.stdout.resume();
    const patience = setTimeout(kill, GRACE_MS);
    child.once("exit", () => {
      clearTimeout(patience);
      kill();
    });
  }

  const ended = (): void => fail(new BotFault("exited", String(child.signalCode ?? child.exitCode)));
  process.on("exit", kill).on("SIGINT", interrupt).on("SIGTERM", interrupt).on("SIGHUP", interrupt);
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    const found = fault ? null : hear(chunk);
    if (found) fail(found);
  });
  // A closed pipe shows as the program's end, which says more.
  child.stdin.on("error", () => {});
  child.on("error", (error) => fail(new BotFault("threw", error.message)));
  child.on("close", ended).on("exit", () => setTimeout(ended, GRACE_MS).unref());
  send({ type: "hello", protocol: PROTOCOL, game: mode });

  return {
    suspect: false,
    bot({ random }) {
      send({ type: "start", seed: random(2 ** 31) });
      return ask;
    },
    finish: (status) => send({ type: "end", status: status === "playing" ? "unfinished" : status }),
    stop,
  };
}
