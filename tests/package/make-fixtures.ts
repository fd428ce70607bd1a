// npx tsx tests/package/make-fixtures.ts: stores a lived-in data folder in today's database, browser and backup formats.
// A fixture that exists is never written again, since it stands for what players already have.
import "fake-indexeddb/auto";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openDB } from "idb";
import Database from "libsql";
import { BACKUP_VERSION } from "../../src/formats/backup/format.ts";
import { openBrowserRealm } from "../../src/store/browser-realm.ts";
import { scryptHasher } from "../../src/store/scrypt.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { livedIn } from "../files/lived-in.ts";
import { backupOf } from "../files/support.ts";

function keep(path: string, write: (path: string) => void): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true });
  write(path);
  console.log(`wrote ${path}`);
}

const folder = mkdtempSync(join(tmpdir(), "marcel-fixture-"));
const file = join(folder, "marcel.db");
const store = await openSqliteStore(file);
await livedIn({ store, hasher: scryptHasher });
await store.close();
const { version } = new Database(file).prepare("select version from marcel_schema").get() as any;
keep(`tests/fixtures/database/version-${version}.db`, (path) => copyFileSync(file, path));
rmSync(folder, { recursive: true });

await livedIn(await openBrowserRealm());
const database = await openDB("wings-of-marcel");
const tables = [];
for (const table of database.objectStoreNames) {
  const rows = database.transaction(table).store;
  const indexes = [...rows.indexNames].map((name) => ({
    name,
    keyPath: rows.index(name).keyPath,
    unique: rows.index(name).unique,
  }));
  tables.push({ table, keyPath: rows.keyPath, indexes, records: await rows.getAll() });
}
const dump = JSON.stringify({ name: database.name, version: database.version, tables });
keep(`tests/fixtures/browser/version-${database.version}.json`, (path) => writeFileSync(path, `${dump}\n`));

const backup = await backupOf((await livedIn()).realm);
keep(`tests/fixtures/backup/version-${BACKUP_VERSION}.json`, (path) => writeFileSync(path, backup));
