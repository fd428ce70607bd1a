import { expect, it } from "vitest";
import { fromBase64 } from "../../src/play/base64.ts";
import { LIMITS } from "../../src/play/limits.ts";
import { Refused } from "../../src/play/refused.ts";
import { update } from "../../src/play/store.ts";
import { readReplay } from "../../src/replay/read.ts";
import { testRealm, visitor } from "../support/realm.ts";

const EAST = { type: "move", direction: "east" } as const;

async function onMap(map = ["PNF"], realm = testRealm()) {
  const play = visitor(realm);
  await play.register({ login: "ana", password: "acorn" });
  const { id: heroId } = await play.createHero({ name: "Tor", class: "warrior" });
  const opened = await play.startMap({ heroId, mode: "classic", map });
  const send = (turn: number, command: any = EAST): Promise<any> => play.send({ gameId: opened.gameId, turn, command });
  const tamper = async (fields: object) =>
    realm.store.commit([update("game", (await realm.store.get("game", opened.gameId))!, fields)]);
  return { realm, play, heroId, opened, send, tamper };
}

it("pays the hero, counts the map, records a replay and only then shows the seed", async () => {
  const { play, opened, send } = await onMap();
  expect(opened.seed).toBeNull();
  await send(0);
  const { ended } = await send(1);
  expect(ended.seed).toMatch(/^\w{12}$/);
  expect(await play.profile()).toMatchObject({ mapsCompleted: 1, heroes: [{ experience: 50, openMap: null }] });
  expect(await play.history()).toMatchObject([{ replayId: ended.replayId, won: true, steps: 2 }]);
  expect(readReplay(fromBase64((await play.replay(ended)).file)).errors).toEqual([]);
});

it("plays a turn once, however often it is sent", async () => {
  const { send } = await onMap(["PNNF"]);
  const answers = [...(await Promise.all([send(0), send(0), send(0)])), await send(0), await send(7)];
  expect(answers.map(({ type }) => type).sort()).toEqual(["played", "stale", "stale", "stale", "stale"]);
  expect(answers.at(-1).map.turn).toBe(1);
});

it("notices a move made by another process, whatever it has cached", async () => {
  const { realm, opened, send } = await onMap(["PNNNF"]);
  await send(0);
  const elsewhere = visitor({ ...realm, store: { ...realm.store } });
  await elsewhere.signIn({ login: "ana", password: "acorn" });
  await elsewhere.send({ gameId: opened.gameId, turn: 1, command: EAST });
  expect(await send(1, { type: "move", direction: "west" })).toMatchObject({ type: "stale", map: { turn: 2 } });
});

it("forgets a turn that could not be saved", async () => {
  const realm = testRealm();
  const { play, opened, send } = await onMap(["PNNF"], realm);
  const { view } = await send(0);
  const { commit } = realm.store;
  realm.store.commit = () => Promise.reject(new Refused("unavailable", "play.database.full"));
  await expect(send(1)).rejects.toThrow("play.database.full");
  realm.store.commit = commit;
  expect((await play.openMap(opened)).view).toEqual(view);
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
    const { play, send, tamper } = await onMap();
    await send(0);
    await tamper({ log });
    expect((await send(1)).ended).toMatchObject({ replayId: null, view: { status: "won" } });
    expect((await play.profile())?.mapsCompleted).toBe(1);
  },
);

it("leaves a newer save alone, and lets a hero walk away from a damaged one", async () => {
  const { play, heroId, opened, tamper } = await onMap();
  const another = () => play.startMap({ heroId, mode: "classic", replace: true });
  await tamper({ snapshot: { version: 999, state: {} } });
  await expect(another()).rejects.toThrow("play.save.newer");
  await tamper({ snapshot: { version: 1, state: { hero: 3 } } });
  await expect(play.openMap(opened)).rejects.toThrow("play.save.damaged");
  expect((await another()).turn).toBe(0);
});

it("gives an open map up only when told to, and never for a map that is refused", async () => {
  const { play, heroId, opened } = await onMap();
  await expect(play.startMap({ heroId, mode: "classic" })).rejects.toThrow("play.map.open");
  const size = { width: 201, height: 5 };
  await expect(play.startMap({ heroId, mode: "classic", size, replace: true })).rejects.toThrow("map-too-large");
  expect((await play.openMap(opened)).view.status).toBe("playing");
});

it("counts a campaign map that is left behind as lost", async () => {
  const { play, heroId } = await onMap();
  await play.startMap({ heroId, mode: "campaign", difficulty: "hard", replace: true });
  await play.startMap({ heroId, mode: "campaign", replace: true });
  expect((await play.profile())?.heroes[0]?.campaign).toMatchObject({ difficulty: "hard", map: 1, retries: 1 });
});

it("hides a name in the middle of a map", async () => {
  const { play, heroId, send } = await onMap(["PNNF"]);
  await send(0);
  await play.editHero({ heroId, hidden: true });
  expect(JSON.stringify(await send(1))).not.toContain("Tor");
});

it("lets nobody else see or move a game", async () => {
  const { realm, heroId, opened, send } = await onMap(["PNNF"]);
  await send(0);
  const other = visitor(realm);
  await other.playAsGuest();
  await expect(other.openMap(opened)).rejects.toThrow("play.game.missing");
  await expect(other.send({ gameId: opened.gameId, turn: 1, command: EAST })).rejects.toThrow("play.game.missing");
  await expect(other.deleteHero({ heroId })).rejects.toThrow("play.hero.missing");
});

it("keeps only the newest unranked replays", async () => {
  const { realm, play, heroId } = await onMap();
  for (let map = 0; map < LIMITS.replays + 3; map++) await play.startMap({ heroId, mode: "classic", replace: true });
  expect(await play.history()).toHaveLength(LIMITS.replays);
  expect(await realm.store.find("replay")).toHaveLength(LIMITS.replays);
});

it("gives a friend the very same campaign map, on loan", async () => {
  const { realm, play, heroId } = await onMap();
  const opened = await play.startMap({ heroId, mode: "campaign", difficulty: "hard", replace: true });
  expect(opened.rematch).toBeNull();
  await play.send({ ...opened, command: { type: "surrender" } });
  const setup = (await play.openMap(opened)).rematch!;
  const friend = visitor(realm);
  await friend.playAsGuest();
  expect(await friend.startRematch({ setup })).toMatchObject({ heroId: null, view: { map: opened.view.map } });
  for (const damaged of [null, { ...setup, hero: {} }, { ...setup, campaign: { ...setup.campaign, relics: ["x"] } }]) {
    await expect(friend.startRematch({ setup: damaged })).rejects.toThrow("play.rematch.damaged");
  }
});
