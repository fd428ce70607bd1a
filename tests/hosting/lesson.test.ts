import { describe, expect, it } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { contestName } from "../../src/play/service/community/contest-name.ts";
import { LOGIN_MS } from "../../src/play/service/limits.ts";
import { add } from "../../src/play/service/store.ts";
import { readReplay } from "../../src/replay/read.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { upload } from "../files/support.ts";
import { english } from "../support/text.ts";
import { playUntil } from "../web/stage.ts";
import { community, enrolled } from "./community.ts";
import { corridor, fly, pace, playOut, refusal } from "./playing.ts";

const MAP = { title: "Week 1", game: { kind: "rpg", mode: "classic", class: "rogue" } } as const;
const MINUTE = 60_000;

async function classroom() {
  const site = community();
  const teacher = await site.host();
  const groupId = await enrolled(teacher, "7B", "Ada", "Bo");
  const [ada, bo] = [await site.student(teacher, "ada"), await site.student(teacher, "bo")];
  const board = (id: string, viewer = teacher) => viewer.leaderboard({ subject: { type: "challenge", id } });
  return { ...site, teacher, groupId, ada, bo, board };
}

describe("a challenge", () => {
  it("counts from its opening to its closing, and is practice afterwards", async () => {
    const { teacher, ada, bo, clock, board } = await classroom();
    const { id: challengeId } = await teacher.setChallenge({ ...MAP, opensAt: clock.now + MINUTE, minutes: 10 });
    await expect(ada.startChallengeMap({ challengeId })).rejects.toEqual(refusal("desk.challenge.not-open"));
    expect((await teacher.startChallengeMap({ challengeId })).ranked).toBe(false);
    clock.now += MINUTE;
    await playOut(ada, await ada.startChallengeMap({ challengeId }));
    const slow = await bo.startChallengeMap({ challengeId });
    clock.now += 10 * MINUTE;
    const shown = [await bo.openMap(slow), await playOut(bo, slow)];
    expect(shown.map(({ ranked }) => ranked)).toEqual([false, false]);
    const practice = await ada.startChallengeMap({ challengeId });
    expect([slow, practice].map((map) => contestName(english, map))).toEqual([
      "Challenge map (ranked)",
      "Challenge map (practice)",
    ]);
    expect(await board(challengeId, bo)).toMatchObject({ standings: [{ name: "Ada" }], replaysOpen: true });
    const [work] = (await teacher.studentWork({ accountId: bo.id })).challenges;
    expect(work).toMatchObject({ used: 1, attempts: [{ result: { late: true }, hasReplay: true }] });
    const { file } = await teacher.studentReplay({ replayId: work!.attempts[0]!.gameId });
    expect(readReplay(fromBase64(file)).errors).toEqual([]);
  });

  it("gives so many attempts, which a double click does not spend twice, and more when the host says", async () => {
    const { teacher, ada, groupId } = await classroom();
    const { id: challengeId } = await teacher.setChallenge({ ...MAP, attempts: 1 });
    const [first, second] = await Promise.all([1, 2].map(() => ada.startChallengeMap({ challengeId })));
    expect(second!.gameId).toBe(first!.gameId);
    await playOut(ada, first!);
    await expect(ada.startChallengeMap({ challengeId })).rejects.toEqual(refusal("desk.challenge.used-up"));
    await teacher.editChallenge({ challengeId, attempts: 2 });
    await ada.startChallengeMap({ challengeId });
    expect((await teacher.progress({ groupId })).players.map(({ attempts }) => attempts)).toEqual([
      { [challengeId]: 2 },
      {},
    ]);
  });

  it("may be a short run, which is one attempt from its first map to its last", async () => {
    const { teacher, ada, groupId, board } = await classroom();
    const game = { kind: "rpg", mode: "run", class: "mage", ladder: 1 } as const;
    const tooHigh = teacher.setChallenge({ title: "Run", game: { ...game, ladder: 99 } });
    await expect(tooHigh).rejects.toEqual(refusal("runs.ladder.range"));
    const { id: challengeId } = await teacher.setChallenge({ title: "Run", seed: "oak", game, attempts: 1 });
    const first = await playUntil(ada, await ada.startChallengeMap({ challengeId }), () => false);
    expect([first.view.status, (await board(challengeId)).standings]).toEqual(["won", []]);
    expect(await ada.challenges()).toMatchObject([{ game, playing: true, used: 1 }]);
    await playOut(ada, await ada.startChallengeMap({ challengeId }));
    expect((await teacher.lesson({ groupId, challengeId }))[0]).toMatchObject({ state: "done", attempts: 1 });
    expect((await teacher.studentWork({ accountId: ada.id })).challenges).toMatchObject([
      { attempts: [{ hasReplay: true, result: { score: (await board(challengeId)).standings[0]!.score } }] },
    ]);
  });

  it("is refused times that make no sense", async () => {
    const { teacher, clock } = await classroom();
    const { now } = clock;
    await expect(teacher.setChallenge({ ...MAP, closesAt: now - 1 })).rejects.toEqual(
      refusal("desk.challenge.closes-past"),
    );
    await expect(teacher.setChallenge({ ...MAP, opensAt: now + 9, closesAt: now + 5 })).rejects.toEqual(
      refusal("desk.challenge.closes-first"),
    );
  });

  it("is hidden from other groups", async () => {
    const { teacher, ada, player, groupId, board } = await classroom();
    const { id: challengeId } = await teacher.setChallenge({ ...MAP, groupId });
    const eve = await player("eve");
    expect([(await ada.challenges()).length, (await eve.challenges()).length]).toEqual([1, 0]);
    for (const ask of [() => eve.startChallengeMap({ challengeId }), () => board(challengeId, eve)]) {
      await expect(ask()).rejects.toEqual(refusal("desk.challenge.other-group"));
    }
  });

  it("is flown at its own pace, and its board says which paces have entries", async () => {
    const { teacher, ada, board } = await classroom();
    const maze = { title: "Maze", game: { kind: "wings", mazeId: wingsContent.mazes.at(-1)!.id } } as const;
    const [fixed, free] = [await teacher.setChallenge({ ...maze, pace: "step" }), await teacher.setChallenge(maze)];
    for (const [{ id: challengeId }, pace] of [
      [fixed, 125],
      [free, "step"],
    ] as const) {
      const flight = await ada.startChallengeFlight({ challengeId, pace });
      await ada.saveFlight({ gameId: flight.gameId, turn: 0, commands: fly(flight).commands });
    }
    expect(await board(fixed.id)).toMatchObject({ pace: "step", standings: [{ name: "Ada" }] });
    expect(await board(free.id)).toMatchObject({ pace: 100, paces: ["step"] });
  });
});

