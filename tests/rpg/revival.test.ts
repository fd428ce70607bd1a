import { expect, test } from "vitest";
import { duel } from "./scene.ts";

test("a fallen hero revives on the first cell for half their coins, and the enemy keeps its wounds", () => {
  const staged = duel({ coins: 31 });
  staged.set({ health: 1 }).round("attack");
  expect(staged.view.phase).toBe("fallen");
  expect(staged.option("revive").cost).toBe(15);
  staged.play("revive");
  expect(staged.map).toBe("PEF");
  expect(staged.hero).toMatchObject({ health: 100, mana: null, coins: 16, canRevive: false });
  expect(staged.view.enemies[0].health).toBe(90);
});

test("a revival gives 100 health and 100 mana, whatever the maximum", () => {
  const staged = duel({ level: 20 });
  staged.set({ health: 1, mana: 0 }).round("attack");
  staged.play("revive");
  expect(staged.hero).toMatchObject({ health: 100, mana: 100, level: 20 });
});

test("declining loses the map, and so does a second fall", () => {
  const once = duel();
  once.fall();
  expect(once.play("decline")).toEqual([{ type: "map-lost", by: "fall" }]);
  const twice = duel({ experience: 40 });
  twice.fall();
  twice.play("revive", "east");
  expect(twice.fall().at(-1)).toEqual({ type: "map-lost", by: "fall" });
  expect(twice.view).toMatchObject({ status: "lost", hero: { experience: 40 }, summary: { won: false } });
});

test("the recap names the enemy, the last wounds and the potions left undrunk", () => {
  const staged = duel({ class: "mage" }).set({ health: 30 });
  staged.round("attack", 2);
  staged.round("attack", 1);
  expect(staged.view.recap).toMatchObject({
    enemy: "dummy",
    enemyHealth: 80,
    rounds: 2,
    wounds: [
      { round: 1, move: "triple", by: "hit", amount: 15 },
      { round: 2, move: "heavy", by: "hit", amount: 15 },
    ],
    unused: ["health"],
  });
});

test("a map can be given up in the middle of a duel", () => {
  const staged = duel();
  expect(staged.play("surrender")).toEqual([{ type: "map-lost", by: "surrender" }]);
  expect(staged.view).toMatchObject({ phase: "ended", duel: null, recap: null });
});
