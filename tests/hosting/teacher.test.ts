import { describe, expect, it } from "vitest";
import { progressCsv } from "../../src/play/presenters/desk/reports.ts";
import { csvOf } from "../../src/text/hosting/csv.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";
import { community } from "./community.ts";
import { fly, playOut, refusal } from "./playing.ts";

const MAP = { title: "Week 1", seed: "oak", game: { kind: "rpg", mode: "campaign", class: "rogue" } } as const;

describe("a host", () => {
  it("alone may use the teacher's requests", async () => {
    const { backend, player, guest, host } = community();
    const teacher = await host();
    const { id: challengeId } = await teacher.setChallenge(MAP);
    const { id: accountId } = (await (await player("bogdan")).profile())!;
    for (const [service, kind] of [
      [await player("ana"), "forbidden"],
      [await guest(), "forbidden"],
      [visitor(backend), "signed-out"],
    ] as const) {
      const tries = [
        service.progress({}),
        service.createAccounts({ names: ["Mallory"] }),
        service.resetPassword({ accountId }),
        service.setChallenge(MAP),
        service.removeChallenge({ challengeId }),
        service.removeScore({ scoreId: "any" }),
      ];
      expect(await Promise.all(tries.map((each) => each.catch((error) => error.kind)))).toEqual(tries.map(() => kind));
    }
    const colleague = (await (await host("colleague")).profile())!;
    await expect(teacher.resetPassword({ accountId: colleague.id })).rejects.toEqual(
      refusal("hosting.class.players-only"),
    );
  });

  it("makes accounts from names, with logins that can be typed and no e-mail", async () => {
    const { backend, host, player } = community();
    await player("Ana.Pop");
    const names = ["Ștefan  Țurcanu", "Ana Pop", "", "Ana Pop", "অনন্যা রায়", "!!!"];
    const logins = await (await host()).createAccounts({ names });
    expect(logins.map(({ login }) => login)).toEqual([
      "stefan.turcanu",
      "ana.pop2",
      "ana.pop3",
      "অনন্যা.রায়".normalize(),
      "player",
    ]);
    for (const { name, login, password } of logins) {
      expect(await visitor(backend).signIn({ login, password })).toMatchObject({ name, email: "", host: false });
    }
    expect(new Set(logins.map(({ password }) => password)).size).toBe(5);
  });

  it("is refused a bad list or a bad challenge, and nothing is made", async () => {
    const teacher = await community().host();
    for (const names of [[" "], ["Ana", "x".repeat(101)], Array(101).fill("Ana")]) {
      await expect(teacher.createAccounts({ names })).rejects.toMatchObject({ kind: "invalid" });
    }
    for (const bad of [
      { title: " " },
      { game: { kind: "wings", rows: ["%%%"] } },
      { game: { kind: "wings", mazeId: "no" } },
    ]) {
      await expect(teacher.setChallenge({ ...MAP, ...bad } as any)).rejects.toMatchObject({ kind: "invalid" });
    }
    expect([(await teacher.progress({})).players.length, await teacher.challenges()]).toEqual([1, []]);
  });

  it("sets a seed, whose board keeps each player's best and opens its replays once they can't score again", async () => {
    const { host, player, seedOf } = community();
    const [teacher, ana, bogdan] = [await host(), await player("ana"), await player("bogdan")];
    const { id: challengeId } = await teacher.setChallenge({ ...MAP, attempts: 3 });
    const scores: number[] = [];
    for (const turns of [0, 40, 0]) {
      const map = await ana.startChallengeMap({ challengeId });
      expect([await seedOf(map), map.view.hero.class]).toEqual(["oak", "rogue"]);
      scores.push((await playOut(ana, map, turns)).view.summary!.score);
    }
    const subject = { type: "challenge", id: challengeId } as const;
    const boards = await Promise.all([ana, teacher, bogdan].map((service) => service.leaderboard({ subject })));
    expect(boards.map(({ replaysOpen }) => replaysOpen)).toEqual([true, true, false]);
    expect(boards[0]!.standings).toMatchObject([{ score: Math.max(...scores) }]);
    expect(await ana.challenges()).toMatchObject([{ title: "Week 1", best: scores[1], playing: false }]);
    expect((await teacher.progress({})).players[0]).toMatchObject({
      login: "ana",
      challenges: { [challengeId]: scores[1] },
    });
  });

  it("sets a maze that is still locked, and can remove it with its scores and games", async () => {
    const { host, player, backend } = community();
    const [teacher, ana] = [await host(), await player("ana")];
    const mazeId = wingsContent.mazes.at(-1)!.id;
    const { id: challengeId } = await teacher.setChallenge({ title: "Week 2", game: { kind: "wings", mazeId } });
    const flight = await ana.startChallengeFlight({ challengeId, pace: "step" });
    await ana.saveFlight({ gameId: flight.gameId, turn: 0, commands: fly(flight).commands });
    expect(await backend.store.find("score")).toHaveLength(1);
    await ana.startChallengeFlight({ challengeId, pace: "step" });
    await teacher.removeChallenge({ challengeId });
    expect([await ana.challenges(), await backend.store.find("score"), await backend.store.find("game")]).toEqual([
      [],
      [],
      [],
    ]);
  });

  it("sees everyone but guests, a page at a time", async () => {
    const { host, guest } = community();
    const teacher = await host();
    await guest();
    for (const part of "abc") await teacher.createAccounts({ names: Array.from({ length: 70 }, (_, at) => part + at) });
    const first = await teacher.progress({});
    const second = await teacher.progress({ after: first.next! });
    expect(new Set([...first.players, ...second.players].map(({ login }) => login)).size).toBe(211);
    expect(second.next).toBeNull();
  });
});

describe("the CSV", () => {
  it("has a row for each player and a column for each challenge", async () => {
    const teacher = await community().host();
    await teacher.createAccounts({ names: ['=HYPERLINK("x")'] });
    const challenge = await teacher.setChallenge({ ...MAP, title: "+1, or more" });
    const file = progressCsv(english, (await teacher.progress({})).players, [challenge]);
    const [head, row] = Buffer.from(await file.arrayBuffer())
      .toString()
      .split("\r\n");
    expect(head).toMatch(
      /^\ufeff"Name","Login name",.*,"'\+1, or more","'\+1, or more \(attempts\)","Last played \(.+\)"$/,
    );
    expect(row).toBe(`"'=HYPERLINK(""x"")","hyperlink.x","",0,0,0,0,0,,0,`);
  });

  it.each([
    ["=1+1", `"'=1+1"`],
    ["  -2", `"'  -2"`],
    ["@SUM(A1)", `"'@SUM(A1)"`],
    ["\tcmd", `"'\tcmd"`],
    ["＝1", `"'＝1"`],
    ["Ana;=1+1", `"Ana;'=1+1"`],
    ["007", `"'007"`],
    ["Ana-Maria, অনন্যা", `"Ana-Maria, অনন্যা"`],
  ])("keeps %j as text", (value, cell) => {
    expect(csvOf([[value, 7, null]])).toBe(`\ufeff${cell},7,\r\n`);
  });
});
