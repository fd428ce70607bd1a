import { removeAccount } from "../accounts/account.ts";
import type { Realm } from "../realm.ts";
import { Refused } from "../refused.ts";
import { type Query, remove, type Table } from "../store.ts";
import { DAY_MS } from "./contests.ts";

const GUEST_MS = 30 * DAY_MS;
const BATCH = 500;

async function expireGuests(realm: Realm, stop: AbortSignal): Promise<void> {
  const below = realm.now() - GUEST_MS;
  const guests = await realm.store.find("account", {
    where: { role: "guest" },
    orderBy: "playedAt",
    below,
    limit: 5000,
  });
  // A guest who was made in the terminal belongs to the data folder's owner, and stays.
  for (const { id } of guests.filter((guest) => !guest.terminalOnly)) {
    if (stop.aborted) return;
    const games = await realm.store.find("game", { where: { accountId: id } });
    if (games.some(({ playedAt }) => playedAt >= below)) continue;
    await removeAccount(realm, id).catch((error: unknown) => {
      const takenByAnotherProcess = error instanceof Refused && error.kind === "signed-out";
      if (!takenByAnotherProcess) throw error;
    });
  }
}

/** Removes what a server no longer needs. Any number of processes may do so at once. */
export async function sweep(realm: Realm, stop: AbortSignal): Promise<void> {
  async function removeAll<T extends Table>(table: T, query: Query<T>): Promise<void> {
    while (!stop.aborted) {
      const old = await realm.store.find(table, { ...query, limit: BATCH });
      if (old.length === 0) return;
      await realm.store.commit(old.map(({ id }) => remove(table, id)));
    }
  }

  const now = realm.now();
  await removeAll("login", { orderBy: "expiresAt", below: now });
  await removeAll("strike", { orderBy: "expiresAt", below: now });
  await removeAll("signoff", { orderBy: "at", below: now - 3600_000 });
  await removeAll("attempt", { orderBy: "startedAt", below: now - 7 * DAY_MS });
  await expireGuests(realm, stop);
}
