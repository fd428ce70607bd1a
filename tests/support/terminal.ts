import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { toAscii } from "../../src/terminal/screen/ascii.ts";

export const MARCEL = fileURLToPath(new URL("../../dist/marcel.cjs", import.meta.url));

const SEQUENCES = {
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
  Enter: "\r",
  Escape: "\x1b",
  Backspace: "\x7f",
  Tab: "\t",
  Home: "\x1b[H",
  End: "\x1b[F",
  PageUp: "\x1b[5~",
  PageDown: "\x1b[6~",
  "Ctrl-c": "\x03",
  "Ctrl-u": "\x15",
  "Ctrl-z": "\x1a",
};

/** Means nothing to the game. Between two presses of one key, it shows that the key was neither doubled nor held. */
const PAUSE = "\x1b[I";

export interface TerminalOptions {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  /** A fresh one, removed on `close`, unless this is given. */
  dataDir?: string;
  cwd?: string;
  /** What to run in place of `node dist/marcel.cjs`, such as a shell. */
  program?: string[];
}

/** The built game in a real pseudo-terminal, read through a real terminal emulator. */
export class Terminal {
  readonly dataDir: string;
  readonly emulator;
  readonly pty;
  /** The exit code, once the process has ended and its last output is on the screen. */
  readonly exited: Promise<number>;
  /** Every byte so far. */
  output = "";
  /** The part of `output` that has reached the screen. */
  parsed = "";
  #ended = false;
  #lastKey = "";
  #ownsDir: boolean;
  #watchers = new Set<() => void>();

  constructor(args: string[] = [], options: TerminalOptions = {}) {
    const { columns: cols = 80, rows = 24, program = [process.execPath, MARCEL] } = options;
    this.#ownsDir = !options.dataDir;
    this.dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), "marcel-terminal-"));
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    const env = { PATH: process.env.PATH!, LANG: "C.UTF-8", MARCEL_DATA_DIR: this.dataDir, ...options.env };
    const name = options.env?.TERM ?? "xterm-256color";
    this.pty = spawn(program[0], [...program.slice(1), ...args], {
      name,
      cols,
      rows,
      env,
      cwd: options.cwd ?? this.dataDir,
    });
    const notify = () => {
      for (const watcher of this.#watchers) watcher();
    };
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => {
        this.parsed += data;
        notify();
      });
    });
    this.exited = new Promise((resolve) => {
      this.pty.onExit(({ exitCode, signal }) =>
        this.emulator.write("", () => {
          this.#ended = true;
          notify();
          resolve(signal ? 128 + signal : exitCode);
        }),
      );
    });
  }

  get lines(): string[] {
    const buffer = this.emulator.buffer.active;
    return Array.from({ length: this.emulator.rows }, (_, y) =>
      // After shrinking, the emulator may keep cells beyond its right edge.
      buffer.getLine(buffer.baseY + y)!.translateToString(true, 0, this.emulator.cols),
    );
  }

  get screen(): string {
    return this.lines.join("\n");
  }

  /** Whether the text is on the screen, even if it is wrapped inside a frame. */
  shows(wanted: string | RegExp): boolean {
    if (typeof wanted !== "string") return wanted.test(this.screen);
    const squeeze = (text: string) => [...text].map(toAscii).join("").replace(/\s+/g, " ");
    if (squeeze(this.screen).includes(squeeze(wanted))) return true;
    // A wrapped text goes on in the next row, between borders.
    const panels = this.lines.map((line) => line.split(/[│|█#]/).map((part) => squeeze(part).trim()));
    const goesOn = (rest: string, row: number): boolean =>
      (panels[row] ?? []).some(
        (part) =>
          part.startsWith(rest) ||
          (part !== "" && rest.startsWith(`${part} `) && goesOn(rest.slice(part.length + 1), row + 1)),
      );
    const words = squeeze(wanted).split(" ");
    return panels.some((parts, row) =>
      words.some((_, count) => {
        const head = words.slice(0, count).join(" ");
        return count > 0 && parts.some((part) => part.endsWith(head)) && goesOn(words.slice(count).join(" "), row + 1);
      }),
    );
  }

  /** Presses keys, named as in the keymap: "ArrowUp", "Enter", "a", "Ctrl-c". Each is meant, however soon it comes. */
  press(...keys: string[]): void {
    for (const key of keys) {
      this.send(...(key === this.#lastKey ? [PAUSE] : []), key);
      this.#lastKey = key;
    }
  }

  /** Sends keys in one piece and with nothing between them, as a key that is doubled or held does. */
  send(...keys: string[]): void {
    this.pty.write(keys.map((key) => SEQUENCES[key] ?? key).join(""));
  }

  /** Waits until the screen shows this, or the function gives something truthy. Fails with the screen. */
  waitFor(wanted: string | RegExp | (() => unknown), patience = 60_000): Promise<void> {
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const finish = (found: boolean) => {
        clearTimeout(timer);
        this.#watchers.delete(check);
        failure.message = `Never saw ${wanted}${this.#ended ? " before the program ended" : ""}:\n${this.screen}`;
        if (found) resolve();
        else reject(failure);
      };
      const check = () => {
        if (this.emulator.modes.synchronizedOutputMode && !this.#ended) return;
        if (typeof wanted === "function" ? wanted() : this.shows(wanted)) finish(true);
        else if (this.#ended) finish(false);
      };
      const timer = setTimeout(() => finish(false), patience);
      this.#watchers.add(check);
      check();
    });
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  async close(): Promise<void> {
    if (!this.#ended) this.pty.kill("SIGKILL");
    await this.exited;
    if (this.#ownsDir) rmSync(this.dataDir, { recursive: true, force: true });
  }
}
