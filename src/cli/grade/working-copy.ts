import { cpSync, lstatSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { cleanUpLater } from "../clean-up.ts";
import { hostEnvironment } from "../sim/bot-file.ts";
import type { Launch } from "../sim/bot-process.ts";

export const SUBMISSION_LIMITS = { megabytes: 200, files: 20_000 } as const;

export class TooLarge extends Error {}

/** Runs the rest of its arguments in a folder. It goes inside the wrapper, which starts in the teacher's own. */
const IN_FOLDER = ["sh", "-c", 'cd "$1" && shift && exec "$@"', "sh"];

function copyFiles(from: string, to: string): void {
  let [bytes, files] = [0, 0];
  cpSync(realpathSync(from), to, {
    recursive: true,
    filter(path) {
      const stats = lstatSync(path);
      bytes += stats.size;
      if (bytes > SUBMISSION_LIMITS.megabytes * 2 ** 20 || ++files > SUBMISSION_LIMITS.files) throw new TooLarge();
      return basename(path) !== ".git" && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
    },
  });
}

/** A child that left its process group still has the environment that we gave the bot. Only Linux shows that. */
function endStrays(variable: string): void {
  if (process.platform !== "linux") return;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      if (readFileSync(`/proc/${pid}/environ`).includes(`${variable}\0`)) process.kill(Number(pid), "SIGKILL");
    } catch {
      // It has ended, or is another user's.
    }
  }
}

function discard(folder: string): void {
  endStrays(`MARCEL_SUBMISSION=${folder}`);
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // A bot may have made a folder that can't be removed, which is no reason to lose the grades.
  }
}

/**
 * A submission's files in a folder of their own, for one task. Whatever the bot writes there goes with it, so the
 * original stays as it was handed in, and a second grading starts where the first did.
 */
export class WorkingCopy {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "marcel-grade-")));
  readonly remove = cleanUpLater(() => discard(this.folder));
  readonly #wrap: string | undefined;

  constructor(original: string, wrap: string | undefined) {
    this.#wrap = wrap;
    try {
      copyFiles(original, this.folder);
    } catch (error) {
      this.remove();
      throw error;
    }
  }

  /** Only `--wrap` itself is read by a shell. Names reach it as arguments, and so stay text. */
  launch(argv: readonly string[]): Launch {
    const { MARCEL_DATABASE_URL: _, ...inherited } = hostEnvironment();
    const env = { ...inherited, MARCEL_SUBMISSION: this.folder };
    if (this.#wrap === undefined) return { command: argv, cwd: this.folder, env };
    return { command: ["sh", "-c", `${this.#wrap} "$@"`, "sh", ...IN_FOLDER, this.folder, ...argv], env };
  }
}
