import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { Refused } from "../play/service/refused.ts";

const TROUBLES = {
  ENOENT: "missing",
  ENOTDIR: "missing",
  EISDIR: "folder",
  EACCES: "denied",
  EPERM: "denied",
  EROFS: "denied",
  ENOSPC: "full",
  EDQUOT: "full",
  EFBIG: "full",
  ENXIO: "special",
} as const;

/** An error of the file system as a refusal that names the file. Any other error is left as it is. */
export function diskTrouble(error: unknown, file: string, doing: "read" | "write"): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !(syscall || code === "ERR_INVALID_ARG_VALUE")) return error;
  const trouble = TROUBLES[code as keyof typeof TROUBLES] ?? "other";
  return new Refused("unavailable", `files.disk.${doing}`, { file, trouble, code });
}

const CHUNK = 1024 * 1024;

/** A plain file, held open so that every read is of the same one. */
export class DiskFile {
  readonly size: number;
  private readonly path: string;
  private readonly descriptor: number;

  constructor(path: string) {
    this.path = path;
    try {
      // Without O_NONBLOCK, opening a pipe would wait for its writer.
      this.descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    } catch (error) {
      throw diskTrouble(error, path, "read");
    }
    const stats = fstatSync(this.descriptor);
    this.size = stats.size;
    if (stats.isFile()) return;
    this.close();
    throw new Refused("invalid", "files.disk.read", {
      file: path,
      trouble: stats.isDirectory() ? "folder" : "special",
      code: "",
    });
  }

  read(most: number, from = 0): Uint8Array {
    const bytes = new Uint8Array(Math.max(0, Math.min(most, this.size - from)));
    let length = 0;
    try {
      for (let got = 1; got > 0 && length < bytes.length; length += got) {
        got = readSync(this.descriptor, bytes, length, bytes.length - length, from + length);
      }
    } catch (error) {
      throw diskTrouble(error, this.path, "read");
    }
    return bytes.subarray(0, length);
  }

  *chunks(): Generator<Uint8Array> {
    for (let from = 0; from < this.size; from += CHUNK) yield this.read(CHUNK, from);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** The start of a file. Ask for one byte more than a limit, to tell whether the file is past it. */
export function readStart(path: string, most: number): Uint8Array {
  const file = new DiskFile(path);
  try {
    return file.read(most);
  } finally {
    file.close();
  }
}

/** A hidden file in the same folder, and so on the same disk. */
export const beside = (path: string, ending: string): string =>
  join(dirname(path), `.${basename(path).slice(0, 60)}.${ending}`);

/** Whether a process of this machine has ended. Signal 0 only asks. */
export function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** A run that was killed leaves its draft behind. */
function sweepDrafts(target: string): void {
  for (const name of readdirSync(dirname(target))) {
    const pid = Number(/\.(\d+)\.tmp$/.exec(name)?.[1]);
    const draft = beside(target, `${pid}.tmp`);
    if (basename(draft) === name && (pid === process.pid || hasEnded(pid))) rmSync(draft);
  }
}

/** For what not every system allows, and what is done without where it fails. */
function ifPossible(work: () => void): void {
  try {
    work();
  } catch {
    // The file is whole either way.
  }
}

/** On Windows a virus scanner or an indexer often holds a new file for a moment. This waits up to five seconds. */
async function renameWhenFree(from: string, to: string): Promise<void> {
  for (let waitMs = 10; ; waitMs *= 2) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const isHeld =
        process.platform === "win32" && /^(EPERM|EACCES|EBUSY)$/.test(`${(error as NodeJS.ErrnoException).code}`);
      if (!isHeld || waitMs > 3000) throw error;
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
  }
}

/**
 * Writes a new file and renames it over the old one, so that a crash leaves one or the other whole. A link still leads
 * to it, and it keeps its mode and owner. `isStillWanted` has the last word before the rename.
 */
export async function replaceFile(
  path: string,
  fill: (write: (data: Uint8Array | string) => void) => Promise<unknown> | unknown,
  isStillWanted: () => boolean = () => true,
): Promise<boolean> {
  let draft: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) {
      throw new Refused("invalid", "files.disk.write", {
        file: path,
        trouble: old.isDirectory() ? "folder" : "special",
        code: "",
      });
    }
    const target = old ? realpathSync(path) : path;
    // A rename would go through even when the file is read-only.
    if (old) accessSync(target, constants.W_OK);
    const name = beside(target, `${process.pid}.tmp`);
    ifPossible(() => sweepDrafts(target));
    const descriptor = openSync(name, "wx", 0o600);
    draft = name;
    try {
      await fill((data) => writeFileSync(descriptor, data));
      if (old) ifPossible(() => fchownSync(descriptor, old.uid, old.gid));
      if (old) ifPossible(() => fchmodSync(descriptor, old.mode & 0o7777));
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (!isStillWanted()) return false;
    await renameWhenFree(draft, target);
    ifPossible(() => {
      const folder = openSync(dirname(target), "r");
      ifPossible(() => fsyncSync(folder));
      closeSync(folder);
    });
    return true;
  } catch (error) {
    throw diskTrouble(error, path, "write");
  } finally {
    if (draft) rmSync(draft, { force: true });
  }
}
