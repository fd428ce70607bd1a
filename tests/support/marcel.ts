import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

/** The built command: run `npm run build` first. */
export const MARCEL = fileURLToPath(new URL("../../dist/marcel.cjs", import.meta.url));
const PROMPT = /(^|\n)> $/;

const folders: string[] = [];
const children: ChildProcessWithoutNullStreams[] = [];
afterAll(() => {
  for (const child of children.splice(0)) child.kill("SIGKILL");
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder, removed when the test file ends. */
export function tempDir(): string {
  const folder = mkdtempSync(join(tmpdir(), "marcel-test-"));
  folders.push(folder);
  return folder;
}

export interface Setting {
  /** A new, empty one unless given. */
  dataDir?: string;
  env?: Record<string, string>;
  cwd?: string;
  /** Another build to run. */
  program?: string;
}

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
  dataDir: string;
}

/** Starts `marcel` on pipes, with nothing of this machine's environment but PATH. */
export function startMarcel(args: string[], { dataDir = tempDir(), env = {}, cwd, program = MARCEL }: Setting = {}) {
  const child = spawn(process.execPath, [program, ...args], {
    cwd,
    env: { PATH: process.env.PATH, MARCEL_DATA_DIR: dataDir, ...env },
  });
  children.push(child);
  let [stdout, stderr, heard, over] = ["", "", 0, false];
  let wake = () => {};
  child.stdin.on("error", () => {});
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    stdout += chunk;
    wake();
  });
  child.stderr.setEncoding("utf8").on("data", (chunk) => {
    stderr += chunk;
  });
  const finished = new Promise<Finished>((resolve) =>
    child.on("close", (code) => {
      over = true;
      wake();
      resolve({ code, stdout, stderr, dataDir });
    }),
  );

  /** What is printed from here to the next prompt of plain mode, or to the end. */
  async function hear(): Promise<string> {
    while (!over && !PROMPT.test(stdout.slice(heard))) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    const fresh = stdout.slice(heard);
    heard = stdout.length;
    return fresh;
  }

  return {
    child,
    dataDir,
    finished,
    hear,
    /** Types a line, and gives the answer. */
    say(line: string): Promise<string> {
      if (over) throw new Error(`marcel has ended:\n${stdout.slice(-500)}${stderr}`);
      child.stdin.write(`${line}\n`);
      return hear();
    },
    /** Ends the input, after `input`. */
    end(input: string | Uint8Array = ""): Promise<Finished> {
      child.stdin.end(input);
      return finished;
    },
  };
}

/** Runs `marcel` to its end. `input` is lines, or the raw bytes. */
export function marcel(args: string[], options: Setting & { input?: string[] | string | Uint8Array } = {}) {
  const { input = "" } = options;
  return startMarcel(args, options).end(Array.isArray(input) ? input.map((line) => `${line}\n`).join("") : input);
}
