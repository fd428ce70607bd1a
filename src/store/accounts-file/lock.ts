import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { beside, hasEnded } from "../disk.ts";

/** Nobody holds the lock for nearly this long, so an older one was left behind on another machine. */
const STALE_MILLISECONDS = 15_000;

function isAbandoned(lock: string): boolean {
  try {
    if (Math.abs(Date.now() - statSync(lock).mtimeMs) > STALE_MILLISECONDS) return true;
    // A lock that is still empty has just been made.
    return hasEnded(Number(readFileSync(lock, "utf8")) || process.pid);
  } catch {
    return false;
  }
}

/** Runs `work` while no other copy of the game is using this file. Where no lock can be made, nothing can be written either. */
export async function locking<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const lock = beside(path, "lock");
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") return work();
    }
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    else await new Promise((resolve) => setTimeout(resolve, 20));
  }
  try {
    return await work();
  } finally {
    rmSync(lock, { force: true });
  }
}
