import { describe, expect, it } from "vitest";
import type { MapRecord } from "../../src/play/records.ts";
import { METHODS } from "../../src/server/requests.ts";
import { corridor, fly, pace, playOut, refusal } from "../hosting/playing.ts";
import type { Client } from "./client.ts";
import { testSite } from "./site.ts";

/** Asks for everything that can be had with no argument, or with a game's id. */
async function askForAll({ post }: Client, gameId: string): Promise<void> {
  for (const method of METHODS.filter((each) => !/^(signOut|playAsGuest|start)/.test(each))) {
    await post(method, {});
    await post(method, { gameId });
    await post(method, { replayId: gameId });
  }
}

function secretsOf({ setup, snapshot }: MapRecord): string[] {
  const { chart, course } = snapshot.state as any;
  const numbers = [...chart.key, ...course.dice].map((each) => String(Math.abs(each)));
  return [setup.seed, chart.layout, ...numbers.filter((digits) => digits.length > 6)];
}

describe("no response", () => {
  it.each(["classic", "campaign", "daily"] as const)(
    "holds the seed, layout or dice of an open %s map",
    async (mode) => {
      const site = await testSite();
      const [ana, onlooker] = [await site.player("ana"), await site.player("bogdan")];
      await ana.play.saveSettings({ watchable: true });
      const hero = await ana.play.createHero({ name: "Ana", class: "warrior" });
      let { gameId, turn, view } = await (mode === "daily"
        ? ana.play.startDailyMap()
        : ana.play.startMap({ heroId: hero.id, mode }));
      const secrets = new Set<string>();
      while (turn < 6) {
        for (const secret of secretsOf((await site.realm.store.get("game", gameId)) as MapRecord)) secrets.add(secret);
        const { command } = view.options.find((option) => !option.refusal)!;
        ({ turn, view } = (await ana.play.send({ gameId, turn, command })) as any);
      }
      await ana.play.send({ gameId, turn: 0, command: pace(0) });
      await askForAll(ana, gameId);
      await askForAll(onlooker, gameId);
      const heard = [...ana.heard, ...onlooker.heard].join("\n");
      expect(heard).toContain(view.map.cells);
      expect(secrets.size).toBeGreaterThan(6);
      expect([...secrets].filter((secret) => heard.includes(secret))).toEqual([]);
    },
  );

  it("changes with what lies in the fog", async () => {
    const site = await testSite();
    async function hear(login: string, map: string[]) {
      const { play, heard } = await site.player(login);
      const hero = await play.createHero({ name: "Ana", class: "mage" });
      heard.length = 0;
      const { gameId } = await play.startMap({ heroId: hero.id, mode: "classic", map, seed: "one seed" });
      await play.send({ gameId, turn: 0, command: pace(0) });
      await play.openMap({ gameId });
      return heard.join("\n").replaceAll(gameId, "").replaceAll(hero.id, "");
    }
    expect(await hear("ana", ["PNNN", "NNNF"])).toBe(await hear("bogdan", ["PNEF", "SEES"]));
  });

  it("names another account", async () => {
    const site = await testSite();
    const ana = site.client();
    const details = { login: "ana@school.example", email: "ana@school.example", password: "hers alone" };
    const { id } = await ana.play.register(details);
    await ana.play.saveSettings({ watchable: true });
    await playOut(ana.play, await ana.play.startDailyMap());
    const { gameId } = await corridor(ana.play);
    for (const other of [site.client(), await site.player("bogdan")]) {
      await askForAll(other, gameId);
      const { standings } = await other.play.leaderboard({ subject: { type: "daily", game: "rpg" } });
      expect(standings).toMatchObject([{ name: null }]);
      expect(await other.play.welcome()).toMatchObject({ accounts: null });
      expect(other.heard.join()).not.toMatch(new RegExp(`school|hers alone|${id}`));
    }
  });
});

describe("another player", () => {
  it("can't read, move, rename or delete a hero, nor open its games", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const ended = await playOut(ana.play, await corridor(ana.play));
    const { gameId, heroId } = (await corridor(ana.play)) as any;
    await ana.play.send({ gameId, turn: 0, command: pace(0) });
    const flight = await ana.play.startFlight({ maze: { type: "endless" }, pace: "step" });
    const before = await Promise.all([ana.play.profile(), ana.play.openMap({ gameId })]);
    for (const [{ play }, kind] of [
      [await site.player("bogdan"), "missing"],
      [site.client(), "signed-out"],
    ] as const) {
      const tries = [
        play.openMap({ gameId }),
        play.send({ gameId, turn: 1, command: pace(1) }),
        play.send({ gameId, turn: 7, command: pace(1) }),
        play.editHero({ heroId, name: "Mine" }),
        play.deleteHero({ heroId }),
        play.startMap({ heroId, mode: "classic", replace: true }),
        play.replay({ replayId: ended.replayId! }),
        play.openFlight({ gameId: flight.gameId }),
        play.saveFlight({ gameId: flight.gameId, turn: 0, commands: [{ type: "wait" }] }),
      ];
      expect(await Promise.all(tries.map((each) => each.catch((error) => error.kind)))).toEqual(tries.map(() => kind));
      await expect(play.watchMap({ gameId })).rejects.toEqual(refusal("hosting.watch.missing"));
    }
    expect(await Promise.all([ana.play.profile(), ana.play.openMap({ gameId })])).toEqual(before);
  });
});

describe("a forged score", () => {
  it("is refused, and the board shows what the commands earn", async () => {
    const { play, post } = await (await testSite()).player("ana");
    const flight = await play.startDailyFlight({ pace: "step" });
    const request = { gameId: flight.gameId, turn: 0 };
    const { commands, score } = fly(flight);
    for (const forged of [
      { ...request, commands, score: 99_999 },
      { ...request, commands: [], snapshot: flight.snapshot, status: "won" },
      { ...request, commands: [{ type: "wait", score: 99_999 }] },
      { ...request, commands: Array(40).fill({ type: "step", direction: "north" }) },
      { ...request, commands: [{ type: "run", ticks: 60 }] },
    ]) {
      expect((await post("saveFlight", forged)).status).toBe(400);
    }
    const board = () => play.leaderboard({ subject: { type: "daily", game: "wings" }, pace: "step" });
    expect((await board()).standings).toEqual([]);
    await play.saveFlight({ ...request, commands });
    expect((await board()).standings).toMatchObject([{ name: "ana", score }]);
  });
});
