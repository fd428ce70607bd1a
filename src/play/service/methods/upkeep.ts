import type { Lock } from "../accounts/locks.ts";
import type { DamagedRecord } from "../damage/damaged-records.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const UPKEEP_METHODS = {
  /** The logins and addresses that have had too many tries. */
  locks: { access: "host", repeatable: true, result: returns<Lock[]>() },
  liftLock: { access: "host", logged: true, request: (z) => z.strictObject({ lockId: z.id }), result: returns<null>() },
  /** A host gets everyone's, which takes reading the whole database. Anyone else gets their own. */
  damagedRecords: { access: "signed-in", repeatable: true, result: returns<DamagedRecord[]>() },
  /** Takes one of those out of the game. Its bytes stay in the database, and in backups. */
  setAside: {
    access: "signed-in",
    logged: true,
    work: "heavy",
    request: (z) => z.strictObject({ table: z.id, id: z.id }),
    result: returns<null>(),
  },
} satisfies MethodTable;

export type UpkeepService = ServiceOf<typeof UPKEEP_METHODS>;
