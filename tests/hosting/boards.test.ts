import { describe, expect, it } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import type { GameService } from "../../src/play/service/api.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { readReplay } from "../../src/replay/read.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { withTrialEdition } from "../support/editions.ts";
import { community } from "./community.ts";
import { fly, playOut } from "./playing.ts";

const { id } = wingsContent.mazes[0]!;
const MAZE = { subject: { type: "maze", id }, pace: "step" } as const;
const DAILY_MAP = { subject: { type: "daily", game: "rpg" } } as const;

/** Flies until a flight earns something, since a lost one drops its seeds. */
async function flyForPoints(service: GameService, seed?: string): Promise<number> {
  for (;;) {
    const flight = await service.startFlight({ maze: { type: "built-in", id }, pace: "step", seed });
    const { commands, score } = fly(flight, wingsBots.skilled({ random: () => 0 }));
    await service.saveFlight({ gameId: flight.gameId, turn: 0, commands });
    if (score > 0) return score;
  }
}

describe("a leaderboard", () => {
  it("keeps each player's best at a maze, and opens its replay", async () => {
    const { player, guest, backend } = community();
    const [ana, visitor] = [await player("ana"), await guest()];
    const scores = [await flyForPoints(ana), await flyForPoints(ana), await flyForPoints(ana)];
    await flyForPoints(visitor);
    await flyForPoints(await player("rehearsed"), "a chosen seed");
    const { standings } = await visitor.leaderboard(MAZE);
    expect(standings).toMatchObject([{ place: 1, name: "ana", score: Math.max(...scores), mine: false }]);
    const { file } = await visitor.scoreReplay({ scoreId: standings[0]!.scoreId });
    expect(readReplay(fromBase64(file)!)).toMatchObject({ errors: [], value: { kind: "wings" } });
    expect((await backend.store.find("history")).filter(({ ranked }) => ranked)).toHaveLength(1);
  });

  it("never mixes paces", async () => {
    const ana = await community().player("ana");
    await flyForPoints(ana);
    const paces = ["step", 50, 75, 100, 125] as const;
    const boards = await Promise.all(paces.map((pace) => ana.leaderboard({ ...MAZE, pace })));
    expect(boards.map(({ standings }) => standings.length)).toEqual([1, 0, 0, 0, 0]);
  });

  it("never mixes editions, and scores a game in the edition that it began in", async () => {
    const { player, backend } = community();
    const [ana, bogdan] = [await player("ana"), await player("bogdan")];
    const map = await bogdan.startDailyMap();
    backend.editions = withTrialEdition(() => {});
    await playOut(ana, await ana.startDailyMap());
    await playOut(bogdan, map);
    const boards = [await ana.leaderboard(DAILY_MAP), await ana.leaderboard({ ...DAILY_MAP, edition: map.edition })];
    expect(boards).toMatchObject([
      { earlier: false, editions: [map.edition + 1, map.edition], standings: [{ name: "ana" }] },
      { earlier: true, standings: [{ name: "bogdan" }] },
    ]);
  });

  it("shows names and never e-mails", async () => {
    const { player } = community();
    const people = [
      await player("ana@school.example", { name: "Ana Pop" }),
      await player("bogdan", { name: "bogdan@school.example" }),
      await player("carmen＠school.example"),
    ];
    for (const service of people) await playOut(service, await service.startDailyMap());
    const { standings } = await people[0]!.leaderboard(DAILY_MAP);
    expect(new Set(standings.map(({ name }) => name))).toEqual(new Set(["Ana Pop", "bogdan", null]));
  });

  it("lists the best fifty with equal results sharing a place, and then the player's own", {
    tags: "slow",
  }, async () => {
    const { player } = community();
    const last = await player("last");
    await playOut(last, await last.startDailyMap());
    for (let index = 0; index < 52; index++) {
      const service = await player(`player ${index}`);
      await playOut(service, await service.startDailyMap(), 20);
    }
    const { standings } = await last.leaderboard(DAILY_MAP);
    expect(standings.map(({ place }) => place)).toEqual([...Array(50).fill(1), 53]);
    expect(standings.at(-1)).toMatchObject({ name: "last", mine: true });
  });
});
