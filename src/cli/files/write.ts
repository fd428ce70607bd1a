import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { diskTrouble } from "../../store/disk.ts";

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
export function checkWritable(path: string): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const isNew = !existsSync(path);
    appendFileSync(path, "");
    if (isNew) rmSync(path);
  });
}
