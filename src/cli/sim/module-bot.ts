import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { pathToFileURL } from "node:url";
import { BotFault, describe, faultOf } from "../../bots/fault.ts";
import type { Contestant } from "../../bots/match.ts";

/** The most that a bot may print while it thinks of one answer. */
const MAX_PRINTED = 1_000_000;

const { writeSync } = fs;
const pause = new Int32Array(new SharedArrayBuffer(4));

/** At once, so that a bot's last words show even when it then hangs. */
function writeError(bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(2, bytes, at);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
      Atomics.wait(pause, 0, 0, 5);
    }
  }
}

/** Sends all that this thread prints to standard error, which leaves standard output to the results. */
function divertPrinting(place: Int32Array, onFlood: () => never): void {
  let [game, step, printed] = [0, 0, 0];
  function write(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
    if (game !== place[0] || step !== place[1]) [game, step, printed] = [place[0] ?? 0, place[1] ?? 0, 0];
    printed += chunk.length;
    if (printed > MAX_PRINTED) onFlood();
    writeError(Buffer.from(chunk));
    const done = rest.at(-1);
    if (typeof done === "function") done();
    return true;
  }
  process.stdout.write = write;
  process.stderr.write = write;
  for (const name of ["writeSync", "writeFileSync"] as const) {
    const plain = fs[name] as (...args: unknown[]) => never;
    fs[name] = (file: unknown, ...rest: unknown[]) => plain(file === 1 ? 2 : file, ...rest);
  }
  syncBuiltinESMExports();
}

/** Loads a user's module into this thread, which must be a worker. */
export async function moduleBot(path: string, place: Int32Array, onFlood: () => never): Promise<Contestant> {
  divertPrinting(place, onFlood);
  let bot: unknown;
  try {
    bot = (await import(pathToFileURL(path).href)).default;
  } catch (thrown) {
    throw faultOf(thrown);
  }
  if (typeof bot !== "function") throw new BotFault("unusable", describe(bot));
  return { bot: bot as Contestant["bot"], suspect: true };
}
