import { describe, expect, it } from "vitest";
import { botTools } from "../../src/bots/tools.ts";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import { builtInEditions } from "../../src/editions/editions.ts";
import { collectionView } from "../../src/play/presenters/runs/collection.ts";
import { FEAT_IDS, FEATS } from "../../src/play/service/feats/feats.ts";
import { localService } from "../../src/play/service/local.ts";
import type { Collection } from "../../src/play/service/runs/shapes.ts";
import { BIRDS, DEFAULT_SETTINGS } from "../../src/play/service/settings.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { adviceFor } from "../../src/rpg/runs/advice.ts";
import { runSetup } from "../../src/rpg/runs/setup.ts";
import { builtInWords } from "../../src/text/content-words.ts";
import { backupOf, restoring, upload } from "../files/support.ts";
import { fly, refusal } from "../hosting/playing.ts";
import { ENDINGS, STORED_FORMS } from "../package/release-data.ts";
import { withTrialEdition } from "../support/editions.ts";
import { english } from "../support/text.ts";
import { basicPlayer, playOn, playRun, runner } from "./playing.ts";

const earned = ({ feats }: Collection) => feats.filter(({ count, goal }) => count >= goal).map(({ id }) => id);
const OPENED = rpgContent.feats!.flatMap(({ opens }) => opens);

