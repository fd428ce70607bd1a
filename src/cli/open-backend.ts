import { join } from "node:path";
import type { Backend } from "../play/service/backend.ts";
import { Refused } from "../play/service/refused.ts";
import type { DamagedRow } from "../play/service/store.ts";
import { scryptHasher } from "../store/scrypt.ts";
import type { RowStore } from "../store/sql/rows.ts";

export interface DatabasePlace {
  dataDir: string;
  databaseUrl: string | null;
}

export async function openRows({ dataDir, databaseUrl }: DatabasePlace): Promise<RowStore> {
  if (databaseUrl === null) return (await import("../store/sqlite.ts")).openSqliteRows(join(dataDir, "marcel.db"));
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) throw new Refused("invalid", "cli.database-url");
  return (await import("../store/postgres.ts")).openPostgresRows(databaseUrl);
}

export async function openBackend(
  dataDir: string,
  databaseUrl: string | null,
  onDamage?: (row: DamagedRow) => void,
): Promise<Backend> {
  const store = (await import("../store/sql/record-store.ts")).recordStore(await openRows({ dataDir, databaseUrl }), {
    onDamage,
  });
  return { store, hasher: scryptHasher, hosted: false, registration: true, now: Date.now };
}
