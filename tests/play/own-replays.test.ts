import { expect, test } from "vitest";
import { setOutWithNewHero } from "../../src/play/presenters/adventure/start.ts";
import { historyView } from "../../src/play/presenters/history.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { readReplay } from "../../src/replay/read.ts";
import { verifyInEdition } from "../../src/replay/verify.ts";
import { EAST, STARTER, upload } from "../files/support.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";

async function finishedMap(withPack: boolean) {
  const service = visitor(testBackend());
  await service.playAsGuest();
  const packId = withPack ? (await upload(service, "pack.json", STARTER)).item.packId : undefined;
  const { id: heroId } = await service.createHero({ name: "Ilinca", class: "rogue" });
  const { gameId, turn } = await service.startMap({ heroId, mode: "classic", map: ["PF"], packId });
  await service.send({ gameId, turn, command: EAST });
  const replay = async () => readReplay(fromBase64((await service.replay({ replayId: gameId })).file)).value!;
  return { service, heroId, replay };
}

test.each([false, true])(
  "a hidden name leaves History and the replay, which verifies (with a pack: %s)",
  async (withPack) => {
    const { service, heroId, replay } = await finishedMap(withPack);
    const told = async () => [JSON.stringify(await service.history()), JSON.stringify(await replay())];
    await service.editHero({ heroId, hidden: true });
    for (const each of await told()) expect(each).not.toContain("Ilinca");
    const { kind, rules, content } = await replay();
    const { pack } = await service.packOfReplay({ kind, rules, content });
    expect(pack !== null).toBe(withPack);
    expect(await verifyInEdition(await replay(), pack)).toMatchObject({ type: "verified" });
    await service.editHero({ heroId, hidden: false });
    for (const each of await told()) expect(each).toContain("Ilinca");
  },
);

test.each([{ size: { width: 900, height: 2 } }, { packId: "none" }])(
  "a refused map leaves no hero behind: %j",
  async (wish) => {
    const service = visitor(testBackend());
    await service.playAsGuest();
    await expect(
      setOutWithNewHero(service, { name: "", class: "mage" }, { mode: "classic", ...wish }),
    ).rejects.toThrow();
    expect((await service.profile())!.heroes).toEqual([]);
  },
);

test("History names a pack's maze, and a maze opened by a link while locked says so", async () => {
  const service = visitor(testBackend());
  await service.playAsGuest();
  const maze = { ...JSON.parse(STARTER).mazes[0], name: "The pantry", rows: ["%%%%%", "%P. %", "%%%%%"] };
  const { packId } = (await upload(service, "pack.json", { pack: 1, mazes: [maze] })).item;
  const { gameId, turn, locked } = await service.startFlight({
    maze: { type: "built-in", id: maze.id },
    pace: "step",
    packId,
  });
  await service.saveFlight({ gameId, turn, commands: [{ type: "step", direction: "east" }] });
  expect(historyView(english, await service.history()).rows[0].title).toBe("Wings Quest: The pantry");
  const { id } = (await service.mazes({})).find(({ unlocked }) => !unlocked)!;
  const visit = await service.startFlight({ maze: { type: "built-in", id }, pace: "step", seed: "gift" });
  expect([locked, visit.locked]).toEqual([false, true]);
});

test("History calls a friend's challenge by that name", async () => {
  const { service } = await finishedMap(false);
  const setup = {
    mode: "classic",
    seed: "gift",
    map: ["PF"],
    hero: { name: null, class: "mage", level: 1, experience: 0 },
  };
  const { gameId, turn } = await service.startRematch({ setup });
  await service.send({ gameId, turn, command: EAST });
  const titles = historyView(english, await service.history()).rows.map(({ title }) => title);
  expect(titles.join()).toContain(english.say("web.rematch.title"));
});
