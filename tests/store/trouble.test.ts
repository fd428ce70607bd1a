import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, it } from "vitest";
import { add } from "../../src/play/service/store.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { marcel, tempDir } from "../support/marcel.ts";

async function savedDatabase() {
  const dataDir = tempDir();
  const path = join(dataDir, "marcel.db");
  const store = await openSqliteStore(path);
  await store.commit([add("note", { id: "kept", value: 1 })]);
  await store.close();
  return { dataDir, path };
}

function alter(path: string, statement: string) {
  const database = new Database(path);
  database.exec(statement);
  database.close();
}

it.each([
  ["is no database", (path: string) => writeFileSync(path, "Dear diary".repeat(100)), "is damaged"],
  ["is cut short", (path: string) => writeFileSync(path, readFileSync(path).subarray(0, 9000)), "is damaged"],
  ["lacks a table", (path: string) => alter(path, "drop table marcel_hero"), "is damaged"],
  ["lacks its version", (path: string) => alter(path, "drop table marcel_schema"), "is damaged"],
  ["is newer", (path: string) => alter(path, "update marcel_schema set version = 99"), "from a newer"],
])("reports a database that %s, and leaves it as it is", async (_name, spoil, message) => {
  const { dataDir, path } = await savedDatabase();
  spoil(path);
  const before = readFileSync(path);
  const { code, stderr } = await marcel(["accounts"], { dataDir });
  expect(code).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).toContain(path);
  expect(readFileSync(path).equals(before)).toBe(true);
});

it("says so when the data folder is a file", async () => {
  const { path } = await savedDatabase();
  expect(await marcel(["accounts"], { dataDir: path })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("can't be opened"),
  });
});

it("keeps the database from other users of the machine", async () => {
  expect(statSync((await savedDatabase()).path).mode & 0o077).toBe(0);
});

it("sets one database up when several copies start together", async () => {
  const dataDir = tempDir();
  const runs = await Promise.all(Array.from({ length: 5 }, () => marcel(["accounts", "--json"], { dataDir })));
  expect(runs.map(({ stdout, stderr }) => stdout + stderr)).toEqual(Array(5).fill("[]\n"));
});
