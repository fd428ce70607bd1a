import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { tempDir } from "../support/marcel.ts";

// Each test adds to a table before anything is derived from it, as an edit of the source would.
beforeEach(() => void vi.resetModules());

describe("a field added in one place", () => {
  it("to a command is checked by the rules, and by the server", async () => {
    const { RPG_COMMANDS } = await import("../../src/rpg/commands.ts");
    Object.assign(RPG_COMMANDS.move.fields, { gait: { optional: ["walk", "creep"] } });
    const { checkRequest } = await import("../../src/server/requests.ts");
    const { rpgContent, rpgGame } = await import("../../src/index.ts");
    const game = rpgGame(rpgContent);
    const hero = { name: null, class: "mage", level: 1, experience: 0 };
    const state = game.create({ mode: "classic", seed: "", hero, map: ["PNF"] });
    const sent = (gait: string) => ({ gameId: "g", turn: 0, command: { type: "move", direction: "east", gait } });

    expect(checkRequest("send", sent("creep"))).toEqual(sent("creep"));
    expect(() => checkRequest("send", sent("fly"))).toThrow("bad-field");
    expect(game.apply(state, sent("fly").command as any)).toEqual({ ok: false, refusal: { type: "malformed" } });
    expect(game.apply(state, sent("creep").command as any).ok).toBe(true);
  });

  it("to the settings reaches the server, and comes back from a player's backup with all the others", async () => {
    const { SETTINGS } = await import("../../src/play/service/settings.ts");
    Object.assign(SETTINGS, { volume: { initial: 5, shape: (z: any) => z.int().max(10) } });
    const { checkRequest } = await import("../../src/server/requests.ts");
    const { testBackend, visitor } = await import("../support/backend.ts");
    const chosen = { volume: 9, watchable: true, sound: false, palette: "colour-blind" };
    expect(() => checkRequest("saveSettings", { volume: 11 })).toThrow("bad-field");

    const [here, there] = [visitor(testBackend({ hosted: true })), visitor(testBackend({ hosted: true }))];
    await Promise.all([here.playAsGuest(), there.playAsGuest()]);
    await here.saveSettings(checkRequest("saveSettings", chosen));
    await there.addFile({ name: "mine.json", file: Buffer.from((await here.downloadData()).file).toString("base64") });
    expect(await there.settings()).toMatchObject(chosen);
  });

  it("fails tsc wherever it would be lost", { tags: "slow" }, () => {
    const folder = tempDir();
    for (const name of ["src", "tsconfig.json", "package.json"]) cpSync(name, join(folder, name), { recursive: true });
    for (const name of ["node_modules", "content", "locales"]) symlinkSync(resolve(name), join(folder, name));
    function addAfter(file: string, opening: string, line: string) {
      const source = readFileSync(join(folder, "src", file), "utf8");
      expect(source).toContain(opening);
      writeFileSync(join(folder, "src", file), source.replace(opening, `${opening} ${line}`));
    }
    addAfter("rpg/setup.ts", "interface CampaignProgress {", "omens?: string[];");
    addAfter("play/service/shapes.ts", "interface HistoryEntry {", "weather?: string;");
    addAfter("play/service/methods/heroes.ts", "HERO_METHODS = {", 'nap: { access: "host", result: returns<null>() },');
    addAfter("wings/commands.ts", "wait: { fields: {", 'ticks: "count"');

    const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], {
      cwd: folder,
      encoding: "utf8",
    });
    expect(stdout).toMatch(/record-parts\.ts.*refuse or drop a field/);
    expect(stdout).toMatch(/tables\/games\.ts.*refuse or drop a field/);
    expect(stdout).toMatch(/accounts\/heroes\.ts.*'nap'/);
    expect(stdout).toMatch(/'ticks' is missing/);
  });
});

it("a table added in one place is stored, backed up, merged and removed with its account", async () => {
  const { TABLE_NAMES, TABLES } = await import("../../src/play/service/tables.ts");
  const badge = {
    since: 2,
    columns: { accountId: "text" },
    shape: (z: any) => z.object({ ...z.owned, rank: z.amount }),
    merge: (mine: any, theirs: any) => ({ ...mine, rank: Math.max(mine.rank, theirs.rank) }),
    adopt: (record: any, { accountId }: any) => ({ ...record, id: accountId }),
  };
  Object.assign(TABLES, { badge });
  TABLE_NAMES.push("badge" as any);
  const { openSqliteStore } = await import("../../src/store/sqlite.ts");
  const { testBackend, visitor } = await import("../support/backend.ts");
  const path = join(tempDir(), "marcel.db");
  cpSync("tests/fixtures/database/version-1.db", path);
  const store: any = await openSqliteStore(path);

  async function guestWithBadge(rank: number) {
    const service = visitor(testBackend({ hosted: true, store }));
    const { id } = await service.playAsGuest();
    await store.commit([{ type: "put", table: "badge", record: { id, revision: 1, accountId: id, rank } }]);
    return { id, service };
  }
  const [ana, bogdan] = [await guestWithBadge(7), await guestWithBadge(2)];
  const file = Buffer.from((await ana.service.downloadData()).file).toString("base64");
  await bogdan.service.addFile({ name: "ana.json", file });
  await ana.service.deleteAccount({ password: "" });
  expect(await store.find("badge")).toEqual([{ id: bogdan.id, revision: 2, accountId: bogdan.id, rank: 7 }]);
  await store.close();
});

it("an upgraded database has the tables and indexes of a new one", async () => {
  const { openSqliteStore } = await import("../../src/store/sqlite.ts");
  const { default: Database } = await import("libsql");
  async function schemaOf(path: string) {
    await (await openSqliteStore(path)).close();
    const database = new Database(path);
    return database.prepare("select name, sql from sqlite_master order by name").all();
  }
  const old = join(tempDir(), "marcel.db");
  cpSync("tests/fixtures/database/version-1.db", old);
  expect(await schemaOf(old)).toEqual(await schemaOf(join(tempDir(), "marcel.db")));
});

it("the service and its client load zod only when they have something to check", async () => {
  const entryPoints = ["src/play/service/local.ts", "src/play/client/remote.ts", "src/store/indexed-db.ts"];
  const { metafile } = await build({ entryPoints, bundle: true, write: false, metafile: true, outdir: "unused" });
  const loaded = new Set(entryPoints);
  for (const file of loaded) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? []) if (kind !== "dynamic-import") loaded.add(path);
  }
  expect(loaded).toContain("src/play/service/tables/accounts.ts");
  expect([...loaded].filter((file) => file.includes("node_modules/zod"))).toEqual([]);
});
