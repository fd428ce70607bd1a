import { createHash, randomUUID } from "node:crypto";
import { hasFreshPassword, LOCK_RULES, type LockKind } from "../play/service/accounts/locks.ts";
import type { Backend } from "../play/service/backend.ts";
import type { AccountRecord } from "../play/service/records.ts";
import { Refused } from "../play/service/refused.ts";
import { add, remove } from "../play/service/store.ts";
import { isKnownBrowser } from "./browsers.ts";

/** One counter that a try adds to. `login` and `address` are what a host is shown. */
export interface Counter {
  kind: LockKind;
  /** What tells it from others of its kind. */
  key: string[];
  login?: string;
  address?: string;
}

/** A try at a password: the login name as typed, and its account if there is one. */
export interface Guess {
  loginKey: string;
  account: AccountRecord | null;
}

export async function countersFor(
  backend: Backend,
  { loginKey, account }: Guess,
  { address, browserToken }: { address: string; browserToken: string | undefined },
): Promise<Counter[]> {
  // Guesses are counted by password, so a reset also lets in a student who is locked out.
  const [who, login] = [`${loginKey} ${account?.passwordHash}`, account?.login];
  // A browser that has given this password before answers for its own tries alone.
  if (account && browserToken && (await isKnownBrowser(backend, browserToken, account))) {
    return [{ kind: "login-at-browser", key: [who, browserToken], login }];
  }
  return [
    { kind: "login-at-address", key: [who, address], login, address },
    { kind: "login", key: [who], login },
    ...(account && hasFreshPassword(backend, account) ? [] : [{ kind: "address" as const, key: [address], address }]),
  ];
}

/**
 * Counts one try, or refuses it when a counter is full. The try is written before it is judged, so that tries sent
 * together cannot all slip under the limit. The returned function takes it back.
 */
export async function countTry({ store, now }: Backend, counters: Counter[]): Promise<() => Promise<void>> {
  const strikes = counters.map(({ key, ...shown }) => ({
    ...shown,
    id: randomUUID(),
    // Hashed, since people type passwords into the login field.
    counter: createHash("sha256")
      .update(JSON.stringify([shown.kind, key]))
      .digest("hex")
      .slice(0, 20),
    expiresAt: now() + LOCK_RULES[shown.kind].window,
  }));

  async function refuseIfFull(own: number): Promise<void> {
    for (const { counter, kind } of strikes) {
      const query = { where: { counter }, orderBy: "expiresAt", above: now(), descending: true } as const;
      const [blocking] = await store.find("strike", { ...query, offset: LOCK_RULES[kind].most + own - 1, limit: 1 });
      if (!blocking) continue;
      const minutes = Math.ceil((blocking.expiresAt - now()) / 60_000);
      throw new Refused("too-many", "hosting.request.too-many-tries", { minutes });
    }
  }

  const takeBack = (): Promise<void> => store.commit(strikes.map(({ id }) => remove("strike", id)));
  await refuseIfFull(0);
  await store.commit(strikes.map((strike) => add("strike", strike)));
  try {
    await refuseIfFull(1);
  } catch (error) {
    await takeBack();
    throw error;
  }
  return takeBack;
}

export const isWrongPassword = (error: unknown): boolean =>
  error instanceof Refused && (error.key === "play.sign-in.wrong" || error.key === "play.password.wrong");
