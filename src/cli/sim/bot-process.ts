import { type ChildProcess, type StdioOptions, spawn, spawnSync } from "node:child_process";
import { cleanUpLater } from "../clean-up.ts";

/** How to start a program. */
export interface Launch {
  /** A line for the shell, or a program and its arguments, which no shell reads. */
  command: string | readonly string[];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

const HAS_GROUPS = process.platform !== "win32";
const enders = new WeakMap<ChildProcess, () => void>();

function kill(child: ChildProcess): void {
  for (const stream of child.stdio) stream?.destroy();
  if (!child.pid) return;
  try {
    if (HAS_GROUPS) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/T", "/F"]);
  } catch {
    // It has ended already.
  }
}

/** Starts a program in a process group of its own. Hand it to `endProcess` in the end, even if it has exited. */
export function startProcess({ command, cwd, env }: Launch, stdio: StdioOptions): ChildProcess {
  const [program = "", ...args] = typeof command === "string" ? [command] : command;
  const child = spawn(program, args, { shell: typeof command === "string", detached: HAS_GROUPS, cwd, env, stdio });
  // Signals reach only our own group, so ours have to be passed on.
  const end = cleanUpLater(() => kill(child));
  enders.set(child, end);
  return child;
}

/** Ends a program, and whatever it started. */
export const endProcess = (child: ChildProcess): void => enders.get(child)?.();
