import { join } from "node:path";
import type { Realm } from "../play/realm.ts";
import { Refused } from "../play/refused.ts";
import type { Store } from "../play/store.ts";
import { scryptHasher } from "../store/scrypt.ts";

async function openStore(dataDir: string, databaseUrl: string | null): Promise<Store> {
  if (databaseUrl === null) return (await import("../store/sqlite.ts")).openSqliteStore(join(dataDir, "marcel.db"));
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) throw new Refused("invalid", "cli.database-url");
  return (await import("../store/postgres.ts")).openPostgresStore(databaseUrl);
}

export async function openRealm(dataDir: string, databaseUrl: string | null): Promise<Realm> {
  const store = await openStore(dataDir, databaseUrl);
  return { store, hasher: scryptHasher, hosted: false, registration: true, now: Date.now };
}
