import { expect, test } from "vitest";
import { game, scene, seeds } from "./scene.ts";

const classic = { mode: "classic" } as const;

test("Classic shows a cell only once it is visited", () => {
  const staged = scene("PNS NEF", classic);
  expect(staged.map).toBe("P?? ???");
  staged.play("east", "east", "leave", "west");
  expect(staged.map).toBe("NPS ???");
});

test("a journey shows the neighbours, the finish and its guard", () => {
  expect(scene("P#NNN# NSNNEF NNNTN#").map).toBe("P#???# NS??EF ?????#");
});

test("a blocked move says what blocks it", () => {
  const staged = scene("P#F NNN");
  expect(staged.refusal("north")).toEqual({ type: "blocked", direction: "north", by: "edge" });
  expect(staged.refusal("east")).toEqual({ type: "blocked", direction: "east", by: "wall" });
});

test("a bump neither brings an enemy back nor restocks a shop", () => {
  const staged = scene("PESF", classic);
  staged.play("east");
  staged.win();
  staged.refusal("north");
  staged.play("east", "buy 0", "leave");
  staged.refusal("north");
  staged.play("west");
  expect(staged.view.phase).toBe("map");
  staged.play("east");
  expect(staged.refusal("buy 0")).toEqual({ type: "sold-out" });
});

test("a story is told once, and stays on show", () => {
  const staged = scene("PNF", classic);
  const [told] = staged.play("east").filter((event) => event.type === "story");
  expect(staged.play("west", "east").map(({ type }) => type)).toEqual(["moved", "moved"]);
  expect(staged.view.story).toBe(told.story);
});

test("one empty cell in five holds coins", () => {
  const finds = seeds(40).flatMap((seed) =>
    scene(`P${"N".repeat(150)}F`, { ...classic, seed }).play(...Array(150).fill("east")),
  );
  expect(finds.filter(({ type }) => type === "coins").length / 6000).toBeCloseTo(0.2, 1.5);
});

test("new ground heals, and walls and old ground do not", () => {
  const staged = scene("NNN#NN PNNNNN NN#NNF").set({ health: 50 });
  expect(staged.play("east")).toContainEqual({ type: "rested", health: 2, mana: 0 });
  staged.play("west", "east");
  expect(staged.hero.health).toBe(52);
});

test("travel walks round enemies and past shops, and only to known cells", () => {
  const staged = scene("PNNNN NESNN NNNNF");
  expect(staged.refusal("travel 4")).toEqual({ type: "no-route" });
  staged.play("east", "east", "south", "south", "west");
  const events = staged.play("travel 2");
  expect(events.map(({ type }) => type)).toEqual(["moved", "moved", "moved"]);
  expect(staged.map).toBe("NNPN? NESN? NNNNF");
  for (const cell of [2, -1, 99]) expect(staged.refusal(`travel ${cell}`)).toEqual({ type: "no-route" });
});

test("explore stops at a find, at danger and at the end, and says which", () => {
  const staged = scene("PNNNNNNNNEF ###S##N####");
  const stop = () => staged.play("explore").at(-1);
  expect(stop()).toEqual({ type: "stopped", reason: "find", kind: "shop", cell: 14 });
  expect(stop()).toMatchObject({ reason: "explored", kind: null });
  expect(staged.refusal("explore")).toEqual({ type: "nothing-to-explore" });
  expect(scene("PNNNXNNNF").play("explore").at(-1)).toEqual({
    type: "stopped",
    reason: "danger",
    kind: "elite",
    cell: 4,
  });
});

test("in Classic, explore stops for coins and at the first duel", () => {
  const staged = scene(`P${"N".repeat(30)}EF`, classic);
  const stops: string[] = [];
  while (!staged.view.duel) stops.push(staged.play("explore").at(-1).kind);
  expect(new Set(stops)).toEqual(new Set(["empty", "enemy"]));
});

test("the finish gives 50 experience, a level at exactly 100, and a summary", () => {
  const staged = scene("PF", { ...classic, experience: 50 });
  staged.play("east");
  expect(staged.hero).toMatchObject({ level: 2, experience: 0 });
  expect(staged.view.summary).toMatchObject({ won: true, experienceGained: 50, level: 2, enemiesBeaten: 0 });
  expect(game.legal(staged.state)).toEqual([]);
  expect(staged.refusal("surrender")).toEqual({ type: "not-now", phase: "ended" });
});

test("experience over 100 from a file waits for the next award", () => {
  const staged = scene("PF", { ...classic, experience: 160 });
  expect(staged.hero).toMatchObject({ level: 1, experience: 160 });
  staged.play("east");
  expect(staged.hero).toMatchObject({ level: 3, experience: 10 });
});

test("the pool opens in the middle of a map", () => {
  const staged = scene("PEF", { ...classic, level: 9, experience: 99 });
  staged.play("east");
  expect(staged.win()).toContainEqual({ type: "awakened", mana: staged.hero.maxMana });
  expect(staged.hero.mana).toBeGreaterThanOrEqual(100);
});
