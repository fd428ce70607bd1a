import "fake-indexeddb/auto";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { Backend } from "../../src/play/service/backend.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { TABLE_NAMES } from "../../src/play/service/tables.ts";
import { readReplay } from "../../src/replay/read.ts";
import { openBrowserBackend } from "../../src/store/browser-backend.ts";
import { scryptHasher } from "../../src/store/scrypt.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { restoring } from "../files/support.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { tempDir } from "../support/marcel.ts";
import { loadBrowserSaves } from "./browser-saves.ts";

/** Finds all that tests/package/make-fixtures.ts left, and plays on from it. */
async function expectWhole(backend: Backend, file: string): Promise<void> {
  const service = visitor(backend);
  const profile = await service.signIn({ login: "marcel@example.org", password: "acorn-path" });
  expect(profile).toMatchObject({ mapsCompleted: 16, settings: { palette: "colour-blind", keys: { north: ["z"] } } });
  const isFirst = file.startsWith("version-1.");
  expect((await service.welcome()).accounts).toHaveLength(isFirst ? 3 : 4);
  if (!isFirst) {
    const run = await service.continueRun({ gameId: profile.openRuns[0]!.gameId });
    expect(run).toMatchObject({ mode: "run", edition: 2, view: { hero: { class: "rogue" } } });
    expect((await service.lessons()).works).toMatchObject([{ lessonId: "lose", passedCode: "# Ana's" }]);
    expect(await service.groups()).toMatchObject([{ name: "7B" }]);
    expect(await backend.store.find("student")).toMatchObject([{ name: "Ada Lark" }]);
  }
  expect(await service.shelf()).toHaveLength(2);

  const open = profile.heroes.flatMap((hero) => hero.openMap ?? []);
  const maps = await Promise.all(open.map(({ gameId }) => service.openMap({ gameId })));
  expect(maps.map(({ mode, view, packId }) => [mode, view.phase, packId !== null]).sort()).toEqual([
    ["campaign", "map", true],
    ["classic", "duel", false],
  ]);
  for (const map of maps) {
    const command = map.view.phase === "duel" ? ({ type: "attack" } as const) : ({ type: "explore" } as const);
    expect(await service.send({ ...map, command })).toMatchObject({ type: "played" });
  }

  const flight = (await backend.store.find("game")).find((game) => game.kind === "wings")!;
  expect(await service.saveFlight({ gameId: flight.id, turn: 1, commands: [{ type: "wait" }] })).toMatchObject({
    turn: 2,
  });
  const [entry] = await service.history();
  expect(readReplay(fromBase64((await service.replay(entry!)).file)).errors).toEqual([]);
  for (const table of TABLE_NAMES) await backend.store.find(table);
  await backend.store.close();
}

it.each(readdirSync("tests/fixtures/database"))("opens the database %s whole", async (file) => {
  const path = join(tempDir(), "marcel.db");
  copyFileSync(`tests/fixtures/database/${file}`, path);
  await expectWhole(testBackend({ store: await openSqliteStore(path), hasher: scryptHasher }), file);
});

it.each(readdirSync("tests/fixtures/browser"))("opens the browser's saves %s whole", async (file) => {
  await loadBrowserSaves(JSON.parse(readFileSync(`tests/fixtures/browser/${file}`, "utf8")));
  await expectWhole(await openBrowserBackend(), file);
});

it.each(readdirSync("tests/fixtures/backup"))("restores the backup %s whole", async (file) => {
  const backend = testBackend();
  const report = await restoring(backend, readFileSync(`tests/fixtures/backup/${file}`));
  expect(report).toMatchObject({ errors: [], warnings: [] });
  await expectWhole(backend, file);
});
