import "fake-indexeddb/auto";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openDB } from "idb";
import { expect, it } from "vitest";
import { fromBase64 } from "../../src/play/base64.ts";
import type { Realm } from "../../src/play/realm.ts";
import { TABLE_NAMES } from "../../src/play/store.ts";
import { readReplay } from "../../src/replay/read.ts";
import { openBrowserRealm } from "../../src/store/browser-realm.ts";
import { scryptHasher } from "../../src/store/scrypt.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { tempDir } from "../support/marcel.ts";
import { testRealm, visitor } from "../support/realm.ts";

/** Finds all that tests/package/make-fixtures.ts left, and plays on from it. */
async function expectWhole(realm: Realm): Promise<void> {
  const play = visitor(realm);
  const profile = await play.signIn({ login: "marcel@example.org", password: "acorn-path" });
  expect(profile).toMatchObject({ mapsCompleted: 16, settings: { palette: "colour-blind", keys: { north: ["z"] } } });
  expect((await play.welcome()).accounts).toHaveLength(3);
  expect(await play.shelf()).toHaveLength(2);

  const open = profile.heroes.flatMap((hero) => hero.openMap ?? []);
  const maps = await Promise.all(open.map(({ gameId }) => play.openMap({ gameId })));
  expect(maps.map(({ mode, view, packId }) => [mode, view.phase, packId !== null]).sort()).toEqual([
    ["campaign", "map", true],
    ["classic", "duel", false],
  ]);
  for (const map of maps) {
    const command = map.view.phase === "duel" ? ({ type: "attack" } as const) : ({ type: "explore" } as const);
    expect(await play.send({ ...map, command })).toMatchObject({ type: "played" });
  }

  const flight = (await realm.store.find("game")).find((game) => game.kind === "wings")!;
  expect(await play.saveFlight({ gameId: flight.id, turn: 1, commands: [{ type: "wait" }] })).toMatchObject({
    turn: 2,
  });
  const [entry] = await play.history();
  expect(readReplay(fromBase64((await play.replay(entry!)).file)).errors).toEqual([]);
  for (const table of TABLE_NAMES) await realm.store.find(table);
  await realm.store.close();
}

it.each(readdirSync("tests/fixtures/database"))("opens the database %s whole", async (file) => {
  const path = join(tempDir(), "marcel.db");
  copyFileSync(`tests/fixtures/database/${file}`, path);
  await expectWhole(testRealm({ store: await openSqliteStore(path), hasher: scryptHasher }));
});

it.each(readdirSync("tests/fixtures/browser"))("opens the browser's saves %s whole", async (file) => {
  const { name, version, tables } = JSON.parse(readFileSync(`tests/fixtures/browser/${file}`, "utf8"));
  globalThis.indexedDB = new IDBFactory();
  const database = await openDB(name, version, {
    upgrade(fresh) {
      for (const { table, keyPath, indexes, records } of tables) {
        const rows = fresh.createObjectStore(table, { keyPath });
        for (const index of indexes) rows.createIndex(index.name, index.keyPath, { unique: index.unique });
        for (const record of records) rows.add(record);
      }
    },
  });
  database.close();
  await expectWhole(await openBrowserRealm());
});
