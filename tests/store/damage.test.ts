import { join } from "node:path";
import Database from "libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import { heroMenu } from "../../src/play/presenters/heroes.ts";
import { changeAccount } from "../../src/play/service/accounts/account.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { update } from "../../src/play/service/store.ts";
import { scryptHasher } from "../../src/store/scrypt.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { livedIn } from "../files/lived-in.ts";
import { backupOf, codes, restoring, winMap } from "../files/support.ts";
import { refusal } from "../hosting/playing.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { english } from "../support/text.ts";

const MARCEL = { login: "marcel@example.org", password: "acorn-path" };

const DAMAGE = {
  "cut short": "substr(data, 1, 40)",
  "not UTF-8": "cast(x'7bff7d' as text)",
  "another value": "'null'",
  "only its id": "json_object('id', id, 'revision', revision)",
};

async function livedInSqlite(fields = {}) {
  const dataDir = tempDir();
  const store = await openSqliteStore(join(dataDir, "marcel.db"));
  onTestFinished(store.close);
  function spoil(table: string, id: string | null, how = DAMAGE["cut short"]) {
    const database = new Database(join(dataDir, "marcel.db"));
    const which = id === null ? `(select min(id) from marcel_${table})` : `'${id}'`;
    database.exec(`update marcel_${table} set data = ${how} where id = ${which}`);
    database.close();
  }
  return { ...(await livedIn({ store, ...fields })), dataDir, spoil };
}

describe("one damaged row", () => {
  const tables = [
    "hero",
    "game",
    "history",
    "replay",
    "pack",
    "shelf",
    "origin",
    "score",
    "attempt",
    "challenge",
    "note",
  ];

  it.each(Object.entries(DAMAGE))("in each table, %s, costs only that row", { tags: "slow" }, async (_, how) => {
    const { backend, accountId, spoil } = await livedInSqlite();
    await changeAccount(backend, accountId, () => ({ role: "host" }));
    for (const table of tables) spoil(table, null, how);
    const service = visitor(backend);
    expect(await service.signIn(MARCEL)).toMatchObject({ id: accountId });
    await Promise.all([service.history(), service.challenges(), service.dailies(), service.downloadData()]);
    expect((await service.progress({})).players).toHaveLength(3);
    expect(await service.shelf()).toHaveLength(1);
    await service.saveSettings({ sound: false });
    const named = (await service.damagedRecords()).map(({ table }) => table);
    expect(new Set(named)).toEqual(new Set(tables.filter((table) => table !== "note")));

    const fresh = testBackend();
    expect((await restoring(fresh, await backupOf(backend))).errors).toEqual([]);
    expect((await fresh.store.find("aside")).map(({ table }) => table).sort()).toEqual(tables.toSorted());
    await service.deleteAccount(MARCEL);
    expect(await backend.store.list("game", { where: { accountId } })).toEqual([]);
  });

  it("is named to its owner alone, who can set it aside with its bytes", async () => {
    const { backend, service, duel, spoil } = await livedInSqlite();
    spoil("game", duel.gameId, DAMAGE["not UTF-8"]);
    await expect(service.openMap(duel)).rejects.toMatchObject({
      key: "upkeep.damage.record",
      values: { id: duel.gameId },
    });
    const [record] = await service.damagedRecords();
    expect(record).toEqual({ table: "game", id: duel.gameId, login: MARCEL.login });

    const stranger = visitor(backend);
    await stranger.playAsGuest();
    expect(await stranger.damagedRecords()).toEqual([]);
    await expect(stranger.setAside(record!)).rejects.toEqual(refusal("upkeep.damage.missing"));
    await service.setAside(record!);
    expect((await backend.store.find("aside")).map(({ bytes }) => [...fromBase64(bytes)])).toEqual([
      [0x7b, 0xff, 0x7d],
    ]);
    expect(await service.damagedRecords()).toEqual([]);
  });

  it("makes way for the hero's next map", async () => {
    const { backend, service, duel, heroes, spoil } = await livedInSqlite();
    spoil("game", duel.gameId);
    expect((await winMap(service, heroes[2].id)).view.status).toBe("won");
    expect(await backend.store.find("aside")).toMatchObject([{ table: "game", recordId: duel.gameId }]);
  });

  it("of an account is named at sign-in, keeps its login, and comes back from a backup", async () => {
    const { backend, accountId, spoil } = await livedInSqlite();
    const backup = await backupOf(backend);
    spoil("account", accountId);
    const service = visitor(backend);
    await expect(service.signIn(MARCEL)).rejects.toEqual(refusal("upkeep.damage.account"));
    await expect(service.register(MARCEL)).rejects.toEqual(refusal("play.login.taken"));
    expect(codes((await restoring(testBackend(), await backupOf(backend))).warnings)).toContain("files.backup.orphan");
    await restoring(backend, backup);
    expect((await service.signIn(MARCEL)).heroes).toHaveLength(3);
  });

  it("does not end a page early", async () => {
    const { backend, spoil } = await livedInSqlite();
    spoil("account", null);
    expect(await backend.store.find("account", { limit: 1 })).toHaveLength(1);
  });

  it("stops no command, and the commands name it", async () => {
    const { accountId, duel, dataDir, spoil } = await livedInSqlite({ hasher: scryptHasher });
    spoil("game", duel.gameId);
    spoil("account", accountId);
    const run = (...args: string[]) => marcel(args, { dataDir });
    expect(await run("export", join(dataDir, "b.json"))).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(duel.gameId),
    });
    expect((await run("host", "damaged")).stdout).toContain(`account\t${accountId}`);
    expect(await run("host", "set-aside", "game", duel.gameId)).toMatchObject({ code: 0 });
    expect(await run("host", "remove-account", MARCEL.login)).toMatchObject({ code: 0 });
    expect((await run("host", "damaged")).stdout).toContain("No record is damaged");
  });
});

it("an open map whose save is damaged can be given up from its hero's menu, and keeps its bytes", async () => {
  const { backend, service, duel, heroes } = await livedIn();
  await backend.store.commit([
    update("game", (await backend.store.get("game", duel.gameId))!, { snapshot: null as any }),
  ]);
  const hero = async () => (await service.profile())!.heroes.find(({ id }) => id === heroes[2].id)!;
  await (heroMenu(english, service, await hero()).find(({ id }) => id === "give-up") as any).run();
  expect((await hero()).openMap).toBeNull();
  expect(await backend.store.find("aside")).toMatchObject([{ recordId: duel.gameId }]);
});
