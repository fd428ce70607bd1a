import { constants } from "node:os";
import { markPastes, reportMouse } from "./input.ts";
import { listenForKeys, type Press } from "./keys.ts";

// The alternate screen, with no wrapping at the right edge.
const ENTER = `\x1b[?1049h\x1b[?7l\x1b[?25l${markPastes(true)}`;
const LEAVE = `${reportMouse(false)}${markPastes(false)}\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l`;

export interface TtyListener {
  key(press: Press): void;
  /** What was on the screen is gone: the window changed size, or the process came back from a stop. */
  redraw(): void;
  /** Called before the process is suspended, which waits for it. */
  suspend(): Promise<void>;
  /** `code` is what a shell reports for the signal. */
  quit(code: number): void;
}

/** Takes over the real terminal, and gives it back as it was however the process ends. */
export class Tty {
  #open = false;
  #gone = false;
  #stopping = false;
  #hasMouse = false;
  readonly #listener: TtyListener;
  readonly #undo: (() => void)[] = [];

  constructor(listener: TtyListener) {
    this.#listener = listener;
    const quit = (signal: "SIGINT" | "SIGTERM" | "SIGHUP"): void => listener.quit(128 + constants.signals[signal]);
    const hangUp = (): void => {
      this.#gone = true;
      quit("SIGHUP");
    };
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) this.#on(process, signal, () => quit(signal));
    this.#on(process, "SIGTSTP", this.#suspend);
    this.#on(process, "SIGCONT", () => this.#enter());
    this.#on(process, "exit", () => this.#leave());
    // Before the error is printed, or it would vanish with the alternate screen.
    this.#on(process, "uncaughtExceptionMonitor", () => this.#leave());
    this.#on(process.stdin, "end", hangUp);
    // These listeners are never removed: a terminal that has hung up fails every later write too.
    process.stdout.on("error", hangUp);
    process.stdin.on("error", hangUp);
    // Not stdout's "resize", which stays silent when a window shrinks and grows back before the signal is handled.
    this.#on(process, "SIGWINCH", () => listener.redraw());
    const stopKeys = listenForKeys(process.stdin, (press) => {
      const { key } = press;
      if (key === "Ctrl-c") quit("SIGINT");
      else if (key === "Ctrl-z") this.#suspend();
      else if (key === "Ctrl-l") listener.redraw();
      else listener.key(press);
    });
    this.#undo.push(stopKeys);
    this.#take();
  }

  get size(): { width: number; height: number } {
    // A terminal that does not know its size reports 0.
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  write(output: string): void {
    if (this.#open && !this.#gone && output) process.stdout.write(output);
  }

  /** Writes with synchronized output, so that terminals that support it never show half a frame. */
  writeFrame(output: string): void {
    if (output) this.write(`\x1b[?2026h${output}\x1b[?2026l`);
  }

  /** While the game has the mouse the wheel sends no arrow keys, and selecting text needs Shift. */
  takeMouse(wanted: boolean): void {
    if (wanted !== this.#hasMouse) this.write(reportMouse(wanted));
    this.#hasMouse = wanted;
  }

  close(): void {
    this.#leave();
    for (const undo of this.#undo.splice(0)) undo();
    process.stdin.pause();
  }

  #on(emitter: NodeJS.EventEmitter, event: string, listener: () => void): void {
    emitter.on(event, listener);
    this.#undo.push(() => emitter.off(event, listener));
  }

  #take(): void {
    // The shell may have reset the mode while this process was stopped, and Node skips a change that it thinks is none.
    process.stdin.setRawMode(false).setRawMode(true).resume();
    this.#open = true;
    this.write(ENTER + reportMouse(this.#hasMouse));
  }

  #enter(): void {
    this.#take();
    // A stopped process is not told of a resize.
    process.emit("SIGWINCH");
  }

  #leave(): void {
    if (!this.#open) return;
    this.write(LEAVE);
    this.#open = false;
    if (!this.#gone) process.stdin.setRawMode(false);
  }

  readonly #suspend = async (): Promise<void> => {
    if (this.#stopping || process.platform === "win32") return;
    this.#stopping = true;
    await this.#listener.suspend();
    this.#stopping = false;
    if (!this.#open) return;
    this.#leave();
    process.off("SIGTSTP", this.#suspend);
    // To the whole job, as the terminal would send it, so that a parent such as npm stops too.
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.#suspend);
    // With no shell to return to, the signal is ignored and no SIGCONT follows.
    this.#enter();
  };
}
