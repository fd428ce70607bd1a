import { describe, expect, it } from "vitest";
import { testBackend, visitor } from "../support/backend.ts";
import { livedIn } from "./lived-in.ts";
import { backupOf, codes, contents, restoring, send, upload, winMap } from "./support.ts";

const standings = ({ heroes }) => heroes.map(({ name, level, experience }) => [name, level, experience]).sort();
const recordsIn = (file: string, table: string) =>
  JSON.parse(file).records.flatMap((entry) => (entry.table === table ? entry.record : []));

async function pupilOn(backend, login = "pupil") {
  const service = visitor(backend);
  await service.register({ login, password: "secret" });
  return service;
}

describe("a player's own data", () => {
  it("goes from the offline app to a server, a duel, a campaign's pack and a flight included", async () => {
    const { service, duel } = await livedIn();
    const { file } = await service.downloadData();
    expect(file).not.toMatch(/acorn-path|ananya|hush/);
    const pupil = await pupilOn(testBackend({ hosted: true }));
    expect(await upload(pupil, "mine.json", file)).toMatchObject({
      errors: [],
      warnings: [],
      tally: { heroes: { added: 3 }, games: { added: 3 } },
    });
    const profile = (await pupil.profile())!;
    expect(profile).toMatchObject({ login: "pupil", mapsCompleted: 16, settings: { palette: "colour-blind" } });
    const [campaign, classic] = ["campaign", "classic"].map(
      (mode) => profile.heroes.find(({ openMap }) => openMap?.mode === mode)!.openMap!,
    );
    expect((await pupil.openMap(campaign!)).words!.en!["enemy.moth-knight.name"]).toBe("Moth knight");
    expect((await send(pupil, await pupil.openMap(classic!), { type: "attack" })).view).toEqual(
      (await send(service, duel, { type: "attack" })).view,
    );
    expect((await pupil.shelf()).map(({ name }) => name).sort()).toEqual(["Lamplight", "garden"]);
    expect((await pupil.replay((await pupil.history())[0]!)).file).toBe(
      (await service.replay((await service.history())[0]!)).file,
    );
  });

  it("goes there and back, again and again, with no duplicates", async () => {
    const { service, heroes } = await livedIn();
    const pupil = await pupilOn(testBackend({ hosted: true }));
    for (const _ of [1, 2]) {
      await upload(pupil, "mine.json", (await service.downloadData()).file);
      await winMap(pupil, (await pupil.profile())!.heroes.find(({ name }) => name === heroes[0].name)!.id);
      expect((await upload(service, "mine.json", (await pupil.downloadData()).file)).errors).toEqual([]);
    }
    expect(standings((await service.profile())!)).toEqual([
      ["Bram Oakhand", 2, 65],
      ["Ilinca Frost", 1, 60],
      ["Sorrel", 1, 35],
    ]);
    expect(standings((await pupil.profile())!)).toEqual(standings((await service.profile())!));
    expect([(await service.history()).length, (await service.shelf()).length]).toEqual([3, 2]);
  });

  it("holds no open game, score or secret when it comes from a server", async () => {
    const { file } = await (await livedIn({ hosted: true })).service.downloadData();
    expect([...new Set(JSON.parse(file).records.map(({ table }) => table))]).toEqual([
      "account",
      "hero",
      "shelf",
      "pack",
      "history",
      "replay",
    ]);
    expect(file).not.toMatch(/"duel"|snapshot|acorn-path/);
  });

  it("is never ranked, gains no role and reaches no other account, whatever it says", async () => {
    const { backend, accountId } = await livedIn({ hosted: true });
    const before = await contents(backend.store);
    const forged = JSON.parse(await backupOf(backend));
    forged.scope = "player";
    forged.records = forged.records.filter(
      ({ table, record }) => (table === "account" ? record.id : (record.accountId ?? accountId)) === accountId,
    );
    for (const { table, record } of forged.records) {
      const lies = {
        account: { role: "host" },
        hero: { level: 99 },
        game: { board: "b" },
        history: { ranked: true },
        secret: { id: "more" },
      };
      Object.assign(record, lies[table]);
    }
    const pupil = await pupilOn(backend);
    expect((await upload(pupil, "forged.json", forged)).errors).toEqual([]);
    const { id, host, login } = (await pupil.profile())!;
    expect([host, login]).toEqual([false, "pupil"]);
    const after = await contents(backend.store);
    for (const table in after)
      expect(
        after[table].filter((record) => (record.accountId ?? record.id) !== id),
        table,
      ).toEqual(before[table]);
    const own = (table) => after[table].filter((record) => record.accountId === id);
    expect([
      own("score"),
      own("attempt"),
      own("history").map(({ ranked }) => ranked),
      own("game").map(({ board }) => board),
    ]).toEqual([[], [], [false], [null, null, null]]);
  });

  it("brings a server no saved map that its own commands do not lead to", async () => {
    const { file } = await (await livedIn()).service.downloadData();
    const pupil = await pupilOn(testBackend({ hosted: true }));
    const { warnings, tally } = await upload(
      pupil,
      "mine.json",
      file.replace(/("log":)"[^"]+"(?=.*"seed":"duel")/, '$1""'),
    );
    expect([codes(warnings), tally.games.added]).toEqual([["files.backup.games-left"], 2]);
  });

  it("is checked record by record", async () => {
    const { file } = await (await livedIn()).service.downloadData();
    const pupil = await pupilOn(testBackend({ hosted: true }));
    const spoilt = file.replace('"level":1,', '"level":1e9,').replace('"amount":150', '"amount":-1');
    const { errors } = await upload(pupil, "mine.json", spoilt.replace('"Marcel"', '"\\u001b[2J"'));
    expect([codes(errors), (await pupil.profile())!.heroes]).toEqual([["files.backup.record"], []]);
    const { warnings } = await upload(pupil, "mine.json", spoilt);
    expect(codes(warnings).filter((code) => code === "files.backup.record")).toHaveLength(2);
    expect((await pupil.profile())!.heroes).toHaveLength(2);
  });

  it("has its packs filled in and tidied, as a file's are", async () => {
    const { file } = await (await livedIn()).service.downloadData();
    const backend = testBackend({ hosted: true });
    await upload(
      await pupilOn(backend),
      "mine.json",
      file.replace('"immune":["earth"],', "").replace(/PNSN(?!.*PNSN)/s, "p n s n"),
    );
    const [{ pack }] = (await backend.store.find("pack")) as any;
    expect([pack.enemies[0].immune, pack.maps[0].rows[0]]).toEqual([[], "PNSN"]);
  });

  it("is the only backup that a player may bring", async () => {
    const { backend, service } = await livedIn();
    expect(codes((await upload(service, "all.json", await backupOf(backend))).errors)).toEqual([
      "files.add.everything",
    ]);
  });

  it("becomes an account with an empty password when the owner of a data folder imports it", async () => {
    const { file } = await (await livedIn()).service.downloadData();
    const backend = testBackend();
    expect(codes((await restoring(backend, file)).warnings)).toEqual(["files.backup.no-password"]);
    expect((await restoring(backend, file)).value.heroes).toEqual({ added: 0, updated: 0, kept: 3 });
    expect(
      (await visitor(backend).signIn({ login: recordsIn(file, "account")[0].login, password: "" })).heroes,
    ).toHaveLength(3);
  });
});
