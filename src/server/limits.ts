import { createHash, randomUUID } from "node:crypto";
import type { Realm } from "../play/realm.ts";
import { Refused } from "../play/refused.ts";
import { add, remove } from "../play/store.ts";

const MINUTE = 60_000;

/** Counted by each process. An address may be a whole school. */
export const TRAFFIC = {
  requestsPerAddressPerMinute: 6000,
  messagesPerSocketPerSecond: 300,
  socketsPerAddress: 500,
  /** Moves of one socket that wait for their commit. */
  waitingPerSocket: 32,
  requestBytes: 1 << 20,
  flightBytes: 16 << 20,
  fileBytes: 32 << 20,
  /** Unread answers, past which a socket is dropped. */
  backlogBytes: 4 << 20,
} as const;

/** Counted in the database, so that they hold across processes and restarts. */
const COUNTERS = {
  guessesAtLoginFromAddress: { most: 10, window: 10 * MINUTE },
  guessesAtLogin: { most: 100, window: 10 * MINUTE },
  guessesFromAddress: { most: 300, window: 10 * MINUTE },
  accountsFromAddress: { most: 300, window: 60 * MINUTE },
} as const;

type Count = [counter: keyof typeof COUNTERS, ...who: string[]];

/**
 * Counts one try, or refuses it when a counter is full. The try is written before it is judged, so that tries sent
 * together cannot all slip under the limit. The returned function takes it back.
 */
export async function countTry({ store, now }: Realm, counts: Count[]): Promise<() => Promise<void>> {
  const strikes = counts.map((count) => ({
    id: randomUUID(),
    // Hashed, since people type passwords into the login field.
    counter: createHash("sha256").update(JSON.stringify(count)).digest("base64url"),
    expiresAt: now() + COUNTERS[count[0]].window,
    most: COUNTERS[count[0]].most,
  }));

  async function refuseIfFull(own: number): Promise<void> {
    for (const { counter, most } of strikes) {
      const query = { where: { counter }, orderBy: "expiresAt", above: now(), descending: true } as const;
      const [blocking] = await store.find("strike", { ...query, offset: most + own - 1, limit: 1 });
      if (!blocking) continue;
      const minutes = Math.ceil((blocking.expiresAt - now()) / MINUTE);
      throw new Refused("too-many", "hosting.request.too-many-tries", { minutes });
    }
  }

  const takeBack = (): Promise<void> => store.commit(strikes.map(({ id }) => remove("strike", id)));
  await refuseIfFull(0);
  await store.commit(strikes.map(({ id, counter, expiresAt }) => add("strike", { id, counter, expiresAt })));
  try {
    await refuseIfFull(1);
  } catch (error) {
    await takeBack();
    throw error;
  }
  return takeBack;
}
