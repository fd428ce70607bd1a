import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "../play/service/backend.ts";
import { sweep } from "../play/service/community/sweep.ts";
import type { Sockets } from "./sockets.ts";
import type { Spectators } from "./spectators.ts";

/** A sign-off is looked for this far back, in case the clock that dated it is behind ours. */
const SIGN_OFF_WINDOW_MS = 30_000;

/** Starts a server's periodic tasks. The returned function stops them, and waits for any that is running. */
export function startBackgroundTasks(
  { backend, sockets, spectators }: { backend: Backend; sockets: Sockets; spectators: Spectators },
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController();
  let applied = new Set<string>();

  // Read from a table, since a command run beside a server on SQLite has no other way to reach it.
  async function applySignOffs(): Promise<void> {
    const recent = await backend.store.find("signoff", { orderBy: "at", above: backend.now() - SIGN_OFF_WINDOW_MS });
    for (const { id, account } of recent) if (!applied.has(id)) await sockets.recheck(account);
    applied = new Set(recent.map(({ id }) => id));
  }

  async function every(ms: number, task: () => Promise<void>): Promise<void> {
    while (!stop.signal.aborted) {
      await task().catch(onError);
      await sleep(ms, null, { signal: stop.signal }).catch(() => null);
    }
  }

  const running = [
    every(500, applySignOffs),
    every(1000, spectators.refreshAll),
    every(1000, sockets.checkDue),
    every(600_000, () => sweep(backend, stop.signal)),
  ];
  return async () => {
    stop.abort();
    await Promise.all(running);
  };
}
