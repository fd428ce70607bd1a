import { expect, test } from "vitest";
import { CLASSIC_CLASSES, checkSetup } from "../../src/rpg/setup.ts";
import { game, setupOf } from "./scene.ts";

const classic = setupOf({ mode: "classic" });

test.each([
  [{ size: { width: 201, height: 5 } }, { type: "map-too-large", width: 201, height: 5, maxSide: 200 }],
  [{ size: { width: 7, height: 1 } }, { type: "map-too-small", width: 7, height: 1, minCells: 8 }],
  [{ size: { width: -4, height: -4 } }, { type: "map-too-small" }],
  [{ map: [] }, { type: "map-too-small" }],
  [{ map: ["PN", "NFN"] }, { type: "map-ragged", row: 2, length: 3, width: 2 }],
  [{ map: ["PN", "F#"] }, { type: "map-letter", row: 2, column: 2, letter: "#" }],
  [{ map: ["PP", "FN"] }, { type: "map-starts", count: 2 }],
  [{ map: ["PN"] }, { type: "map-no-finish" }],
  [{ hero: { ...classic.hero, level: 0 } }, { type: "level", maxLevel: 9999 }],
  [{ hero: { ...classic.hero, experience: 1.5 } }, { type: "experience" }],
])("%j is refused with its limits", (change, fault) => {
  const setup = { ...classic, ...change };
  expect(checkSetup(setup)).toMatchObject(fault);
  expect(() => game.create(setup)).toThrow(RangeError);
});

test("each class has its immunity, its main attribute and its place in carrying", () => {
  const [warrior, rogue, mage] = CLASSIC_CLASSES.map((each) => game.view(game.create(setupOf({ class: each }))).hero);
  const main = (hero) => Object.keys(hero.attributes).sort((a, b) => hero.attributes[b] - hero.attributes[a])[0];
  expect([warrior, rogue, mage].map((hero) => `${hero.immune} ${main(hero)}`)).toEqual([
    "fire strength",
    "earth dexterity",
    "ice charisma",
  ]);
  expect(warrior.maxWeight).toBeGreaterThan(rogue.maxWeight);
  expect(rogue.maxWeight).toBeGreaterThan(mage.maxWeight);
});

test.each(CLASSIC_CLASSES)("a %s starts rested, never under 100, with a pool from level 10", (heroClass) => {
  const heroes = [1, 9, 10, 9999].map(
    (level) => game.view(game.create(setupOf({ class: heroClass, level, boons: { health: -90, power: 0 } }))).hero,
  );
  expect(heroes.map((hero) => hero.health === hero.maxHealth && hero.health >= 100)).toEqual([true, true, true, true]);
  expect(heroes.map((hero) => hero.mana && hero.mana >= 100)).toEqual([null, null, true, true]);
  for (const attribute of ["strength", "dexterity", "charisma"]) {
    expect(heroes[1].attributes[attribute]).toBeGreaterThan(heroes[0].attributes[attribute]);
  }
});
