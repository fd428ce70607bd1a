import fs from "node:fs";
import { register, syncBuiltinESMExports } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { BotFault, describe, faultOf } from "../../bots/fault.ts";
import type { LoadedBot } from "../../bots/play-game.ts";
import { packagePath } from "../package-root.ts";

/** The most that a bot may print while it thinks of one answer. */
const MAX_PRINTED = 1_000_000;

const { writeSync } = fs;
const pause = new Int32Array(new SharedArrayBuffer(4));

/** Writes synchronously, so that a bot's last output shows even when it then hangs. */
export function writeNow(file: 1 | 2, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(file, bytes, at);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
      Atomics.wait(pause, 0, 0, 5);
    }
  }
}

/** Sends all that this thread prints to standard error, which leaves standard output to the results. */
function divertPrinting(position: Int32Array, onFlood: () => never): void {
  let [game, step, printed] = [0, 0, 0];
  function write(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
    if (game !== position[0] || step !== position[1]) [game, step, printed] = [position[0] ?? 0, position[1] ?? 0, 0];
    printed += chunk.length;
    if (printed > MAX_PRINTED) onFlood();
    writeNow(2, Buffer.from(chunk));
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

/** V8 does not say where a module's syntax is wrong, so another parser is asked. The hooks place TypeScript's. */
async function placeOfSyntaxError(path: string): Promise<string> {
  if (/ts$/i.test(path)) return "";
  const line = (await import("./syntax-error.ts")).lineOfSyntaxError(fs.readFileSync(path, "utf8"), false);
  return line ? ` (${basename(path)}:${line})` : "";
}

/** Runs a user's file, which may be TypeScript and may import the library from any folder. Gives its exports. */
export async function importBotFile(path: string): Promise<{ default?: unknown }> {
  register(pathToFileURL(packagePath("dist", "bot-hooks.js")));
  try {
    return await import(pathToFileURL(path).href);
  } catch (thrown) {
    const { kind, message } = faultOf(thrown);
    if ((thrown as Error | null)?.name !== "SyntaxError") throw new BotFault(kind, message);
    throw new BotFault(kind, describe(thrown) + (await placeOfSyntaxError(path)));
  }
}

/** Loads a user's module into this thread, which must have nothing else to do. `position` tells the turns apart. */
export async function moduleBot(path: string, position: Int32Array, onFlood: () => never): Promise<LoadedBot> {
  divertPrinting(position, onFlood);
  const bot = (await importBotFile(path)).default;
  if (typeof bot !== "function") throw new BotFault("unusable", describe(bot));
  return { bot: (tools) => bot(tools), untrusted: true };
}
