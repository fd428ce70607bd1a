import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { importBackup } from "../../src/play/files/backup/import.ts";
import { add, update } from "../../src/play/service/store.ts";
import { TABLE_NAMES, TABLES } from "../../src/play/service/tables.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { livedIn } from "./lived-in.ts";
import { backupOf, bytesOf, codes, contents, pathOf, places, restoring, send, winMap } from "./support.ts";

const marcel = { login: "marcel@example.org", password: "acorn-path" };

describe("a backup of everything", () => {
  it("restores every table, and a half-fought duel goes on as it would have", async () => {
    const { backend, service, duel } = await livedIn();
    await backend.store.commit([add("login", { id: "token", accountId: "a", stamp: "", expiresAt: 1 })]);
    const before = await contents(backend.store);
    const released = TABLE_NAMES.filter((table) => TABLES[table].since === 1 && !TABLES[table].temporary);
    expect(released.filter((table) => before[table].length === 0)).toEqual([]);
    const fresh = testBackend();
    expect(await restoring(fresh, await backupOf(backend))).toMatchObject({ errors: [], warnings: [] });
    expect(await contents(fresh.store)).toEqual({ ...before, login: [] });

    const there = visitor(fresh);
    await there.signIn(marcel);
    const resumed = await there.openMap({ gameId: duel.gameId });
    expect([resumed.view.phase, resumed.view]).toEqual(["duel", duel.view]);
    expect((await send(there, resumed, { type: "attack" })).view).toEqual(
      (await send(service, duel, { type: "attack" })).view,
    );
  });

  it("makes no duplicates and rolls nothing back when it comes again later", async () => {
    const { backend, service, duel, heroes } = await livedIn();
    const old = await backupOf(backend);
    await send(service, duel, { type: "attack" });
    await winMap(service, heroes[0].id);
    await service.changePassword({ current: "acorn-path", next: "new" });
    const before = await contents(backend.store);
    const { value } = await restoring(backend, old);
    expect(await contents(backend.store)).toEqual(before);
    expect(Object.values<any>(value).filter(({ added, updated }) => added + updated > 0)).toEqual([]);
  });

  it("brings an older copy up to date", async () => {
    const { backend, service, duel, heroes } = await livedIn();
    const copy = testBackend();
    await restoring(copy, await backupOf(backend));
    await send(service, duel, { type: "attack" });
    await winMap(service, heroes[0].id);
    await restoring(copy, await backupOf(backend));
    const there = visitor(copy);
    expect(await there.signIn(marcel)).toEqual(await service.profile());
    expect((await there.openMap({ gameId: duel.gameId })).view).toEqual(duel.view);
  });

  it("numbers a login that another account has", async () => {
    const other = testBackend();
    await visitor(other).register({ login: "Marcel@example.org", password: "mine" });
    const { warnings } = await restoring(other, await backupOf((await livedIn()).backend));
    expect(codes(warnings)).toEqual(["files.backup.login"]);
    expect((await visitor(other).signIn({ ...marcel, login: "marcel@example.org-2" })).heroes).toHaveLength(3);
  });

  it("opens after any re-saving, in pieces of any size", async () => {
    const { backend } = await livedIn();
    const text = await backupOf(backend);
    const { backup, records, ...rest } = JSON.parse(text);
    for (const form of [
      Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
      JSON.stringify({ records: records.toReversed(), ...rest, backup }, null, 4),
      `// "mine" [\n${text.replace('{"table"', '/* } */ {/**/"table"').replace("\n]}", ",\n]}")}`,
    ]) {
      const [bytes, fresh] = [bytesOf(form), testBackend()];
      const pieces = () =>
        Array.from({ length: Math.ceil(bytes.length / 77) }, (_, at) => bytes.subarray(at * 77, at * 77 + 77));
      expect(
        (
          await importBackup(
            async () => fresh,
            pieces,
            () => {},
          )
        ).errors,
      ).toEqual([]);
      expect(await contents(fresh.store)).toEqual(await contents(backend.store));
    }
  });

  it.each<[string, (text: string) => string]>([
    ["files.json.cut-short", (text) => text.slice(0, text.lastIndexOf("\n{"))],
    ["files.newer", (text) => text.replace(/"backup":\d+/, '"backup":99')],
    ["files.backup.table", (text) => text.replace('"table":"note"', '"table":"login"')],
    ["files.backup.twice", (text) => text.replace(/\n\{"table":"hero".*/, "$&$&")],
    ["files.json.symbol", (text) => text.replace('"hidden":false', '"hidden":no')],
  ])("is refused with %s and a place, and nothing is stored", async (code, spoil) => {
    const fresh = testBackend();
    const { errors } = await restoring(fresh, spoil(await backupOf((await livedIn()).backend)));
    expect(places(errors)[0]).toMatch(new RegExp(`^\\d+:\\d+ ${code}$`));
    expect(await contents(fresh.store)).toEqual(await contents(testBackend().store));
  });

  it.each<[string, (text: string) => string]>([
    ["files.backup.record", (text) => text.replace(/("table":"hero".*"class":)"mage"/, '$1"bard"')],
    ["files.backup.orphan", (text) => text.replace(/\n\{"table":"account".*"zoe@.*/, "")],
  ])("warns of %s with a place, and restores the rest", async (code, spoil) => {
    const fresh = testBackend();
    const { errors, warnings } = await restoring(fresh, spoil(await backupOf((await livedIn()).backend)));
    expect([errors, places(warnings)[0]]).toEqual([[], expect.stringMatching(`^\\d+:\\d+ ${code}$`)]);
    expect(await visitor(fresh).signIn(marcel)).toMatchObject({ login: marcel.login });
  });

  it("stores nothing if the file changes between its two readings", async () => {
    const text = await backupOf((await livedIn()).backend);
    const [versions, fresh] = [[text, text.slice(0, -200)], testBackend()];
    await expect(
      importBackup(
        async () => fresh,
        () => [bytesOf(versions.shift())],
        () => {},
      ),
    ).rejects.toThrow("files.backup.changed");
    expect(await fresh.store.find("account")).toEqual([]);
  });

  it("is not lost to one damaged save", async () => {
    const { backend, duel } = await livedIn();
    const game = (await backend.store.get("game", duel.gameId))!;
    await backend.store.commit([update("game", game, { packId: null, snapshot: null as any })]);
    const { value, warnings } = await restoring(testBackend(), await backupOf(backend));
    expect([value.accounts.added, codes(warnings)]).toEqual([3, ["files.backup.damaged-game"]]);
  });

  it("of version 1 still opens, on its duel, its campaign and its flight", async () => {
    const fresh = testBackend();
    expect(await restoring(fresh, readFileSync(pathOf("fixtures/backup/version-1.json")))).toMatchObject({
      errors: [],
      warnings: [],
    });
    const service = visitor(fresh);
    const maps = (await service.signIn(marcel)).heroes.flatMap(({ openMap }) =>
      openMap ? service.openMap(openMap) : [],
    );
    expect((await Promise.all(maps)).map(({ mode, view }) => `${mode} ${view.phase}`).sort()).toEqual([
      "campaign map",
      "classic duel",
    ]);
    const flight = (await fresh.store.find("game")).find(({ kind }) => kind === "wings")!;
    expect(await service.openFlight({ gameId: flight.id })).toMatchObject({ status: "playing", turn: 1 });
  });
});
