import { describe, expect, it } from "vitest";
import { community } from "./community.ts";
import { fly, playOut, refusal } from "./playing.ts";

const DAILY_MAP = { subject: { type: "daily", game: "rpg" } } as const;

describe("the daily", () => {
  it("is the same for everyone on a UTC day, with a loaned hero, and changes at midnight", async () => {
    const { clock, player, seedOf } = community();
    const [ana, bogdan] = [await player("ana"), await player("bogdan")];
    clock.now = Date.parse("2027-03-01T00:00:00Z");
    const early = await ana.startDailyMap();
    clock.now = Date.parse("2027-03-01T23:59:59.999Z");
    const late = await bogdan.startDailyMap();
    expect([late.view, await seedOf(late)]).toEqual([early.view, await seedOf(early)]);
    expect(early).toMatchObject({ heroId: null, ranked: true, seed: null });
    await playOut(bogdan, await bogdan.startDailyMap());
    clock.now++;
    expect(await bogdan.dailies()).toMatchObject({ day: "2027-03-02", rpg: { state: "fresh", ranked: true } });
    expect(await seedOf(await bogdan.startDailyMap())).not.toBe(await seedOf(early));
  });

  it("has a seed that no other server, no guest, no flight and no terminal gives away", async () => {
    const [here, there, alone] = [community(true, null), community(true, null), community(false)];
    const ana = await here.player("ana");
    const seeds = [
      await here.seedOf(await ana.startDailyMap()),
      await here.seedOf(await ana.startDailyFlight({ pace: 100 })),
      await here.seedOf(await (await here.guest()).startDailyMap()),
      await here.seedOf(await (await here.guest()).startDailyFlight({ pace: 100 })),
      await there.seedOf(await (await there.player("ana")).startDailyMap()),
      await alone.seedOf(await (await alone.player("ana")).startDailyMap()),
    ];
    expect(new Set(seeds).size).toBe(6);
    expect(seeds[0]).toMatch(/^daily-2027-03-01-[0-9a-f]{32}$/);
  });

  it("is the same on every machine when played alone, and keeps a board there", async () => {
    const [one, other] = [await community(false).player("ana"), await community(false).guest()];
    const map = await one.startDailyMap();
    expect((await other.startDailyMap()).view).toEqual(map.view);
    await playOut(one, map);
    expect((await one.leaderboard(DAILY_MAP)).standings).toMatchObject([{ name: "ana", mine: true }]);
  });

  it("ranks the first attempt, which starting again resumes, and then is practice on the same map", async () => {
    const ana = await community().player("ana");
    const [first, twin] = await Promise.all([ana.startDailyMap(), ana.startDailyMap()]);
    expect(twin).toEqual(first);
    expect((await ana.dailies()).rpg).toMatchObject({ state: "playing", ranked: true, score: null });
    const { score } = (await playOut(ana, first)).view.summary!;
    const practice = await ana.startDailyMap();
    expect(practice).toMatchObject({ ranked: false, view: first.view });
    expect((await playOut(ana, practice, 60)).view.summary!.score).toBeGreaterThan(score);
    expect((await ana.dailies()).rpg).toMatchObject({ state: "played", ranked: false, score });
    expect((await ana.leaderboard(DAILY_MAP)).standings).toMatchObject([{ score }]);
  });

  it("gives one ranked flight, whatever the pace", async () => {
    const ana = await community().player("ana");
    const flight = await ana.startDailyFlight({ pace: "step" });
    expect(await ana.startDailyFlight({ pace: 50 })).toEqual(flight);
    await ana.saveFlight({ gameId: flight.gameId, turn: 0, commands: fly(flight).commands });
    expect(await ana.startDailyFlight({ pace: 50 })).toMatchObject({ ranked: false, pace: 50, setup: flight.setup });
  });

  it("never ranks a guest, who still has their attempt after making an account", async () => {
    const guest = await community().guest();
    expect(await playOut(guest, await guest.startDailyMap())).toMatchObject({ ranked: false });
    await guest.startDailyMap();
    await guest.register({ login: "ana", password: "hers" });
    expect((await guest.leaderboard(DAILY_MAP)).standings).toEqual([]);
    expect(await guest.startDailyMap()).toMatchObject({ ranked: true });
  });

  it("opens its replays only to those who have finished it, until the day is over", async () => {
    const { clock, player, guest, host } = community();
    const [ana, bogdan, visitor] = [await player("ana"), await player("bogdan"), await guest()];
    const { replayId } = await playOut(ana, await ana.startDailyMap(), 5);
    const { scoreId } = (await ana.leaderboard(DAILY_MAP)).standings[0]!;
    await playOut(visitor, await visitor.startDailyMap());
    const own = await bogdan.startDailyMap();
    for (const service of [bogdan, visitor, await host()]) {
      expect((await service.leaderboard(DAILY_MAP)).replaysOpen).toBe(false);
      await expect(service.scoreReplay({ scoreId })).rejects.toEqual(refusal("hosting.board.closed"));
    }
    await playOut(bogdan, own);
    const file = await ana.replay({ replayId: replayId! });
    expect(await bogdan.scoreReplay({ scoreId })).toEqual(file);
    clock.now = Date.parse("2027-03-02T01:00:00Z");
    expect(await visitor.scoreReplay({ scoreId })).toEqual(file);
  });

  it("counts a game that ends just after midnight, and none that ends once the replays are open", async () => {
    const { clock, player } = community();
    const [ana, bogdan] = [await player("ana"), await player("bogdan")];
    const maps = [await ana.startDailyMap(), await bogdan.startDailyMap()];
    clock.now = Date.parse("2027-03-02T00:59:00Z");
    await playOut(ana, maps[0]!);
    clock.now += 60_000;
    await playOut(bogdan, maps[1]!);
    const { standings } = await ana.leaderboard({ subject: { ...DAILY_MAP.subject, day: "2027-03-01" } });
    expect(standings).toMatchObject([{ name: "ana" }]);
  });
});
