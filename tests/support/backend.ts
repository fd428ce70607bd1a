import type { Backend } from "../../src/play/service/backend.ts";
import { localService } from "../../src/play/service/local.ts";
import { memoryStore } from "../../src/store/memory.ts";

/** A realm in memory, with a clock that ticks on each look and a hasher that costs nothing. */
export function testBackend(fields: Partial<Backend> = {}): Backend {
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

export const visitor = (backend: Backend) => localService({ backend, accountId: null });