describe("the feats", () => {
  it("each have words and open something that exists, and nothing is opened twice", () => {
    expect(rpgContent.feats!.map(({ id }) => id).sort()).toEqual(FEAT_IDS.toSorted());
    expect(rpgContent.feats!.filter(({ opens }) => opens.length === 0)).toEqual([]);
    const words = builtInWords();
    expect(OPENED.filter((key) => !words[`${key}.name`] && !BIRDS.some((bird) => key === `bird.${bird}`))).toEqual([]);
    expect(new Set(OPENED).size).toBe(OPENED.length);
  });

  it("leave a new player every starting technique, and at least three for each build", () => {
    for (const { techniques, builds = [] } of rpgContent.classes) {
      const open = techniques.filter(({ id }) => !OPENED.includes(`technique.${id}`));
      expect(techniques.filter((each) => each.starting && !open.includes(each))).toEqual([]);
      for (const { id } of builds)
        expect(open.filter((each) => each.builds?.includes(id)).length, id).toBeGreaterThan(2);
    }
  });

  it("count a campaign that is finished on easy, which opens no step of the ladder", { tags: "slow" }, async () => {
    const editions = withTrialEdition(({ rpg }) => {
      for (const stage of rpg.lands.flatMap(({ stages }) => stages)) stage.menace = 10;
    });
    const { service } = await runner(10, { editions });
    const { id: heroId } = await service.createHero({ name: "", class: "warrior" });
    let map = await playOn(
      service,
      await service.startMap({ heroId, mode: "campaign", difficulty: "easy", seed: "end" }),
    );
    for (let maps = 1; maps < 12; maps++)
      map = await playOn(service, await service.startMap({ heroId, mode: "campaign" }));
    expect(map.view.summary?.ending).toBe(true);
    const collection = await service.collection();
    expect([earned(collection), collection.steps.warrior]).toEqual([expect.arrayContaining(["story"]), 0]);
  });

  it("ask a clean sweep for no more duels than a map holds", () => {
    const state = rpgGame(rpgContent).create(runSetup(rpgContent, { class: "mage", seed: "sweep" }));
    const duels = state.world.generated.layout.match(/[EXB]/g)!.map(() => ({ outcome: "won" }));
    expect(FEATS.sweep.map({ duels, view: { status: "won", journey: {}, enemies: [] } } as any)).toBe(true);
  });

  it("keep what they open out of a new player's games, until the setting opens it all", async () => {
    const { service } = await runner();
    await expect(service.startRun({ class: "falconer" })).rejects.toEqual(refusal("runs.locked.class"));
    await expect(service.createHero({ name: "", class: "falconer" })).rejects.toEqual(refusal("runs.locked.class"));
    const offered = new Set<string>();
    const play = basicPlayer();
    await playRun(service, await service.startRun({ class: "rogue" }), (view) => {
      for (const { id } of view.options) offered.add(`technique.${id}`).add(`relic.${id}`);
      offered.add(`land.${view.journey?.land}`);
      return play(view);
    });
    expect(OPENED.filter((key) => offered.has(key))).toEqual([]);

    await service.saveSettings({ openAll: true });
    expect(await service.collection()).toMatchObject({ locked: [], steps: { mage: 15 } });
    expect((await service.mazes({})).every(({ unlocked }) => unlocked)).toBe(true);
  });

  it("are told at the end of the first run, with the next one within reach", async () => {
    const { service } = await runner();
    const map = await playRun(service, await service.startRun({ class: "mage" }));
    expect(map.aftermath?.feats).toEqual(expect.arrayContaining(["first-run", "run-won"]));
    const collection = await service.collection();
    expect(earned(collection).sort()).toEqual(map.aftermath?.feats.toSorted());
    expect(earned(collection)).not.toContain(map.aftermath?.next?.id);
    expect((await service.startRun({ class: "falconer" })).view.hero.class).toBe("falconer");
    const relics = collectionView(english, collection, DEFAULT_SETTINGS).sections.find(({ id }) => id === "relic")!;
    const owned = relics.entries.filter(({ state }) => state === "owned").map(({ id }) => id);
    expect(owned).toEqual(expect.arrayContaining(map.view.hero.relics));
    expect(relics.entries.find(({ state }) => state === "locked")?.lines.at(-1)?.text).toContain("Opened by the feat");
  });

  it.each([
    ["attack", false],
    ["technique", true],
  ])("are judged by what was done: winning by %s", async (type, isEarned) => {
    const { service } = await runner();
    const play = basicPlayer();
    const map = await playOn(service, await service.startRun({ class: "warrior" }), undefined, (view) => {
      const move = view.options.find(({ command, refusal }) => command.type === type && !refusal);
      return view.duel ? (move?.command ?? { type: "guard" }) : play(view);
    });
    expect(map.aftermath?.feats.includes("no-attack")).toBe(isEarned);
  });

  it("are earned in flight too, and open a bird", async () => {
    const { service } = await runner();
    const maze = { type: "built-in", id: "kitchen-garden" } as const;
    const flight = await service.startFlight({ maze, pace: "step", seed: "feats" });
    const { commands } = fly(flight, wingsBots.skilled(botTools("feats") as any) as any);
    expect((await service.saveFlight({ gameId: flight.gameId, turn: 0, commands })).feats).toContain("first-maze");
    expect((await service.collection()).locked).not.toContain("bird.robin");
  });

  it("are granted to a player of the release from what their records prove", async () => {
    const service = localService({
      backend: await STORED_FORMS.backup!(builtInEditions),
      accountId: ENDINGS.accountId,
    });
    const collection = await service.collection();
    expect(earned(collection)).toEqual(expect.arrayContaining(["first-maze", "three-stars"]));
    expect(earned(collection)).not.toContain("first-run");
  });

  it("survive a backup, and a merge keeps those of both sides", async () => {
    const here = await runner();
    await playRun(here.service, await here.service.startRun({ class: "mage" }));
    const mine = await here.service.collection();

    const restored = await runner();
    await restoring(restored.backend, await backupOf(here.backend));
    const accountId = (await here.service.profile())!.id;
    expect(await localService({ backend: restored.backend, accountId }).collection()).toEqual(mine);

    const there = await runner(10, { hosted: true });
    await playRun(there.service, await there.service.startRun({ class: "rogue" }));
    const theirs = await there.service.collection();
    for (const _time of [1, 2]) await upload(there.service, "mine.json", (await here.service.downloadData()).file);
    const merged = await there.service.collection();
    expect(earned(merged)).toEqual(expect.arrayContaining([...earned(mine), ...earned(theirs)]));
    expect(merged.records).toEqual([...theirs.records, ...mine.records]);
  });
});

it("advises on the duels that a hero fell in, the likeliest mistake first, and on no others", () => {
  const duel = {
    enemy: "toad",
    outcome: "fell",
    rounds: 5,
    commands: { technique: 1 },
    healthAtStart: 100,
    enemyHealth: 30,
  };
  const careless = { ...duel, healthAtStart: 40, heavyBlows: 2, potionsLeft: 1, coins: 90 };
  const mistakes = (...duels: any[]) => adviceFor(duels, true).map(({ mistake, amount }) => `${mistake} ${amount}`);
  expect(mistakes(careless)).toEqual(["hurt 40", "unguarded 2", "potions 1"]);
  expect(mistakes({ ...careless, outcome: "won" }, duel)).toEqual(["trait 30"]);
});
