import { describe, expect, it, vi } from "vitest";
import { localPlay } from "../../src/play/local.ts";
import type { Sighting } from "../../src/play/remote/protocol.ts";
import { spectatorsOf } from "../../src/server/spectators.ts";
import { corridor, PATIENTLY, pace, playOut, refusal } from "../hosting/playing.ts";
import { testRealm, visitor } from "../support/realm.ts";
import { watching } from "./client.ts";
import { testSite } from "./site.ts";

async function watchedGame() {
  const site = await testSite();
  const ana = await site.player("ana");
  await ana.play.saveSettings({ watchable: true });
  const { gameId } = await corridor(ana.play);
  const watched = watching(site.client(), gameId);
  await watched.until(0);
  return { site, ana, gameId, watched };
}

describe("a spectator", () => {
  it("finds only those who allow it, while they play", async () => {
    const { site, gameId } = await watchedGame();
    await corridor((await site.player("shy")).play);
    const { play } = site.client();
    expect(await play.liveGames()).toMatchObject([{ gameId, player: "ana", hero: { name: "Ana" } }]);
    site.clock.now += 11 * 60_000;
    expect(await play.liveGames()).toEqual([]);
  });

  it("sees each turn as the player does, to the end", async () => {
    const { ana, gameId, watched } = await watchedGame();
    for (const turn of [0, 1, 2]) {
      const { view, events } = (await ana.play.send({ gameId, turn, command: pace(0) })) as any;
      expect(await watched.until(turn + 1)).toMatchObject({ map: { view }, events });
    }
    expect(watched.seen.at(-1)!.map.view.status).toBe("won");
  });

  it("sees a game that is played in a terminal on the same database", async () => {
    const { site, ana, gameId, watched } = await watchedGame();
    const terminal = localPlay({ realm: { ...site.realm, hosted: false }, accountId: (await ana.play.profile())!.id });
    await terminal.send({ gameId, turn: 0, command: pace(0) });
    expect((await watched.until(1)).map.view.map.at).toBe(1);
  });

  it("sees nothing more once the player stops allowing it", async () => {
    const { ana, gameId, watched } = await watchedGame();
    await ana.play.saveSettings({ watchable: false });
    await ana.play.send({ gameId, turn: 0, command: pace(0) });
    await vi.waitFor(() => expect(watched.lost).toEqual([refusal("hosting.watch.missing")]), PATIENTLY);
    expect(watched.seen).toHaveLength(1);
  });

  it("is kept from the daily until they have finished their own", async () => {
    const { site, ana } = await watchedGame();
    const { gameId } = await ana.play.startDailyMap();
    const [bogdan, guest] = [await site.player("bogdan"), site.client()];
    await guest.play.playAsGuest();
    await playOut(guest.play, await guest.play.startDailyMap());
    const own = await bogdan.play.startDailyMap();
    for (const client of [bogdan, guest, site.client()]) {
      expect((await client.play.liveGames()).map(({ purpose }) => purpose)).toEqual(["own"]);
      const { lost } = watching(client, gameId);
      await vi.waitFor(() => expect(lost).toEqual([refusal("hosting.watch.daily")]), PATIENTLY);
    }
    await playOut(bogdan.play, own);
    expect(await bogdan.play.liveGames()).toHaveLength(2);
    expect((await watching(bogdan, gameId).until(0)).map.purpose).toBe("daily");
  });

  it("who is slow holds up nobody, costs one message, and catches up at the latest turn", async () => {
    const realm = testRealm({
      hosted: true,
      onTurn: (game, turn) => spectators.played(game.id, turn.turn, turn.events),
    });
    const spectators = spectatorsOf(realm, null);
    const play = visitor(realm);
    await play.playAsGuest();
    await play.saveSettings({ watchable: true });
    const { gameId } = await corridor(play);
    const map = await play.watchMap({ gameId });
    const turnIn = (message: string) => (JSON.parse(message).sighting as Sighting).map.turn;
    const slow: { turn: number; sent(): void }[] = [];
    const quick: number[] = [];
    spectators.seat(map, { show: (message, sent) => slow.push({ turn: turnIn(message), sent }), lose: vi.fn() });
    spectators.seat(map, { show: (message, sent) => quick.push(turnIn(message)) && sent(), lose: vi.fn() });
    for (let turn = 0; turn < 300; turn++) await play.send({ gameId, turn, command: pace(turn) });
    await vi.waitFor(() => expect(quick.at(-1)).toBe(300), PATIENTLY);
    expect(slow).toHaveLength(1);
    slow[0]!.sent();
    expect(slow.slice(1)).toMatchObject([{ turn: 300 }]);
  });
});
