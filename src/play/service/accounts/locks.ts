import type { Backend } from "../backend.ts";
import { Refused } from "../refused.ts";
import { remove } from "../store.ts";
import type { Records } from "../tables.ts";

const MINUTE = 60_000;

/** How many tries close each kind of lock, and for how long a try counts. They are kept in the database. */
export const LOCK_RULES = {
  "login-at-browser": { most: 10, window: 10 * MINUTE },
  "login-at-address": { most: 10, window: 10 * MINUTE },
  login: { most: 100, window: 10 * MINUTE },
  address: { most: 300, window: 10 * MINUTE },
  "new-accounts": { most: 300, window: 60 * MINUTE },
} as const;

export type LockKind = keyof typeof LOCK_RULES;

export interface Lock {
  id: string;
  kind: LockKind;
  /** null for a lock on an address, and for a login that no account has, which may be a mistyped password. */
  login: string | null;
  address: string | null;
  /** When it opens by itself. */
  until: number;
}

/** The locks that are closed now, those that stay longest first. */
export async function closedLocks({ store, now }: Backend): Promise<Lock[]> {
  const counts = new Map<string, number>();
  const locks: Lock[] = [];
  for (const strike of await store.find("strike", { orderBy: "expiresAt", above: now(), descending: true })) {
    const { counter: id, login = null, address = null, expiresAt: until } = strike;
    const kind = strike.kind as LockKind | undefined;
    counts.set(id, (counts.get(id) ?? 0) + 1);
    if (kind && counts.get(id) === LOCK_RULES[kind].most) locks.push({ id, kind, login, address, until });
  }
  return locks;
}

export async function liftLock({ store }: Backend, lockId: string): Promise<void> {
  const strikes = await store.list("strike", { where: { counter: lockId } });
  if (strikes.length === 0) throw new Refused("missing", "upkeep.lock.missing");
  await store.commit(strikes.map(({ id }) => remove("strike", id)));
}

/** Whoever was just given a password, as by a host's reset, gets to try it even from an address that is locked. */
export const hasFreshPassword = ({ now }: Backend, { passwordSetAt = 0 }: Records["account"]): boolean =>
  now() - passwordSetAt < 60 * MINUTE;
