// npx tsx tests/package/make-fixtures.ts: stores a lived-in data folder in today's database, browser and backup formats.
// A fixture that exists is never written again, since it stands for what players already have.
import "fake-indexeddb/auto";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Database from "libsql";
import { BACKUP_VERSION } from "../../src/formats/backup/format.ts";
import { changeAccount } from "../../src/play/service/accounts/account.ts";
import { openBrowserBackend } from "../../src/store/browser-backend.ts";
import { scryptHasher } from "../../src/store/scrypt.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { livedIn } from "../files/lived-in.ts";
import { backupOf } from "../files/support.ts";
import { enrolled } from "../hosting/community.ts";
import { dumpBrowserSaves } from "./browser-saves.ts";

function keep(path: string, write: (path: string) => void): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true });
  write(path);
  console.log(`wrote ${path}`);
}

/** With what version 2 added: a short run, a lesson's code, and a group with a student. */
async function livedInToday(fields = {}) {
  const { backend, service, accountId } = await livedIn(fields);
  await service.startRun({ class: "rogue", seed: "run" });
  await service.saveLesson({ lessonId: "lose", language: "python", code: "# Ana's", revision: 0, failed: [] });
  await changeAccount(backend, accountId, () => ({ role: "host" }));
  await service.assignLessons({ groupId: await enrolled(service, "7B", "Ada Lark"), lessonIds: ["lose"] });
  return backend;
}

const folder = mkdtempSync(join(tmpdir(), "marcel-fixture-"));
const file = join(folder, "marcel.db");
const store = await openSqliteStore(file);
await livedInToday({ store, hasher: scryptHasher });
await store.close();
const { version } = new Database(file).prepare("select version from marcel_schema").get() as any;
keep(`tests/fixtures/database/version-${version}.db`, (path) => copyFileSync(file, path));
rmSync(folder, { recursive: true });

await livedInToday(await openBrowserBackend());
const saves = await dumpBrowserSaves();
keep(`tests/fixtures/browser/version-${saves.version}.json`, (path) =>
  writeFileSync(path, `${JSON.stringify(saves)}\n`),
);

const backup = await backupOf(await livedInToday());
keep(`tests/fixtures/backup/version-${BACKUP_VERSION}.json`, (path) => writeFileSync(path, backup));
