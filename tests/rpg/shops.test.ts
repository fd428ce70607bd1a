import { expect, test } from "vitest";
import { scene, seeds } from "./scene.ts";

function inShop(staging = {}) {
  const staged = scene("PSF", staging);
  staged.play("east");
  return staged;
}

test("a shop has 2 to 4 potions, and in Classic they only restore", () => {
  const stocks = seeds(100).map((seed) => inShop({ mode: "classic", seed }).view.shop!);
  expect(new Set(stocks.map((stock) => stock.length))).toEqual(new Set([2, 3, 4]));
  expect(new Set(stocks.flat().map(({ id }) => id))).toEqual(new Set(["health", "mana", "elixir"]));
});

test("everything can be bought, and each item keeps its slot", () => {
  const staged = inShop({ coins: 500, potions: [] });
  const stock = staged.view.shop!;
  for (const slot of stock.keys()) staged.play(`buy ${slot}`);
  expect(staged.view.shop).toEqual(stock.map((item) => ({ ...item, sold: true })));
  expect(staged.hero.coins).toBe(stock.reduce((left, item) => left - item.price, 500));
  expect(staged.hero.weight).toBe(stock.reduce((sum, item) => sum + item.weight, 0));
});

test("a sale needs the coins, the spare weight and a real slot", () => {
  expect(inShop({ coins: 3 }).refusal("buy 0")).toMatchObject({ type: "too-dear", coins: 3 });
  const laden = inShop({ class: "mage", coins: 500, potions: ["elixir", "elixir"] });
  expect(laden.refusal("buy 0")).toEqual({ type: "too-heavy", weight: 3, spare: 1 });
  expect(laden.refusal("buy -1").type).toBe("no-such-choice");
});

test("a potion never restores past the maximum, and warns when it would do nothing", () => {
  const staged = scene("PF", { potions: ["health", "health"] });
  expect(staged.option("drink health").warning).toBe("wasted");
  staged.set({ health: 10 }).play("drink health");
  expect(staged.hero.health).toBe(50);
  staged.set({ health: 95 }).play("drink health");
  expect(staged.hero).toMatchObject({ health: 100, bag: [] });
  expect(staged.refusal("drink health")).toEqual({ type: "no-such-potion" });
});

test("a mana potion waits for the pool, and a bomb for a duel", () => {
  const staged = scene("PF", { potions: ["mana", "firebomb"] });
  expect(staged.refusal("drink mana")).toEqual({ type: "no-pool" });
  expect(staged.refusal("drink firebomb")).toEqual({ type: "duel-only" });
});

test("the bag's order stays as it is while no kind runs out", () => {
  const staged = inShop({ coins: 500, potions: ["health", "fury"] });
  staged.play("buy 0", "drink health");
  expect(staged.hero.bag.map(({ id, count }) => `${count} ${id}`)).toEqual(["1 health", "1 fury"]);
});
