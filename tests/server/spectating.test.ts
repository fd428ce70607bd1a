import { describe, expect, it, vi } from "vitest";
import type { Sighting } from "../../src/play/client/protocol.ts";
import { localService } from "../../src/play/service/local.ts";
import { spectatorsOf } from "../../src/server/spectators.ts";
import { corridor, PATIENTLY, pace, playOut, refusal } from "../hosting/playing.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { watching } from "./client.ts";
import { testSite } from "./site.ts";

async function watchedGame() {
  const site = await testSite();
  const ana = await site.player("ana");
  await ana.service.saveSettings({ watchable: true });
  const { gameId } = await corridor(ana.service);
  const watched = watching(site.client(), gameId);
  await watched.until(0);
  return { site, ana, gameId, watched };
}

describe("a spectator", () => {
  it("finds only those who allow it, while they play", async () => {
    const { site, gameId } = await watchedGame();
    await corridor((await site.player("shy")).service);
    const { service } = site.client();
    expect(await service.liveGames()).toMatchObject([{ gameId, player: "ana", hero: { name: "Ana" } }]);
    site.clock.now += 11 * 60_000;
    expect(await service.liveGames()).toEqual([]);
  });

  it("sees each turn as the player does, to the end", async () => {
    const { ana, gameId, watched } = await watchedGame();
    for (const turn of [0, 1, 2]) {
      const { view, events } = (await ana.service.send({ gameId, turn, command: pace(0) })) as any;
      expect(await watched.until(turn + 1)).toMatchObject({ map: { view }, events });
    }
    expect(watched.seen.at(-1)!.map.view.status).toBe("won");
  });

  it("sees a game that is played in a terminal on the same database", async () => {
    const { site, ana, gameId, watched } = await watchedGame();
    const terminal = localService({
      backend: { ...site.backend, hosted: false },
      accountId: (await ana.service.profile())!.id,
    });
    await terminal.send({ gameId, turn: 0, command: pace(0) });
    expect((await watched.until(1)).map.view.map.at).toBe(1);
  });

  it("sees nothing more once the player stops allowing it", async () => {
    const { ana, gameId, watched } = await watchedGame();
    await ana.service.saveSettings({ watchable: false });
    await ana.service.send({ gameId, turn: 0, command: pace(0) });
    await vi.waitFor(() => expect(watched.lost).toEqual([refusal("hosting.watch.missing")]), PATIENTLY);
    expect(watched.seen).toHaveLength(1);
  });

  it("is kept from the daily until they have finished their own", async () => {
    const { site, ana } = await watchedGame();
    const { gameId } = await ana.service.startDailyMap();
    const [bogdan, guest] = [await site.player("bogdan"), site.client()];
    await guest.service.playAsGuest();
    await playOut(guest.service, await guest.service.startDailyMap());
    const own = await bogdan.service.startDailyMap();
    for (const client of [bogdan, guest, site.client()]) {
      expect((await client.service.liveGames()).map(({ purpose }) => purpose)).toEqual(["own"]);
      const { lost } = watching(client, gameId);
      await vi.waitFor(() => expect(lost).toEqual([refusal("hosting.watch.daily")]), PATIENTLY);
    }
    await playOut(bogdan.service, own);
    expect(await bogdan.service.liveGames()).toHaveLength(2);
    expect((await watching(bogdan, gameId).until(0)).map.purpose).toBe("daily");
  });

  it("who is slow holds up nobody, costs one message, and catches up at the latest turn", async () => {
    const backend = testBackend({
      hosted: true,
      onTurn: (game, turn) => spectators.played(game.id, turn.turn, turn.events),
    });
    const spectators = spectatorsOf(backend, null);
    const service = visitor(backend);
    await service.playAsGuest();
    await service.saveSettings({ watchable: true });
    const { gameId } = await corridor(service);
    const map = await service.watchMap({ gameId });
    const turnIn = (message: string) => (JSON.parse(message).sighting as Sighting).map.turn;
    const slow: { turn: number; sent(): void }[] = [];
    const quick: number[] = [];
    spectators.add(map, { show: (message, sent) => slow.push({ turn: turnIn(message), sent }), lose: vi.fn() });
    spectators.add(map, { show: (message, sent) => quick.push(turnIn(message)) && sent(), lose: vi.fn() });
    for (let turn = 0; turn < 300; turn++) await service.send({ gameId, turn, command: pace(turn) });
    await vi.waitFor(() => expect(quick.at(-1)).toBe(300), PATIENTLY);
    expect(slow).toHaveLength(1);
    slow[0]!.sent();
    expect(slow.slice(1)).toMatchObject([{ turn: 300 }]);
  });
});
