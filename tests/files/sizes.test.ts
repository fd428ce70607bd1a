import { describe, expect, it, onTestFinished } from "vitest";
import { MAX_FILE_BYTES, MAX_PLAYER_BACKUP_BYTES } from "../../src/formats/limits.ts";
import { rulebookOf } from "../../src/play/files/rulebook.ts";
import { MapPresenter } from "../../src/play/presenters/adventure/map-presenter.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { add } from "../../src/play/service/store.ts";
import { REPLAY_LIMITS } from "../../src/replay/format.ts";
import { readReplay } from "../../src/replay/read.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { refusal } from "../hosting/playing.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { longWait, packOfStories, walledInEagles } from "../support/heavy.ts";
import { english } from "../support/text.ts";
import { backupOf, EAST, restoring, STARTER, sample, upload, winMap } from "./support.ts";

async function guest() {
  const backend = testBackend({ hosted: true });
  const service = visitor(backend);
  const { id: accountId } = await service.playAsGuest();
  const { id: heroId } = await service.createHero({ name: "Ana", class: "mage" });
  const replayOf = async (replayId: string) => readReplay(fromBase64((await service.replay({ replayId })).file));
  return { backend, service, accountId, heroId, replayOf };
}

describe("a large pack", () => {
  it("is sent, and kept in a replay, only as far as it is shown", async () => {
    const { service, heroId, replayOf } = await guest();
    const { packId } = (await upload(service, "tales.json", packOfStories(1))).item;
    const map = await service.startMap({ heroId, mode: "classic", map: ["PNNF"], packId });
    expect(JSON.stringify(map).length).toBeLessThan(500_000);
    const presenter = new MapPresenter(service, map);
    const text = presenter.words(english);
    const told = [map.view.story!];
    for (let step = 0; step < 3; step++) {
      await presenter.send(EAST as any);
      told.push(presenter.map.view.story!);
    }
    expect(told.map((key) => text.content(key).length)).toEqual([5000, 5000, 5000, 5000]);
    expect(
      Object.keys((await replayOf(map.gameId)).value!.words!.en!)
        .filter((key) => key.startsWith("story."))
        .sort(),
    ).toEqual(told.sort());
  });

  it("is stored once, whatever stories it is played with, and still travels in a backup", async () => {
    const { backend, service, heroId } = await guest();
    const { packId } = (await upload(service, "tales.json", { ...JSON.parse(packOfStories(1)), onlyOwnStories: false }))
      .item;
    await upload(service, "stories.json", sample("stories/original.json"));
    const map = await service.startMap({ heroId, mode: "campaign", packId });
    expect((await backend.store.list("pack")).filter(({ bytes }) => bytes > 100_000)).toHaveLength(1);
    for (const { id } of await service.shelf()) await service.removeFromShelf({ itemId: id });

    expect((await restoring(testBackend(), await backupOf(backend))).warnings).toEqual([]);
    const there = await guest();
    expect((await upload(there.service, "mine.json", (await service.downloadData()).file)).warnings).toEqual([]);
    const carried = (await there.service.profile())!.heroes.find(({ campaign }) => campaign)!;
    const again = await there.service.startMap({ heroId: carried.id, mode: "campaign" });
    expect([map, again].map(({ view, words }) => view.story! in words!.en!)).toEqual([true, true]);
  });
});

it("a maze's entry and its replay hold that maze's words alone", async () => {
  const { service, replayOf } = await guest();
  const { packId } = (await upload(service, "pack.json", STARTER)).item;
  const own = ["maze.lampshade.about", "maze.lampshade.name"];
  const packKeys = ({ en }: any) =>
    Object.keys(en)
      .filter((key) => /lamp|moth/.test(key))
      .sort();
  expect(packKeys((await service.mazes({ packId })).find(({ id }) => id === "lampshade")!.words)).toEqual(own);
  const { gameId } = await service.startFlight({ maze: { type: "built-in", id: "lampshade" }, pace: 100, packId });
  await service.saveFlight({ gameId, turn: 0, commands: Array(5).fill({ type: "run", ticks: 3600 }) });
  expect(packKeys((await replayOf(gameId)).value!.words)).toEqual(own);
});

describe("a long flight", { tags: "slow" }, () => {
  it("among many eagles gets a replay with fewer frames, which opens and verifies", async () => {
    const { service, replayOf } = await guest();
    const { gameId } = await service.startFlight({ maze: { type: "rows", rows: walledInEagles(40) }, pace: 100 });
    await service.saveFlight({ gameId, turn: 0, commands: longWait(12) });
    const replay = (await replayOf(gameId)).value!;
    expect(replay.ticksPerFrame).toBeGreaterThan(8);
    expect(verifyReplay(replay, rulebookOf(null))).toMatchObject({ type: "verified" });
  });

  it.each([
    [0, true],
    [1, false],
  ])("with %i frames past the limit counts, and has a replay: %s", async (past, hasReplay) => {
    const { service, replayOf } = await guest();
    const { gameId } = await service.startFlight({
      maze: { type: "rows", rows: ["%%%", "%.%", "%P%", "%%%"] },
      pace: 100,
    });
    // The recorder and the reader share this limit, which takes half a minute to reach.
    const { frames } = REPLAY_LIMITS;
    Object.assign(REPLAY_LIMITS, { frames: 500 });
    onTestFinished(() => void Object.assign(REPLAY_LIMITS, { frames }));
    const turns = Array(REPLAY_LIMITS.frames - 2 + past).fill({ type: "steer", direction: "south" });
    await service.saveFlight({ gameId, turn: 0, commands: [...turns, { type: "step", direction: "north" }] });
    expect(await service.history()).toMatchObject([{ won: true }]);
    if (hasReplay) expect((await replayOf(gameId)).errors).toEqual([]);
    else await expect(replayOf(gameId)).rejects.toEqual(refusal("upkeep.replay.too-long"));
  });
});

it("a server takes back every download that it gives", { tags: "slow" }, async () => {
  const { backend, service, accountId, heroId } = await guest();
  const { gameId } = await winMap(service, heroId);
  const [history, replay] = [
    (await backend.store.get("history", gameId))!,
    (await backend.store.get("replay", gameId))!,
  ];
  const file = Buffer.concat([fromBase64(replay.file), Buffer.alloc(7_000_000)]).toString("base64");
  for (let at = 1; at <= 6; at++) {
    await backend.store.commit([
      add("history", { ...history, id: `r${at}` }),
      add("replay", { id: `r${at}`, accountId, file }),
    ]);
  }
  const download = await service.downloadData();
  expect(download.replaysLeftOut).toBe(1);
  expect(download.file.length).toSatisfy(
    (length: number) => length > MAX_FILE_BYTES && length <= MAX_PLAYER_BACKUP_BYTES,
  );
  const there = await guest();
  const added = await there.service.addFile({ name: "mine.json", file: Buffer.from(download.file).toString("base64") });
  expect(added).toMatchObject({ errors: [], tally: { replays: { added: 6 } } });
});
