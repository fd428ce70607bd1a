import { expect, test } from "vitest";
import { questChoices, sequelOf } from "../../src/play/adventure/menus.ts";
import { MapSession, stepLines } from "../../src/play/adventure/session.ts";
import { questFor, setOut, setOutAsGuest } from "../../src/play/adventure/start.ts";
import { testRealm, visitor } from "../support/realm.ts";
import { english } from "../support/text.ts";

const [EAST, WEST] = [
  { type: "move", direction: "east" },
  { type: "move", direction: "west" },
] as const;

async function onMap(row: string) {
  const play = visitor(testRealm());
  const quest = questFor("classic", { map: [row], seed: "a" });
  const map = await setOutAsGuest(play, quest);
  return { play, quest, map, session: new MapSession(play, map) };
}

test("commands sent in a burst are played in order, and those left over when a duel begins are dropped", async () => {
  const { session } = await onMap("PNEF");
  const steps = await Promise.all(
    [WEST, EAST, EAST, EAST, { type: "attack" } as const].map((command) => session.send(command)),
  );
  expect(steps.map(({ type }) => type)).toEqual(["refused", "played", "played", "dropped", "dropped"]);
  expect(session.view.duel?.round).toBe(1);
  expect(session.log.flatMap((step) => stepLines(english, step))[0]?.text).toContain("cannot go west");
});

test("a session that fell behind catches up, and plays nothing that was meant for the old view", async () => {
  const { play, map, session } = await onMap("PNNF");
  await new MapSession(play, map).send(EAST);
  expect(await Promise.all([session.send(EAST), session.send(EAST)])).toEqual([{ type: "stale" }, { type: "dropped" }]);
  expect(session.view.map.at).toBe(1);
});

test("a send that fails leaves the session as it was, and able to go on", async () => {
  const { play, map } = await onMap("PNNF");
  let isAway = true;
  const session = new MapSession(
    { send: (request) => (isAway ? Promise.reject(new Error("away")) : play.send(request)) },
    map,
  );
  await expect(session.send(EAST)).rejects.toThrow("away");
  isAway = false;
  expect(await session.send(EAST)).toMatchObject({ type: "played", turn: 1 });
});

test("the next Classic map is like the last, with new dice", async () => {
  const { play, quest, session } = await onMap("PF");
  await session.send(EAST);
  const next = await sequelOf(english, play, session.map, quest)!.start();
  expect(next).toMatchObject({ heroId: session.map.heroId, seed: null, view: { map: { width: 2, height: 1 } } });
});

test("a hero's menu resumes the open map, and asks before anything that would give it up", async () => {
  const { play, map } = await onMap("PNF");
  const hero = (await play.profile())!.heroes[0]!;
  const [resume, campaign] = questChoices(english, hero);
  expect(resume).toMatchObject({ id: "resume", confirm: null });
  expect(campaign).toMatchObject({
    id: "campaign",
    confirm: english.say("menu.replace.confirm"),
    needsDifficulty: true,
  });
  expect((await setOut(play, hero, resume!.quest)).gameId).toBe(map.gameId);
  expect((await setOut(play, hero, campaign!.quest)).mode).toBe("campaign");
});

test("a guest with no flags keeps one hero from map to map", async () => {
  const play = visitor(testRealm());
  const first = await setOutAsGuest(play, questFor("classic", {}));
  await new MapSession(play, first).send({ type: "surrender" });
  expect((await setOutAsGuest(play, questFor("campaign", {}))).heroId).toBe(first.heroId);
});
