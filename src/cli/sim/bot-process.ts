import { type ChildProcess, type StdioOptions, spawn, spawnSync } from "node:child_process";

/** How to start a program. */
export interface Launch {
  /** A line for the shell, or a program and its arguments, which no shell reads. */
  command: string | readonly string[];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

const HAS_GROUPS = process.platform !== "win32";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const running = new Set<ChildProcess>();

function endAll(): void {
  for (const child of running) endProcess(child);
}

function interrupt(signal: NodeJS.Signals): void {
  endAll();
  process.kill(process.pid, signal);
}

/** Signals reach only our own group, so ours have to be passed on for as long as any program runs. */
function listen(how: "on" | "off"): void {
  process[how]("exit", endAll);
  for (const signal of SIGNALS) process[how](signal, interrupt);
}

/** Starts a program in a process group of its own. Hand it to `endProcess` in the end, even if it has exited. */
export function startProcess({ command, cwd, env }: Launch, stdio: StdioOptions): ChildProcess {
  const [program = "", ...args] = typeof command === "string" ? [command] : command;
  const child = spawn(program, args, { shell: typeof command === "string", detached: HAS_GROUPS, cwd, env, stdio });
  if (running.size === 0) listen("on");
  running.add(child);
  return child;
}

/** Ends a program, and whatever it started. */
export function endProcess(child: ChildProcess): void {
  if (!running.delete(child)) return;
  if (running.size === 0) listen("off");
  for (const stream of child.stdio) stream?.destroy();
  if (!child.pid) return;
  try {
    if (HAS_GROUPS) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/T", "/F"]);
  } catch {
    // It has ended already.
  }
}
