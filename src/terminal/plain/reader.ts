import { createInterface } from "node:readline";
import { Writable } from "node:stream";

/** Characters in one line. The longest thing ever asked for, a password, has 1,024. */
export const LINE_LIMIT = 4096;
const PROMPT = "> ";

/** Gives lines one at a time. One that is past the limit comes cut short, but still too long. */
export interface LineReader {
  /** null at the end of input. */
  read(unseen: boolean): Promise<string | null>;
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

function keyboardReader(): LineReader {
  let muted = false;
  const output = new Writable({
    write(chunk, _encoding, done) {
      if (!muted) process.stdout.write(chunk);
      done();
    },
  });
  Object.defineProperty(output, "columns", { get: () => process.stdout.columns });
  const keyboard = createInterface({ input: process.stdin, output, terminal: true, prompt: PROMPT });
  keyboard.on("history", (history) => muted && history.shift());
  keyboard.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
  keyboard.on("SIGCONT", () => keyboard.prompt(true));
  const lines = keyboard[Symbol.asyncIterator]();
  let closed = false;
  keyboard.on("close", () => {
    closed = true;
  });
  return {
    async read(unseen) {
      muted = unseen;
      if (unseen) process.stdout.write(PROMPT);
      else if (!closed) keyboard.prompt(true);
      const next = await lines.next();
      if (unseen || next.done) process.stdout.write("\n");
      return next.done ? null : next.value;
    },
    close: () => keyboard.close(),
  };
}

export const openReader = (): LineReader => (process.stdin.isTTY ? keyboardReader() : pipeReader());