describe("results are fair, since", () => {
  it("giving up at once opens nobody's replay or live map", async () => {
    const { teacher, ada, bo, board } = await classroom();
    const { id: challengeId } = await teacher.setChallenge(MAP);
    await ada.saveSettings({ watchable: true });
    await playOut(ada, await ada.startChallengeMap({ challengeId }), 30);
    const { gameId } = await ada.startChallengeMap({ challengeId });
    await playOut(bo, await bo.startChallengeMap({ challengeId }));
    const { scoreId } = (await board(challengeId)).standings.find(({ name }) => name === "Ada")!;
    await expect(bo.scoreReplay({ scoreId })).rejects.toEqual(refusal("desk.board.closed"));
    await expect(bo.watchMap({ gameId })).rejects.toEqual(refusal("desk.watch.challenge"));
    expect(await bo.liveGames()).toEqual([]);
    await teacher.editChallenge({ challengeId, closesAt: "now" });
    expect((await bo.scoreReplay({ scoreId })).file).not.toBe("");
  });

  it("a friend's seed can't be rehearsed on the server, as a rematch or as a map of one's own", async () => {
    const { teacher, ada, bo, guest, clock, backend, seedOf } = await classroom();
    const { id: challengeId } = await teacher.setChallenge({ ...MAP, attempts: 1, minutes: 60 });
    const { id: heroId } = await bo.createHero({ name: "Bran", class: "mage" });
    const games = [await ada.startDailyMap(), await ada.startChallengeMap({ challengeId })];
    const setups = [];
    for (const [index, key] of ["desk.seed.daily", "desk.seed.challenge"].entries()) {
      const { setup } = (await backend.store.get("game", (await playOut(ada, games[index]!)).gameId))!;
      setups.push(setup);
      for (const friend of [bo, await guest()])
        await expect(friend.startRematch({ setup })).rejects.toEqual(refusal(key));
      await expect(bo.startMap({ heroId, mode: "campaign", seed: setup.seed })).rejects.toEqual(refusal(key));
      await ada.startRematch({ setup });
    }
    expect(await seedOf(await (await guest()).startChallengeMap({ challengeId }))).not.toBe(setups[1]!.seed);
    clock.now += 24 * 60 * MINUTE;
    for (const setup of setups) await bo.startRematch({ setup });
  });

  const edited = (file: string) =>
    file
      .replace(/"level":\d+/g, '"level":9999')
      .replace(/"mapsCompleted":\d+/, '"mapsCompleted":500')
      .replace(
        /"mazeRecords":\{\}/,
        `"mazeRecords":{"${wingsContent.mazes[1]!.id}":{"stars":3,"bestScore":9,"bestTicks":1}}`,
      );

  it("an edited download changes the player's own game, and nothing that the host sees", async () => {
    const { teacher, ada, groupId } = await classroom();
    const walk = async () => {
      const { gameId } = await corridor(ada);
      for (const turn of [0, 1, 2]) await ada.send({ gameId, turn, command: pace(0) });
    };
    const figures = async () => (await teacher.progress({ groupId })).players[0]!;
    await walk();
    await upload(ada, "mine.json", (await ada.downloadData()).file);
    const honest = await figures();
    expect(honest).toMatchObject({ mapsCompleted: 1, level: 1, brought: false });

    expect((await upload(ada, "mine.json", edited((await ada.downloadData()).file))).errors).toEqual([]);
    expect(await ada.profile()).toMatchObject({ mapsCompleted: 500, heroes: [{ level: 9999 }] });
    expect(await figures()).toEqual({ ...honest, brought: true });

    await walk();
    const flight = await ada.startFlight({
      maze: { type: "built-in", id: wingsContent.mazes[0]!.id },
      pace: "step",
      seed: "1",
    });
    const flown = fly(flight, (wingsBots.skilled as any)({ random: () => 0 }));
    await ada.saveFlight({ gameId: flight.gameId, turn: 0, commands: flown.commands });
    expect([flown.status, await figures()]).toMatchObject(["won", { mapsCompleted: 2, level: 1, mazesCleared: 1 }]);
  });

  it("a guest's uploaded or chosen level does not count after registering", async () => {
    const { teacher, ada, guest } = await classroom();
    await ada.createHero({ name: "Bran", class: "mage" });
    const [uploader, chooser] = [await guest(), await guest()];
    await upload(uploader, "hers.json", edited((await ada.downloadData()).file));
    await chooser.createHero({ name: "Big", class: "mage", level: 9999 });
    await uploader.register({ login: "x1", password: "a long password" });
    await chooser.register({ login: "x2", password: "a long password" });
    const forged = { level: 0, mapsCompleted: 0, stars: 0, brought: true };
    expect((await teacher.progress({ after: "x" })).players).toMatchObject([forged, forged]);
  });
});

