import { appendFileSync, existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Refused } from "../../play/service/refused.ts";
import { diskTrouble } from "../../store/disk.ts";
import { WrongUsage } from "../context.ts";

/** Runs `write`, and turns a failure of the disk into a sentence about `path`. */
export function writing(path: string, write: () => unknown): void {
  try {
    write();
  } catch (error) {
    throw diskTrouble(error, path, "write");
  }
}

export const writeTo = (path: string, content: string | Uint8Array): void =>
  writing(path, () => writeFileSync(path, content));

export const makeFolder = (path: string): void => writing(path, () => mkdirSync(path, { recursive: true }));

/** Checks that a file can be written, and leaves it as it is, so that long work is not lost at its end. */
function checkWritable(path: string): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const isNew = !existsSync(path);
    appendFileSync(path, "");
    if (isNew) rmSync(path);
  });
}

const realPath = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));

/** Checks the files that flags name for writing. None may be one of `inputs`, or another of them. */
export function checkOutputs(outputs: Record<string, string | undefined>, inputs: readonly string[]): void {
  const taken = new Set(inputs.map(realPath));
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    if (path.startsWith("--")) throw new WrongUsage("cli.usage.no-value", { given: flag });
    if (taken.has(realPath(path))) throw new Refused("conflict", "kit.output.taken", { flag, file: path });
    taken.add(realPath(path));
    checkWritable(path);
  }
}
