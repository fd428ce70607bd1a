import { expect, test } from "vitest";
import { MapPresenter, stepLines } from "../../src/play/presenters/adventure/map-presenter.ts";
import { questChoices, sequelsOf } from "../../src/play/presenters/adventure/menus.ts";
import { questFor, setOut, setOutAsGuest } from "../../src/play/presenters/adventure/start.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";

const [EAST, WEST] = [
  { type: "move", direction: "east" },
  { type: "move", direction: "west" },
] as const;

async function onMap(row: string) {
  const service = visitor(testBackend());
  const quest = questFor("classic", { map: [row], seed: "a" });
  const map = await setOutAsGuest(service, quest);
  return { service, quest, map, presenter: new MapPresenter(service, map) };
}

test("commands sent in a burst are played in order, and those left over when a duel begins are dropped", async () => {
  const { presenter } = await onMap("PNEF");
  const steps = await Promise.all(
    [WEST, EAST, EAST, EAST, { type: "attack" } as const].map((command) => presenter.send(command)),
  );
  expect(steps.map(({ type }) => type)).toEqual(["refused", "played", "played", "dropped", "dropped"]);
  expect(presenter.view.duel?.round).toBe(1);
  expect(presenter.log.flatMap((step) => stepLines(english, step))[0]?.text).toContain("cannot go west");
});

test("a session that fell behind catches up, and plays nothing that was meant for the old view", async () => {
  const { service, map, presenter } = await onMap("PNNF");
  await new MapPresenter(service, map).send(EAST);
  expect(await Promise.all([presenter.send(EAST), presenter.send(EAST)])).toEqual([
    { type: "stale" },
    { type: "dropped" },
  ]);
  expect(presenter.view.map.at).toBe(1);
});

test("a send that fails leaves the session as it was, and able to go on", async () => {
  const { service, map } = await onMap("PNNF");
  let isAway = true;
  const presenter = new MapPresenter(
    { send: (request) => (isAway ? Promise.reject(new Error("away")) : service.send(request)) },
    map,
  );
  await expect(presenter.send(EAST)).rejects.toThrow("away");
  isAway = false;
  expect(await presenter.send(EAST)).toMatchObject({ type: "played", turn: 1 });
});

test("the next Classic map is like the last, with new dice", async () => {
  const { service, quest, presenter } = await onMap("PF");
  await presenter.send(EAST);
  const next = await sequelsOf(english, service, presenter.map, quest)[0]!.start();
  expect(next).toMatchObject({ heroId: presenter.map.heroId, seed: null, view: { map: { width: 2, height: 1 } } });
});

test("a hero's menu resumes the open map, and asks before anything that would give it up", async () => {
  const { service, map } = await onMap("PNF");
  const hero = (await service.profile())!.heroes[0]!;
  const [resume, campaign] = questChoices(english, hero);
  expect(resume).toMatchObject({ id: "resume", confirm: null });
  expect(campaign).toMatchObject({
    id: "campaign",
    confirm: english.say("menu.replace.confirm"),
    needsDifficulty: true,
  });
  expect((await setOut(service, hero, resume!.quest)).gameId).toBe(map.gameId);
  expect((await setOut(service, hero, campaign!.quest)).mode).toBe("campaign");
});

test("a guest with no flags keeps one hero from map to map", async () => {
  const service = visitor(testBackend());
  const first = await setOutAsGuest(service, questFor("classic", {}));
  await new MapPresenter(service, first).send({ type: "surrender" });
  expect((await setOutAsGuest(service, questFor("campaign", {}))).heroId).toBe(first.heroId);
});
