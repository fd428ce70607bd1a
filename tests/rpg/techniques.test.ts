import { expect, test } from "vitest";
import { duel, statuses } from "./scene.ts";

const HEAVY = 1;
const TRIPLE = 2;
const STING = 3;
/** At level 7 every technique is learnt, and power is 14. */
const veteran = (heroClass, staging = {}) => duel({ class: heroClass, level: 7, ...staging });

test("a technique must be learnt, and rests for its cooldown", () => {
  const staged = duel();
  expect(staged.refusal("technique execute")).toEqual({ type: "not-learnt", level: 5 });
  expect(staged.refusal("technique mirror")).toEqual({ type: "no-such-technique" });
  staged.round("technique cleave");
  for (const turns of [3, 2, 1]) {
    expect(staged.refusal("technique cleave")).toEqual({ type: "cooling-down", turns });
    staged.round("guard");
  }
  expect(staged.option("technique cleave").refusal).toBeNull();
});

test("a warrior's fury grows with every hit taken", () => {
  const staged = duel();
  staged.round("attack", TRIPLE);
  expect(statuses(staged.hero.statuses)).toEqual({ might: 24 });
  expect(staged.round("attack").dealt).toBe(12);
});

test("Shield bash stops the shown move, for one round", () => {
  const staged = duel().set({ intent: HEAVY });
  expect(staged.option("technique shield-bash").preview!.interrupts).toBe(true);
  expect([staged.round("technique shield-bash", HEAVY).taken, staged.round("attack").taken]).toEqual([0, 10]);
});

test("Cleave goes through armour", () => {
  expect(duel({ enemy: "bog-toad" }).round("attack").dealt).toBe(6);
  expect(duel({ enemy: "bog-toad" }).round("technique cleave").dealt).toBe(16);
});

test("Brace cures poison and soaks up the answer", () => {
  const staged = veteran("warrior");
  staged.round("attack", STING);
  expect(staged.round("technique brace").taken).toBe(0);
  expect(Object.keys(statuses(staged.hero.statuses))).toEqual(["might", "shield"]);
});

test("Execute is mighty only on an enemy already under 40%", () => {
  const dealt = [45, 39].map((enemyHealth) => veteran("warrior").set({ enemyHealth }).round("technique execute").dealt);
  expect(dealt).toEqual([14, 34]);
});

test("Sidestep avoids one hit with its ailment, and gives the rogue focus", () => {
  const taken = [HEAVY, TRIPLE].map((intent) => duel({ class: "rogue" }).round("technique sidestep", intent).taken);
  expect(taken).toEqual([0, 10]);
  const staged = duel({ class: "rogue" });
  staged.round("technique sidestep", STING);
  expect(statuses(staged.hero.statuses)).toEqual({ focus: 90 });
});

test("Envenom goes on working while the rogue guards", () => {
  const staged = duel({ class: "rogue" });
  staged.round("technique envenom");
  expect([staged.round("guard").dealt, staged.round("guard").dealt]).toEqual([4, 4]);
});

test("Flurry spends focus on all three cuts", () => {
  expect(veteran("rogue").round("technique flurry").dealt).toBe(3 * 9);
});

test("Cheap shot punishes a special and turns it into a normal attack", () => {
  expect(veteran("rogue").round("technique cheap-shot", HEAVY)).toEqual({ dealt: 33, taken: 10 });
  expect(veteran("rogue").round("technique cheap-shot")).toEqual({ dealt: 17, taken: 10 });
});

test("a mage with no pool gathers sparks, turns a blow back and spends them all", () => {
  const staged = duel({ class: "mage" });
  staged.round("attack");
  expect(staged.round("technique mirror", HEAVY)).toEqual({ dealt: 21, taken: 9 });
  expect(staged.round("technique starfall").dealt).toBe(6 + 2 * 6);
  expect(staged.hero.statuses).toEqual([]);
});

test("an enemy killed by its own reflected blow does not land it", () => {
  const staged = duel({ class: "mage" }).set({ health: 1, enemyHealth: 5 });
  expect(staged.round("technique mirror", HEAVY).taken).toBe(0);
  expect(staged.view.phase).toBe("map");
});

test("Hex lasts for two of the mage's turns", () => {
  const staged = veteran("mage");
  staged.round("technique hex");
  expect([1, 2, 3].map(() => staged.round("attack").dealt)).toEqual([21, 21, 14]);
});

test("Siphon strips a shield and steals health", () => {
  const staged = veteran("mage", { enemy: "crystal-crab" }).set({ health: 50 });
  expect(staged.option("technique siphon").preview).toMatchObject({ damage: 14, healed: 7, enemyStatuses: [] });
});
