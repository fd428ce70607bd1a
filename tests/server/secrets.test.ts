import { describe, expect, it } from "vitest";
import { METHOD_NAMES } from "../../src/play/service/api.ts";
import type { MapRecord } from "../../src/play/service/records.ts";
import { corridor, fly, pace, playOut, refusal } from "../hosting/playing.ts";
import type { Client } from "./client.ts";
import { testSite } from "./site.ts";

/** Asks for everything that can be had with no argument, or with a game's id. */
async function askForAll({ post }: Client, gameId: string): Promise<void> {
  for (const method of METHOD_NAMES.filter((each) => !/^(signOut|playAsGuest|start)/.test(each))) {
    await post(method, {});
    await post(method, { gameId });
    await post(method, { replayId: gameId });
  }
}

function secretsOf({ setup, snapshot }: MapRecord): string[] {
  const { generated: chart, map: course } = snapshot.state as any;
  const numbers = [...chart.key, ...course.dice].map((each) => String(Math.abs(each)));
  return [setup.seed, chart.layout, ...numbers.filter((digits) => digits.length > 6)];
}

describe("no response", () => {
  it.each(["classic", "campaign", "daily"] as const)(
    "holds the seed, layout or dice of an open %s map",
    async (mode) => {
      const site = await testSite();
      const [ana, onlooker] = [await site.player("ana"), await site.player("bogdan")];
      await ana.service.saveSettings({ watchable: true });
      const hero = await ana.service.createHero({ name: "Ana", class: "warrior" });
      let { gameId, turn, view } = await (mode === "daily"
        ? ana.service.startDailyMap()
        : ana.service.startMap({ heroId: hero.id, mode }));
      const secrets = new Set<string>();
      while (turn < 6) {
        for (const secret of secretsOf((await site.backend.store.get("game", gameId)) as MapRecord))
          secrets.add(secret);
        const { command } = view.options.find((option) => !option.refusal)!;
        ({ turn, view } = (await ana.service.send({ gameId, turn, command })) as any);
      }
      await ana.service.send({ gameId, turn: 0, command: pace(0) });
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
      const { service, heard } = await site.player(login);
      const hero = await service.createHero({ name: "Ana", class: "mage" });
      heard.length = 0;
      const { gameId } = await service.startMap({ heroId: hero.id, mode: "classic", map, seed: "one seed" });
      await service.send({ gameId, turn: 0, command: pace(0) });
      await service.openMap({ gameId });
      return heard.join("\n").replaceAll(gameId, "").replaceAll(hero.id, "");
    }
    expect(await hear("ana", ["PNNN", "NNNF"])).toBe(await hear("bogdan", ["PNEF", "SEES"]));
  });

  it("names another account", async () => {
    const site = await testSite();
    const ana = site.client();
    const details = { login: "ana@school.example", email: "ana@school.example", password: "hers alone" };
    const { id } = await ana.service.register(details);
    await ana.service.saveSettings({ watchable: true });
    await playOut(ana.service, await ana.service.startDailyMap());
    const { gameId } = await corridor(ana.service);
    for (const other of [site.client(), await site.player("bogdan")]) {
      await askForAll(other, gameId);
      const { standings } = await other.service.leaderboard({ subject: { type: "daily", game: "rpg" } });
      expect(standings).toMatchObject([{ name: null }]);
      expect(await other.service.welcome()).toMatchObject({ accounts: null });
      expect(other.heard.join()).not.toMatch(new RegExp(`@school|hers alone|${id}`));
    }
  });
});

describe("another player", () => {
  it("can't read, move, rename or delete a hero, nor open its games", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const ended = await playOut(ana.service, await corridor(ana.service));
    const { gameId, heroId } = (await corridor(ana.service)) as any;
    await ana.service.send({ gameId, turn: 0, command: pace(0) });
    const flight = await ana.service.startFlight({ maze: { type: "endless" }, pace: "step" });
    const before = await Promise.all([ana.service.profile(), ana.service.openMap({ gameId })]);
    for (const [{ service }, kind] of [
      [await site.player("bogdan"), "missing"],
      [site.client(), "signed-out"],
    ] as const) {
      const tries = [
        service.openMap({ gameId }),
        service.send({ gameId, turn: 1, command: pace(1) }),
        service.send({ gameId, turn: 7, command: pace(1) }),
        service.editHero({ heroId, name: "Mine" }),
        service.deleteHero({ heroId }),
        service.startMap({ heroId, mode: "classic", replace: true }),
        service.replay({ replayId: ended.replayId! }),
        service.openFlight({ gameId: flight.gameId }),
        service.saveFlight({ gameId: flight.gameId, turn: 0, commands: [{ type: "wait" }] }),
      ];
      expect(await Promise.all(tries.map((each) => each.catch((error) => error.kind)))).toEqual(tries.map(() => kind));
      await expect(service.watchMap({ gameId })).rejects.toEqual(refusal("hosting.watch.missing"));
    }
    expect(await Promise.all([ana.service.profile(), ana.service.openMap({ gameId })])).toEqual(before);
  });
});

describe("a forged score", () => {
  it("is refused, and the board shows what the commands earn", async () => {
    const { service, post } = await (await testSite()).player("ana");
    const flight = await service.startDailyFlight({ pace: "step" });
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
    const board = () => service.leaderboard({ subject: { type: "daily", game: "wings" }, pace: "step" });
    expect((await board()).standings).toEqual([]);
    await service.saveFlight({ ...request, commands });
    expect((await board()).standings).toMatchObject([{ name: "ana", score }]);
  });
});
