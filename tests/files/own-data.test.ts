import { describe, expect, it } from "vitest";
import { testRealm, visitor } from "../support/realm.ts";
import { livedIn } from "./lived-in.ts";
import { backupOf, codes, contents, restoring, send, upload, winMap } from "./support.ts";

const standings = ({ heroes }) => heroes.map(({ name, level, experience }) => [name, level, experience]).sort();
const recordsIn = (file: string, table: string) =>
  JSON.parse(file).records.flatMap((entry) => (entry.table === table ? entry.record : []));

async function pupilOn(realm, login = "pupil") {
  const play = visitor(realm);
  await play.register({ login, password: "secret" });
  return play;
}

describe("a player's own data", () => {
  it("goes from the offline app to a server, a duel, a campaign's pack and a flight included", async () => {
    const { play, duel } = await livedIn();
    const { file } = await play.downloadData();
    expect(file).not.toMatch(/acorn-path|ananya|hush/);
    const pupil = await pupilOn(testRealm({ hosted: true }));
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
      (await send(play, duel, { type: "attack" })).view,
    );
    expect((await pupil.shelf()).map(({ name }) => name).sort()).toEqual(["Lamplight", "garden"]);
    expect((await pupil.replay((await pupil.history())[0]!)).file).toBe(
      (await play.replay((await play.history())[0]!)).file,
    );
  });

  it("goes there and back, again and again, with no duplicates", async () => {
    const { play, heroes } = await livedIn();
    const pupil = await pupilOn(testRealm({ hosted: true }));
    for (const _ of [1, 2]) {
      await upload(pupil, "mine.json", (await play.downloadData()).file);
      await winMap(pupil, (await pupil.profile())!.heroes.find(({ name }) => name === heroes[0].name)!.id);
      expect((await upload(play, "mine.json", (await pupil.downloadData()).file)).errors).toEqual([]);
    }
    expect(standings((await play.profile())!)).toEqual([
      ["Bram Oakhand", 2, 65],
      ["Ilinca Frost", 1, 60],
      ["Sorrel", 1, 35],
    ]);
    expect(standings((await pupil.profile())!)).toEqual(standings((await play.profile())!));
    expect([(await play.history()).length, (await play.shelf()).length]).toEqual([3, 2]);
  });

  it("holds no open game, score or secret when it comes from a server", async () => {
    const { file } = await (await livedIn({ hosted: true })).play.downloadData();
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
    const { realm, accountId } = await livedIn({ hosted: true });
    const before = await contents(realm.store);
    const forged = JSON.parse(await backupOf(realm));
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
    const pupil = await pupilOn(realm);
    expect((await upload(pupil, "forged.json", forged)).errors).toEqual([]);
    const { id, host, login } = (await pupil.profile())!;
    expect([host, login]).toEqual([false, "pupil"]);
    const after = await contents(realm.store);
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
    const { file } = await (await livedIn()).play.downloadData();
    const pupil = await pupilOn(testRealm({ hosted: true }));
    const { warnings, tally } = await upload(
      pupil,
      "mine.json",
      file.replace(/("log":)"[^"]+"(?=.*"seed":"duel")/, '$1""'),
    );
    expect([codes(warnings), tally.games.added]).toEqual([["files.backup.games-left"], 2]);
  });

  it("is checked record by record", async () => {
    const { file } = await (await livedIn()).play.downloadData();
    const pupil = await pupilOn(testRealm({ hosted: true }));
    const spoilt = file
      .replace('"level":1,', '"level":1e9,')
      .replace('"amount":150', '"amount":-1')
      .replace('"Marcel"', '"\\u001b[2J"');
    expect(codes((await upload(pupil, "mine.json", spoilt)).errors)).toEqual(Array(3).fill("files.backup.record"));
    expect((await pupil.profile())!.heroes).toEqual([]);
  });

  it("has its packs filled in and tidied, as a file's are", async () => {
    const { file } = await (await livedIn()).play.downloadData();
    const realm = testRealm({ hosted: true });
    await upload(
      await pupilOn(realm),
      "mine.json",
      file.replace('"immune":["earth"],', "").replace(/PNSN(?!.*PNSN)/s, "p n s n"),
    );
    const [{ pack }] = (await realm.store.find("pack")) as any;
    expect([pack.enemies[0].immune, pack.maps[0].rows[0]]).toEqual([[], "PNSN"]);
  });

  it("is the only backup that a player may bring", async () => {
    const { realm, play } = await livedIn();
    expect(codes((await upload(play, "all.json", await backupOf(realm))).errors)).toEqual(["files.add.everything"]);
  });

  it("becomes an account with an empty password when the owner of a data folder imports it", async () => {
    const { file } = await (await livedIn()).play.downloadData();
    const realm = testRealm();
    expect(codes((await restoring(realm, file)).warnings)).toEqual(["files.backup.no-password"]);
    expect((await restoring(realm, file)).value.heroes).toEqual({ added: 0, updated: 0, kept: 3 });
    expect(
      (await visitor(realm).signIn({ login: recordsIn(file, "account")[0].login, password: "" })).heroes,
    ).toHaveLength(3);
  });
});