describe("during a lesson", () => {
  it("the host sees who is away, signed in, playing, stuck and done", async () => {
    const { teacher, ada, groupId, backend, clock } = await classroom();
    const { id: challengeId } = await teacher.setChallenge({ ...MAP, attempts: 4 });
    const seat = async () => (await teacher.lesson({ groupId, challengeId }))[0]!;
    expect((await seat()).state).toBe("away");
    await backend.store.commit([
      add("login", { id: "a", accountId: ada.id, stamp: "", expiresAt: clock.now + LOGIN_MS }),
    ]);
    expect((await seat()).state).toBe("signed-in");
    await corridor(ada);
    expect(await seat()).toMatchObject({ state: "playing", game: { onTask: false } });
    clock.now++;
    const { gameId } = await ada.startChallengeMap({ challengeId });
    expect(await seat()).toMatchObject({ state: "playing", game: { gameId, onTask: true }, attempts: 1 });
    clock.now += 4 * MINUTE;
    expect(await seat()).toMatchObject({ state: "stuck", trouble: { type: "idle", minutes: 4 } });
    for (const _ of "abc") await playOut(ada, await ada.startChallengeMap({ challengeId }));
    expect(await seat()).toMatchObject({ state: "stuck", trouble: { type: "losing", losses: 3 } });
    await playOut(ada, await ada.startChallengeMap({ challengeId }));
    expect(await seat()).toMatchObject({ state: "done", attempts: 4 });
  });

  it("the host alone may watch a student without consent, from map to map", async () => {
    const { teacher, ada, bo, player, clock } = await classroom();
    const { gameId } = await corridor(ada);
    const { playerId } = await teacher.watchMap({ gameId });
    expect(playerId).not.toBe(ada.id);
    await expect(bo.watchMap({ gameId })).rejects.toEqual(refusal("hosting.watch.missing"));
    await expect(teacher.watchMap(await corridor(await player("eve")))).rejects.toEqual(
      refusal("hosting.watch.missing"),
    );
    clock.now++;
    const next = await ada.startDailyMap();
    expect(await teacher.currentMap({ playerId })).toEqual({ gameId: next.gameId });
    expect(await bo.currentMap({ playerId })).toBeNull();
  });
});

it("keeps a ranked daily within reach after midnight, for as long as it counts", async () => {
  const { ada, clock } = await classroom();
  clock.now = Date.parse("2027-03-01T23:55:00Z");
  const { gameId } = await ada.startDailyMap();
  clock.now += 10 * MINUTE;
  expect((await ada.dailies()).rpg).toMatchObject({ state: "playing", finishBy: Date.parse("2027-03-02T01:00:00Z") });
  const resumed = await ada.startDailyMap();
  expect(resumed.gameId).toBe(gameId);
  expect((await ada.dailies()).rpg.hero.class).toBe(resumed.view.hero.class);
  await playOut(ada, resumed);
  expect(
    (await ada.leaderboard({ subject: { type: "daily", game: "rpg", day: "2027-03-01" } })).standings,
  ).toHaveLength(1);
  expect((await ada.dailies()).rpg).toMatchObject({ state: "fresh", ranked: true });
});
