import { localPlay } from "../../src/play/local.ts";
import type { Realm } from "../../src/play/realm.ts";
import { memoryStore } from "../../src/store/memory.ts";

/** A realm in memory, with a clock that ticks on each look and a hasher that costs nothing. */
export function testRealm(fields: Partial<Realm> = {}): Realm {
  let time = 1_800_000_000_000;
  return {
    store: memoryStore(),
    hasher: { hash: async (password) => `#${password}`, verify: async (password, hash) => hash === `#${password}` },
    hosted: false,
    registration: true,
    now: () => time++,
    ...fields,
  };
}

export const visitor = (realm: Realm) => localPlay({ realm, accountId: null });
