import { describe, expect, it } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import type { Play } from "../../src/play/api.ts";
import { fromBase64 } from "../../src/play/base64.ts";
import { update } from "../../src/play/store.ts";
import { readReplay } from "../../src/replay/read.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { community } from "./community.ts";
import { fly, playOut } from "./playing.ts";

const { id } = wingsContent.mazes[0]!;
const MAZE = { subject: { type: "maze", id }, pace: "step" } as const;
const DAILY_MAP = { subject: { type: "daily", game: "rpg" } } as const;

/** Flies until a flight earns something, since a lost one drops its seeds. */
async function flyForPoints(play: Play, seed?: string): Promise<number> {
  for (;;) {
    const flight = await play.startFlight({ maze: { type: "built-in", id }, pace: "step", seed });
    const { commands, score } = fly(flight, wingsBots.skilled({ random: () => 0 }));
    await play.saveFlight({ gameId: flight.gameId, turn: 0, commands });
    if (score > 0) return score;
  }
}

describe("a leaderboard", () => {
  it("keeps each player's best at a maze, and opens its replay", async () => {
    const { player, guest, realm } = community();
    const [ana, visitor] = [await player("ana"), await guest()];
    const scores = [await flyForPoints(ana), await flyForPoints(ana), await flyForPoints(ana)];
    await flyForPoints(visitor);
    await flyForPoints(await player("rehearsed"), "a chosen seed");
    const { standings } = await visitor.leaderboard(MAZE);
    expect(standings).toMatchObject([{ place: 1, name: "ana", score: Math.max(...scores), mine: false }]);
    const { file } = await visitor.scoreReplay({ scoreId: standings[0]!.scoreId });
    expect(readReplay(fromBase64(file)!)).toMatchObject({ errors: [], value: { kind: "wings" } });
    expect((await realm.store.find("history")).filter(({ ranked }) => ranked)).toHaveLength(1);
  });

  it("never mixes paces", async () => {
    const ana = await community().player("ana");
    await flyForPoints(ana);
    const paces = ["step", 50, 75, 100, 125] as const;
    const boards = await Promise.all(paces.map((pace) => ana.leaderboard({ ...MAZE, pace })));
    expect(boards.map(({ standings }) => standings.length)).toEqual([1, 0, 0, 0, 0]);
  });

  it("never mixes rules versions, and takes no game that an upgrade came in the middle of", async () => {
    const { player, realm } = community();
    const [ana, bogdan] = [await player("ana"), await player("bogdan")];
    await playOut(ana, await ana.startDailyMap());
    const map = await bogdan.startDailyMap();
    const [score, game] = [(await realm.store.find("score"))[0]!, (await realm.store.get("game", map.gameId))!];
    const board = score.board.replace(/\d+$/, "0");
    await realm.store.commit([update("score", score, { board }), update("game", game, { board })]);
    await playOut(bogdan, map);
    expect((await bogdan.leaderboard(DAILY_MAP)).standings).toEqual([]);
    expect(await realm.store.find("score")).toHaveLength(1);
  });

  it("shows names and never e-mails", async () => {
    const { player } = community();
    const people = [
      await player("ana@school.example", { name: "Ana Pop" }),
      await player("bogdan", { name: "bogdan@school.example" }),
      await player("carmen＠school.example"),
    ];
    for (const play of people) await playOut(play, await play.startDailyMap());
    const { standings } = await people[0]!.leaderboard(DAILY_MAP);
    expect(new Set(standings.map(({ name }) => name))).toEqual(new Set(["Ana Pop", "bogdan", null]));
  });

  it("lists the best fifty with equal results sharing a place, and then the player's own", async () => {
    const { player } = community();
    const last = await player("last");
    await playOut(last, await last.startDailyMap());
    for (let index = 0; index < 52; index++) {
      const play = await player(`player ${index}`);
      await playOut(play, await play.startDailyMap(), 20);
    }
    const { standings } = await last.leaderboard(DAILY_MAP);
    expect(standings.map(({ place }) => place)).toEqual([...Array(50).fill(1), 53]);
    expect(standings.at(-1)).toMatchObject({ name: "last", mine: true });
  });
});
