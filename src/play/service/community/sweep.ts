import { removeAccount } from "../accounts/account.ts";
import type { Backend } from "../backend.ts";
import { Refused } from "../refused.ts";
import { type Query, remove } from "../store.ts";
import type { TableName } from "../tables.ts";
import { DAY_MS, WEEK_MS } from "./contests.ts";

const GUEST_MS = 30 * DAY_MS;
const BATCH = 500;

async function expireGuests(backend: Backend, stop: AbortSignal): Promise<void> {
  const below = backend.now() - GUEST_MS;
  const guests = await backend.store.find("account", {
    where: { role: "guest" },
    orderBy: "playedAt",
    below,
    limit: 5000,
  });
  // A guest who was made in the terminal belongs to the data folder's owner, and stays.
  for (const { id } of guests.filter((guest) => !guest.terminalOnly)) {
    if (stop.aborted) return;
    const games = await backend.store.find("game", { where: { accountId: id } });
    if (games.some(({ playedAt }) => playedAt >= below)) continue;
    await removeAccount(backend, id).catch((error: unknown) => {
      const takenByAnotherProcess = error instanceof Refused && error.kind === "signed-out";
      if (!takenByAnotherProcess) throw error;
    });
  }
}

/** Those of a pack or a replay whose commit never came, as when the server was killed. */
async function removeStrayPieces({ store, now }: Backend): Promise<void> {
  for (const { id } of await store.list("piece", { orderBy: "writtenAt", below: now() - DAY_MS })) {
    const [, table, ownerId] = /^\S+ (\S+) (.*)$/.exec(id) as unknown as [string, "pack" | "replay", string];
    if ((await store.list(table, { where: { id: ownerId } })).length === 0) await store.commit([remove("piece", id)]);
  }
}

/** Removes what a server no longer needs. Any number of processes may do so at once. */
export async function sweep(backend: Backend, stop: AbortSignal): Promise<void> {
  async function removeAll<T extends TableName>(table: T, query: Query<T>): Promise<void> {
    while (!stop.aborted) {
      const old = await backend.store.list(table, { ...query, limit: BATCH });
      if (old.length === 0) return;
      await backend.store.commit(old.map(({ id }) => remove(table, id)));
    }
  }

  const now = backend.now();
  await removeAll("login", { orderBy: "expiresAt", below: now });
  await removeAll("browser", { orderBy: "expiresAt", below: now });
  await removeAll("strike", { orderBy: "expiresAt", below: now });
  await removeAll("signoff", { orderBy: "at", below: now - 3600_000 });
  await removeAll("attempt", { orderBy: "startedAt", below: now - 2 * WEEK_MS });
  await removeStrayPieces(backend);
  await expireGuests(backend, stop);
}
