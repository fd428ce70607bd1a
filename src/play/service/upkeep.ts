import { signedIn } from "./accounts/account.ts";
import { closedLocks, liftLock } from "./accounts/locks.ts";
import type { Session } from "./backend.ts";
import { damagedRecords, setAside } from "./damage/damaged-records.ts";
import type { UpkeepService } from "./methods/upkeep.ts";

export function upkeepService(session: Session): UpkeepService {
  const { backend } = session;

  /** Whose records the caller may look after. null is everyone's. */
  async function owner(): Promise<string | null> {
    const { id, role } = await signedIn(session);
    return role === "host" ? null : id;
  }

  return {
    locks: () => closedLocks(backend),
    liftLock: ({ lockId }) => liftLock(backend, lockId).then(() => null),
    damagedRecords: async () => damagedRecords(backend, await owner()),
    setAside: async (record) => setAside(backend, record, await owner()).then(() => null),
  };
}
