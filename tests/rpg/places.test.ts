import { expect, test } from "vitest";
import { game, scene, seeds, turnsOf } from "./scene.ts";

function at(rows: string, staging = {}) {
  const staged = scene(rows, staging);
  staged.play("east");
  return staged;
}

test("a shrine offers three relics that the hero lacks and can use, once", () => {
  for (const seed of seeds(30)) {
    const offer = at("PRF", { seed, relics: ["whetstone"] }).view.relics!;
    expect(new Set(offer).size).toBe(3);
    for (const unfit of ["whetstone", "star-chart", "prism"]) expect(offer).not.toContain(unfit);
  }
  const staged = at("PRF");
  const offer = staged.view.relics!;
  expect(staged.refusal("choose 3")).toEqual({ type: "no-such-choice", count: 3 });
  staged.play("choose 1", "west", "east");
  expect(staged.view).toMatchObject({ phase: "map", hero: { relics: [offer[1]] } });
});

test("a shrine with nothing left gives coins", () => {
  const relics = at("PRF").state.world.contentIndex.content.relics.map(({ id }) => id);
  expect(at("PRF", { relics, coins: 0 }).view).toMatchObject({ phase: "map", hero: { coins: 40 } });
});

test("a chest's potion becomes coins when the bag is full", () => {
  const events = scene("PTF", { potions: Array(6).fill("health") }).play("east");
  expect(events.slice(-3)).toMatchObject([
    { from: "treasure" },
    { type: "potion-found", kept: false },
    { type: "coins" },
  ]);
});

test("a well waits for a hero who needs it, and then runs dry", () => {
  const staged = at("PWF");
  staged.set({ health: 5 }).play("west", "east");
  expect(staged.hero.health).toBe(50);
  staged.play("west", "east");
  expect(staged.hero.health).toBe(50);
});

test("an event shows its outcomes, can be put off, asks its price and happens once", () => {
  const staged = at("PVF", { coins: 10 });
  expect(staged.view.event!.choices[1].effects).toMatchObject([
    { type: "hurt", amount: 18 },
    { type: "coins", amount: 35 },
  ]);
  expect(staged.refusal("choose 0")).toEqual({ type: "too-dear", price: 30, coins: 10 });
  staged.set({ coins: 30 }).play("leave", "west", "east", "choose 0", "west", "east");
  expect(staged.view).toMatchObject({ phase: "map", hero: { coins: 0, maxHealth: 104 } });
});

test("an event never takes the last point of health", () => {
  const staged = at("PVF").set({ health: 3 });
  staged.play("choose 1");
  expect(staged.hero.health).toBe(1);
});

test("a risk comes true as often as it says", () => {
  const results = seeds(300).map((seed) => at("PVF", { seed, event: "locked-reliquary" }).play("choose 1")[0].result);
  expect(results.filter((key) => key.endsWith(".risk")).length / 300).toBeCloseTo(0.55, 0.8);
});

test("the aerie can be declined, and visited again", () => {
  const staged = at("PAF");
  staged.play("leave", "west", "east");
  expect(staged.view.phase).toBe("aerie");
});

test("a won flight turns seeds into coins and earns a relic", () => {
  const staged = at("PAF", { coins: 0 });
  staged.play("take-wing");
  const { seedsLeft } = staged.view.flight!.view;
  for (const { view } of turnsOf("skilled", staged.state)) if (!view.flight) break;
  expect(staged.view).toMatchObject({ phase: "relic", hero: { coins: Math.floor(seedsLeft / 4) } });
});

test("an eagle takes every seed, and leaves the hero unhurt", () => {
  const staged = at("PAF", { coins: 0 });
  staged.play("take-wing");
  const moves = [...(game.legal(staged.state)[0] as any).moves, ...Array(20).fill({ type: "run", ticks: 3600 })];
  expect(game.apply(staged.state, { type: "fly", moves })).toEqual({
    ok: true,
    events: [{ type: "flight-ended", won: false, seeds: 0 }],
  });
  staged.play("west", "east");
  expect(staged.view).toMatchObject({ phase: "map", hero: { coins: 0, health: 100, relics: [] } });
});

test("a batch with one bad command flies none of them", () => {
  const staged = at("PAF");
  staged.play("take-wing");
  const before = game.hash(staged.state);
  for (const moves of [[], [{ type: "wait" }, { type: "loop" }], [null], Array(20_001).fill({ type: "wait" })]) {
    expect(game.apply(staged.state, { type: "fly", moves })).toEqual({ ok: false, refusal: { type: "bad-flight" } });
  }
  expect(game.hash(staged.state)).toBe(before);
});
