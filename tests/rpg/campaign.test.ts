import { expect, test } from "vitest";
import { enemyAt } from "../../src/rpg/enemy.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { storyAt } from "../../src/rpg/map/arrive.ts";
import { nextSetup, progressOf } from "../../src/rpg/progress.ts";
import { CLASSIC_CLASSES, DIFFICULTIES, newCampaign } from "../../src/rpg/setup.ts";
import { firstEdition } from "../support/editions.ts";
import { firstGame as game, game as newestGame, plainContent, playOut, scene, seeds, setupOf } from "./scene.ts";

// These tests name the lands, bosses and levels of edition 1.
const firstView = (staging) => game.view(game.create(setupOf(staging)));
const guardOf = (staging) => firstView(staging).enemies[0];

test.each(CLASSIC_CLASSES)(
  "a %s plays three acts of four maps, from the opening to the ending",
  { tags: "slow" },
  (heroClass) => {
    const told: string[] = [];
    let last;
    for (let setup = setupOf({ class: heroClass, difficulty: "easy" }); setup; setup = nextSetup(setup, last)) {
      const { opening } = game.view(game.create(setup));
      last = playOut("skilled", setup, game);
      told.push([opening, game.view(last).summary!.closing].join("").replace("land.", "") || "-");
    }
    expect(told.join(" ")).toBe(
      "fen.opening - - fen.closing forge.opening - - forge.closing peaks.opening - - peaks.closing",
    );
    expect(game.view(last).summary).toMatchObject({ won: true, ending: true });
    expect(progressOf(last).campaign!.map).toBe(13);
    expect(progressOf(last).beaten.at(-1)).toBe("storm-roc");
  },
);

test("in the newest edition too, a campaign can be won, map after map, to an ending", { tags: "slow" }, () => {
  const reachesEnding = (seed: string) => {
    let last;
    for (let setup = setupOf({ seed, difficulty: "easy" }); setup; setup = nextSetup(setup, last)) {
      last = playOut("skilled", setup, newestGame);
    }
    return newestGame.view(last).summary!.ending;
  };
  expect(seeds(5).some(reachesEnding)).toBe(true);
});

test("a hero who is behind is warned of the first boss, and the map's other fights are enough to open the pool", () => {
  for (const [index, seed] of seeds(30).entries()) {
    const level = 4 + (index % 6);
    const { world } = game.create(setupOf({ seed, map: 4, level }));
    const worths = [...world.generated.layout.matchAll(/E/g)].map(({ index }) => enemyAt(world, index).experience);
    expect(100 * level + worths.slice(1).reduce((sum, each) => sum + each), seed).toBeGreaterThanOrEqual(1000);
  }
  expect([7, 10].map((level) => firstView({ map: 4, level }).hint)).toEqual(["unready", null]);
  expect(game.create(setupOf({ map: 4, level: 10 })).world.generated.catchUp).toBe(0);
});

test("the endless descent follows the ending, and keeps getting harder", () => {
  expect(firstView({ map: 13 })).toMatchObject({
    opening: "land.abyss.opening",
    journey: { act: 4, stage: 1, stages: null },
  });
  const menace = [12, 13, 17, 500].map((map) => game.create(setupOf({ map })).world.generated.menace);
  expect(menace).toEqual([...new Set(menace)].sort((one, other) => one - other));
  expect(guardOf({ map: 20 }).rank).toBe("boss");
});

test("no event comes twice in an act, and no enemy's story twice on a map", () => {
  for (const seed of seeds(20)) {
    let recent: string[] | undefined;
    for (const map of [1, 2, 3, 4]) {
      const state = game.create(setupOf({ seed, map, recent }));
      const stories = [...state.world.generated.layout.matchAll(/[EXB]/g)].map(({ index }) =>
        storyAt(state.world, index),
      );
      expect(new Set(stories).size).toBe(stories.length);
      state.map.status = "won";
      recent = progressOf(state).campaign!.recent;
    }
    expect(new Set(recent).size).toBe(5);
  }
});

test("a won map carries coins, potions and relics on", () => {
  const staged = scene("PRSF", { coins: 100 });
  staged.play("east", "choose 0", "east", "buy 0", "east");
  const { coins, relics } = staged.hero;
  expect(progressOf(staged.state).campaign).toMatchObject({ map: 2, coins, relics, potions: ["health", "health"] });
});

test("a lost map keeps the experience, gives back the rest as it was, and is laid out anew", () => {
  const staged = scene("PERF");
  staged.play("east");
  staged.win();
  staged.play("east", "choose 0", "surrender");
  const { campaign, experience, beaten } = progressOf(staged.state);
  expect(campaign).toEqual({ ...newCampaign("normal"), retries: 1 });
  expect([experience > 0, beaten]).toEqual([true, ["dummy"]]);
  expect(nextSetup(setupOf(), staged.state)).toBeNull();
  expect(game.create(setupOf({ retries: 1 })).world.generated.layout).not.toBe(
    game.create(setupOf()).world.generated.layout,
  );
});

test("levels won by farming make a map no easier", () => {
  const odds = [11, 14, 20, 40].map((level) => {
    const { hero, enemies } = firstView({ map: 5, level });
    expect(enemies[0].level).toBe(level);
    return enemies[0].maxHealth / hero.maxHealth;
  });
  for (const later of odds.slice(1)) expect(later).toBeGreaterThan(odds[0]);
  expect(guardOf({ map: 5, level: 2 }).level).toBe(11);
});

test("a veteran meets a fiercer act one, but lost maps never snowball", () => {
  const menace = (map: number, level: number) => game.create(setupOf({ map, level })).world.generated.menace;
  expect(menace(1, 20) / menace(1, 1)).toBeGreaterThan(1.2);
  expect(menace(9, 60) / menace(9, 19)).toBeLessThan(1.05);
});

test("each difficulty has stronger enemies than the last", () => {
  const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => guardOf({ difficulty, map: 4 }).maxHealth);
  expect(easy).toBeLessThan(normal);
  expect(normal).toBeLessThan(hard);
});

test("an added enemy with no land is on every map, and a starting relic is carried from the first", () => {
  const packed = rpgGame({
    ...firstEdition.rpg,
    enemies: [...firstEdition.rpg.enemies, { ...plainContent.enemies.at(-1)!, land: undefined }],
    relics: [...firstEdition.rpg.relics, { id: "gift", name: "Gift", about: "", icon: "gem", starting: true }],
  });
  for (const [index, seed] of seeds(14).entries()) {
    const state = packed.create(setupOf({ seed, map: index + 1 }));
    expect(Object.values(state.world.generated.dealt)).toContain("dummy");
    expect(packed.view(state).hero.relics).toEqual(["gift"]);
  }
});

test("what a campaign carries from a missing pack is left behind", () => {
  const { hero } = firstView({ potions: ["gone", "health"], relics: ["gone"] });
  expect([hero.bag.length, hero.relics]).toEqual([1, []]);
});

test("in Classic, skilled beats basic, which beats random", { tags: "slow" }, () => {
  const wins = (bot) =>
    seeds(200).filter((seed) => game.status(playOut(bot, setupOf({ mode: "classic", seed, class: "rogue" }))) === "won")
      .length;
  const [random, basic, skilled] = ["random", "basic", "skilled"].map(wins);
  expect(basic).toBeGreaterThan(random + 20);
  expect(skilled).toBeGreaterThan(basic + 20);
});
