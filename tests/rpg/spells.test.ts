import { expect, test } from "vitest";
import { duel, statuses } from "./scene.ts";

const caster = (staging = {}) => duel({ class: "rogue", level: 10, ...staging }).set({ enemyHealth: 999 });

test("Fire burns, and the burn halves each round", () => {
  const staged = caster();
  staged.round("cast fire");
  expect([1, 2, 3].map(() => staged.round("guard").dealt)).toEqual([3, 1, 0]);
});

test("Ice slows the next two blows", () => {
  const staged = caster();
  expect(["cast ice", "attack", "attack"].map((line) => staged.round(line).taken)).toEqual([7, 7, 10]);
});

test("Earth shields the caster, even against an immune enemy", () => {
  const staged = caster({ enemy: "mud-golem" });
  expect(staged.round("cast earth")).toEqual({ dealt: 0, taken: 0 });
});

test("weakness adds half to twice the cost, and immunity stops the burn too", () => {
  const weak = duel({ level: 10, enemy: "fen-wolf" });
  const { cost } = weak.option("cast fire");
  expect(weak.play("cast fire")).toContainEqual(expect.objectContaining({ type: "hit", amount: 3 * cost, weak: true }));
  const immune = caster({ enemy: "marsh-wisp" });
  expect(immune.round("cast fire").dealt).toBe(0);
  expect(statuses(immune.enemy.statuses).burn).toBeUndefined();
});

test("ranks come with level in the campaign, and never in Classic", () => {
  const ranks = (staging) =>
    ["fire", "ice", "earth"].map((element) => duel(staging).option(`cast ${element}`).id).join(" ");
  expect(ranks({ level: 10 })).toBe("fire-1 ice-1 earth-1");
  expect(ranks({ level: 17 })).toBe("fire-2 ice-2 earth-2");
  expect(ranks({ level: 23 })).toBe("fire-3 ice-3 earth-3");
  expect(ranks({ level: 23, mode: "classic" })).toBe("fire-1 ice-1 earth-1");
  expect(duel({ level: 12, experience: 99 }).win()).toContainEqual({ type: "spell-learnt", spell: "earth-2" });
});
