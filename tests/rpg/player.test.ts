import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules.ts";

const { castSpell, introduce, revive } = rules;

test("the rules entry exports the seven functions and nothing else", () => {
  expect(Object.keys(rules).sort()).toEqual([
    "bonusPoints",
    "castSpell",
    "introduce",
    "lose",
    "revive",
    "score",
    "win",
  ]);
});

test("only a hidden name becomes Mighty Magician", () => {
  const player = { level: 1, health: 1, mana: null };
  expect([null, "Ștefan", ""].map((name) => introduce({ ...player, name }))).toEqual(["Mighty Magician", "Ștefan", ""]);
});

test("revival is for the fallen, and opens a pool from level 10", () => {
  expect(revive({ name: "A", level: 12, health: 1, mana: 0 })).toBeNull();
  expect(revive({ name: "A", level: 9, health: 0, mana: 5 })).toEqual({ name: "A", level: 9, health: 100, mana: null });
  expect(revive({ name: null, level: 10, health: 0, mana: null })).toEqual({
    name: null,
    level: 10,
    health: 100,
    mana: 100,
  });
});

test.each([
  [14, { health: 50, mana: 30 }, { health: 50, mana: 16 }, 28],
  [30, { health: 50, mana: 30 }, { health: 50, mana: 0 }, 60],
  [31, { health: 50, mana: 30 }, { health: 50, mana: 30 }, 0],
  [5, { health: 50, mana: 0 }, { health: 50, mana: 0 }, 0],
  [12, { health: 20, mana: null }, { health: 8, mana: null }, 0],
  [12, { health: 6, mana: null }, { health: 0, mana: null }, 0],
])("a cast for %i by %o", (cost, before, after, damage) => {
  const who = { name: "A", level: 18 };
  expect(castSpell(cost, { ...who, ...before })).toEqual([{ ...who, ...after }, damage]);
});

test("the functions change no argument, and keep fields that they do not know", () => {
  const players = fc.record({
    name: fc.option(fc.string()),
    level: fc.nat(30),
    health: fc.nat(3),
    mana: fc.option(fc.nat(50)),
    hat: fc.string(),
  });
  fc.assert(
    fc.property(players, fc.nat(60), (player, cost) => {
      const { name, level, hat } = Object.freeze(player);
      expect(castSpell(cost, player)[0]).toMatchObject({ name, level, hat });
      expect(revive(player) ?? player).toMatchObject({ name, level, hat });
    }),
  );
});
