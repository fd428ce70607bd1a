import { setTimeout as sleep } from "node:timers/promises";
import { sweep } from "../play/community/sweep.ts";
import type { Realm } from "../play/realm.ts";
import type { Sockets } from "./sockets.ts";
import type { Spectators } from "./spectators.ts";

/** A sign-off is looked for this far back, in case the clock that dated it is behind ours. */
const SIGN_OFF_WINDOW_MS = 30_000;

/** Starts what a server does unasked. The returned function stops it, and waits for the work in hand. */
export function startChores(
  { realm, sockets, spectators }: { realm: Realm; sockets: Sockets; spectators: Spectators },
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController();
  let heeded = new Set<string>();

  // Read from a table, since a command run beside a server on SQLite has no other way to reach it.
  async function heedSignOffs(): Promise<void> {
    const recent = await realm.store.find("signoff", { orderBy: "at", above: realm.now() - SIGN_OFF_WINDOW_MS });
    for (const { id, account } of recent) if (!heeded.has(id)) await sockets.recheck(account);
    heeded = new Set(recent.map(({ id }) => id));
  }

  async function every(ms: number, chore: () => Promise<void>): Promise<void> {
    while (!stop.signal.aborted) {
      await chore().catch(onError);
      await sleep(ms, null, { signal: stop.signal }).catch(() => null);
    }
  }

  const running = [
    every(500, heedSignOffs),
    every(1000, spectators.look),
    every(1000, sockets.makeRound),
    every(600_000, () => sweep(realm, stop.signal)),
  ];
  return async () => {
    stop.abort();
    await Promise.all(running);
  };
}
