import { createInterface } from "node:readline";
import { PassThrough, Writable } from "node:stream";
import { listenForInput, markPastes } from "../screen/input.ts";

/** Characters in one line. The longest thing ever asked for, a password, has 1,024. */
export const LINE_LIMIT = 4096;
const PROMPT = "> ";

/** Gives lines one at a time. An overlong one is truncated to just over the limit, so that the caller can refuse it. */
export interface LineReader {
  /** null at the end of input. */
  read(hidden: boolean): Promise<string | null>;
  /** Ends the input, even in the middle of a `read`. */
  close(): void;
}

async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string> {
  let pending = "";
  for await (const chunk of input) {
    const parts = chunk.split("\n");
    const rest = parts.pop() ?? "";
    for (const part of parts) {
      yield (pending + part).replace(/\r$/, "");
      pending = "";
    }
    // readline would hold all of an endless line in memory.
    pending = (pending + rest).slice(0, LINE_LIMIT + 2);
  }
  if (pending !== "") yield pending;
}

function pipeReader(): LineReader {
  const lines = linesOf(process.stdin.setEncoding("utf8"));
  let closed = false;
  return {
    async read() {
      process.stdout.write(PROMPT);
      const next = closed ? null : await lines.next().catch(() => null);
      process.stdout.write("\n");
      return next && !next.done ? next.value.replace(/^\ufeff/, "") : null;
    },
    close() {
      closed = true;
      process.stdin.destroy();
    },
  };
}

/** The keyboard as readline should hear it: the number pad types its digits, and no line break in a paste is Enter. */
function openKeyboard(): { input: PassThrough; close(): void } {
  // readline turns raw mode off whenever it gives the terminal back, Ctrl-Z included.
  const setRawMode = (raw: boolean): void => {
    process.stdin.setRawMode(raw);
    if (process.stdout.isTTY && process.env.TERM !== "dumb") process.stdout.write(markPastes(raw));
  };
  const input = Object.assign(new PassThrough(), { setRawMode });
  const stop = listenForInput(process.stdin, {
    key: ({ sequence = "" }) => input.write(sequence),
    paste: (text) => input.write(text),
  });
  const restore = (): void => setRawMode(false);
  const hangUp = (): void => {
    stop();
    input.end();
  };
  process.on("exit", restore);
  process.stdin.on("end", hangUp).on("error", hangUp).resume();
  return {
    input,
    close() {
      stop();
      process.off("exit", restore);
      process.stdin.pause();
    },
  };
}

function keyboardReader(): LineReader {
  let muted = false;
  const output = new Writable({
    write(chunk, _encoding, done) {
      if (!muted) process.stdout.write(chunk);
      done();
    },
  });
  Object.defineProperty(output, "columns", { get: () => process.stdout.columns });
  const { input, close } = openKeyboard();
  const keyboard = createInterface({ input, output, terminal: true, prompt: PROMPT });
  keyboard.on("history", (history) => muted && history.shift());
  keyboard.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
  keyboard.on("SIGCONT", () => keyboard.prompt(true));
  const lines = keyboard[Symbol.asyncIterator]();
  let closed = false;
  keyboard.on("close", () => {
    closed = true;
    close();
  });
  return {
    async read(hidden) {
      muted = hidden;
      if (hidden) process.stdout.write(PROMPT);
      else if (!closed) keyboard.prompt(true);
      const next = await lines.next();
      if (hidden || next.done) process.stdout.write("\n");
      return next.done ? null : next.value;
    },
    close: () => keyboard.close(),
  };
}

export const openReader = (): LineReader => (process.stdin.isTTY ? keyboardReader() : pipeReader());
