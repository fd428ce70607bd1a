import { writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { fromBase64 } from "../play/service/base64.ts";
import { Refused } from "../play/service/refused.ts";
import { REPLAY_EXTENSION } from "../replay/format.ts";

export function replayFileName(extension = REPLAY_EXTENSION): string {
  return `marcel-${new Date().toISOString().slice(0, 19).replace(/\D/g, "-")}${extension}`;
}

/** Writes a replay, given in base64, and gives its whole path. It never writes over a file. */
export async function writeReplayFile(name: string, file: string): Promise<string> {
  const path = resolve(name.replace(/^~(?=\/)/, homedir));
  try {
    await writeFile(path, fromBase64(file), { flag: "wx" });
    return path;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new Refused("invalid", "terminal.replay.unsaved", { path, code });
  }
}
