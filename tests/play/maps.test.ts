import { expect, it } from "vitest";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { LIMITS } from "../../src/play/service/limits.ts";
import { Refused } from "../../src/play/service/refused.ts";
import { update } from "../../src/play/service/store.ts";
import { readReplay } from "../../src/replay/read.ts";
import { testBackend, visitor } from "../support/backend.ts";

const EAST = { type: "move", direction: "east" } as const;

async function onMap(map = ["PNF"], backend = testBackend()) {
  const service = visitor(backend);
  await service.register({ login: "ana", password: "acorn" });
  const { id: heroId } = await service.createHero({ name: "Tor", class: "warrior" });
  const opened = await service.startMap({ heroId, mode: "classic", map });
  const send = (turn: number, command: any = EAST): Promise<any> =>
    service.send({ gameId: opened.gameId, turn, command });
  const tamper = async (fields: object) =>
    backend.store.commit([update("game", (await backend.store.get("game", opened.gameId))!, fields)]);
  return { backend, service, heroId, opened, send, tamper };
}

it("pays the hero, counts the map, records a replay and only then shows the seed", async () => {
  const { service, opened, send } = await onMap();
  expect(opened.seed).toBeNull();
  await send(0);
  const { ended } = await send(1);
  expect(ended.seed).toMatch(/^\w{12}$/);
  expect(await service.profile()).toMatchObject({ mapsCompleted: 1, heroes: [{ experience: 50, openMap: null }] });
  expect(await service.history()).toMatchObject([{ replayId: ended.replayId, won: true, steps: 2 }]);
  expect(readReplay(fromBase64((await service.replay(ended)).file)).errors).toEqual([]);
});

it("plays a turn once, however often it is sent", async () => {
  const { send } = await onMap(["PNNF"]);
  const answers = [...(await Promise.all([send(0), send(0), send(0)])), await send(0), await send(7)];
  expect(answers.map(({ type }) => type).sort()).toEqual(["played", "stale", "stale", "stale", "stale"]);
  expect(answers.at(-1).map.turn).toBe(1);
});

it("notices a move made by another process, whatever it has cached", async () => {
  const { backend, opened, send } = await onMap(["PNNNF"]);
  await send(0);
  const elsewhere = visitor({ ...backend, store: { ...backend.store } });
  await elsewhere.signIn({ login: "ana", password: "acorn" });
  await elsewhere.send({ gameId: opened.gameId, turn: 1, command: EAST });
  expect(await send(1, { type: "move", direction: "west" })).toMatchObject({ type: "stale", map: { turn: 2 } });
});

it("forgets a turn that could not be saved", async () => {
  const backend = testBackend();
  const { service, opened, send } = await onMap(["PNNF"], backend);
  const { view } = await send(0);
  const { commit } = backend.store;
  backend.store.commit = () => Promise.reject(new Refused("unavailable", "play.database.full"));
  await expect(send(1)).rejects.toThrow("play.database.full");
  backend.store.commit = commit;
  expect((await service.openMap(opened)).view).toEqual(view);
  expect(await send(1)).toMatchObject({ type: "played", turn: 2, view: { status: "playing" } });
});

it("keeps refused commands out of the turn count and the replay", async () => {
  const { send } = await onMap();
  expect(await send(0, { type: "move", direction: "north" })).toMatchObject({ type: "refused" });
  expect(await send(0, { type: "dance" })).toMatchObject({ type: "refused" });
  await send(0);
  expect((await send(1)).ended.replayId).not.toBeNull();
});

it.each([['{"type":"mo'], [""], [null]])(
  "opens and finishes a save whose replay record is damaged: %j",
  async (log) => {
    const { service, send, tamper } = await onMap();
    await send(0);
    await tamper({ log });
    expect((await send(1)).ended).toMatchObject({ replayId: null, view: { status: "won" } });
    expect((await service.profile())?.mapsCompleted).toBe(1);
  },
);

it("leaves a newer save alone, and lets a hero walk away from a damaged one", async () => {
  const { service, heroId, opened, tamper } = await onMap();
  const another = () => service.startMap({ heroId, mode: "classic", replace: true });
  await tamper({ snapshot: { version: 999, state: {} } });
  await expect(another()).rejects.toThrow("play.save.newer");
  await tamper({ snapshot: { version: 1, state: { hero: 3 } } });
  await expect(service.openMap(opened)).rejects.toThrow("play.save.damaged");
  expect((await another()).turn).toBe(0);
});

it("gives an open map up only when told to, and never for a map that is refused", async () => {
  const { service, heroId, opened } = await onMap();
  await expect(service.startMap({ heroId, mode: "classic" })).rejects.toThrow("play.map.open");
  const size = { width: 201, height: 5 };
  await expect(service.startMap({ heroId, mode: "classic", size, replace: true })).rejects.toThrow("map-too-large");
  expect((await service.openMap(opened)).view.status).toBe("playing");
});

it("counts a campaign map that is left behind as lost", async () => {
  const { service, heroId } = await onMap();
  await service.startMap({ heroId, mode: "campaign", difficulty: "hard", replace: true });
  await service.startMap({ heroId, mode: "campaign", replace: true });
  expect((await service.profile())?.heroes[0]?.campaign).toMatchObject({ difficulty: "hard", map: 1, retries: 1 });
});

it("hides a name in the middle of a map", async () => {
  const { service, heroId, send } = await onMap(["PNNF"]);
  await send(0);
  await service.editHero({ heroId, hidden: true });
  expect(JSON.stringify(await send(1))).not.toContain("Tor");
});

it("lets nobody else see or move a game", async () => {
  const { backend, heroId, opened, send } = await onMap(["PNNF"]);
  await send(0);
  const other = visitor(backend);
  await other.playAsGuest();
  await expect(other.openMap(opened)).rejects.toThrow("play.game.missing");
  await expect(other.send({ gameId: opened.gameId, turn: 1, command: EAST })).rejects.toThrow("play.game.missing");
  await expect(other.deleteHero({ heroId })).rejects.toThrow("play.hero.missing");
});

it("keeps only the newest unranked replays", async () => {
  const { backend, service, heroId } = await onMap();
  for (let map = 0; map < LIMITS.replays + 3; map++) await service.startMap({ heroId, mode: "classic", replace: true });
  expect(await service.history()).toHaveLength(LIMITS.replays);
  expect(await backend.store.find("replay")).toHaveLength(LIMITS.replays);
});

it("gives a friend the very same campaign map, on loan", async () => {
  const { backend, service, heroId } = await onMap();
  const opened = await service.startMap({ heroId, mode: "campaign", difficulty: "hard", replace: true });
  expect(opened.rematch).toBeNull();
  await service.send({ ...opened, command: { type: "surrender" } });
  const setup = (await service.openMap(opened)).rematch!;
  const friend = visitor(backend);
  await friend.playAsGuest();
  expect(await friend.startRematch({ setup })).toMatchObject({ heroId: null, view: { map: opened.view.map } });
  for (const damaged of [null, { ...setup, hero: {} }, { ...setup, campaign: { ...setup.campaign, relics: ["x"] } }]) {
    await expect(friend.startRematch({ setup: damaged })).rejects.toThrow("play.rematch.damaged");
  }
});
