import { expect, test } from "vitest";
import { CLASSIC_CLASSES } from "../../src/rpg/setup.ts";
import { duel, scene, seeds } from "./scene.ts";

const classicDuel = (staging = {}) => duel({ mode: "classic", ...staging });
const share = (items, holds) => items.filter(holds).length / items.length;

/** The first rounds of many duels, with both sides kept healthy. */
function rounds(make, line: string, change = {}) {
  return seeds(1500).flatMap((seed) => {
    const staged = make({ seed });
    return [1, 2, 3, 4].flatMap(() => staged.set({ health: 100, enemyHealth: 999, ...change }).play(line));
  });
}

const classicRounds = rounds(classicDuel, "attack", { enemyMana: 99 });

test.each([
  ["Classic", classicRounds, ["ice", "fire", "earth"]],
  ["the campaign", rounds(duel, "attack"), ["heavy", "triple", "sting"]],
])("in %s an enemy's odds are 1/2, 1/6, 1/6 and 1/6", (_, events, specials) => {
  const moves = events.filter(({ type }) => type === "enemy-moved");
  expect(moves).toHaveLength(6000);
  expect(Math.abs(share(moves, ({ move }) => move === null) - 1 / 2)).toBeLessThan(0.02);
  for (const special of specials)
    expect(Math.abs(share(moves, ({ move }) => move === special) - 1 / 6)).toBeLessThan(0.015);
});

test("short of mana, an enemy attacks normally", () => {
  for (const intent of [1, 2, 3]) {
    expect(classicDuel().set({ intent, enemyMana: 0 }).play("attack")).toContainEqual(
      expect.objectContaining({ type: "enemy-moved", move: null }),
    );
  }
});

test("enemies dodge half and double half, and attributes double and halve as shown", () => {
  const blows = (target: string) => classicRounds.filter((event) => event.target === target && event.type !== "immune");
  const { doubleChance, halveChance } = classicDuel().hero;
  const landed = blows("enemy").filter(({ type }) => type === "hit");
  expect(share(blows("enemy"), ({ type }) => type === "dodged")).toBeCloseTo(0.5, 1.3);
  expect(share(blows("hero"), ({ doubled }) => doubled)).toBeCloseTo(0.5, 1.3);
  expect(share(landed, ({ doubled }) => doubled)).toBeCloseTo(doubleChance / 100, 1.3);
  expect(share(blows("hero"), ({ halved }) => halved)).toBeCloseTo(halveChance / 100, 1.3);
});

test("each immunity comes with an independent chance of one half", () => {
  const sets = seeds(4000).map((seed) => classicDuel({ seed }).enemy.immune.join());
  expect(new Set(sets).size).toBe(8);
  for (const set of new Set(sets)) expect(share(sets, (each) => each === set)).toBeCloseTo(1 / 8, 1.3);
});

test("a spell deals twice its cost, or nothing to the immune, and is paid for either way", () => {
  for (const seed of seeds(20)) {
    const staged = classicDuel({ seed, level: 10 }).set({ enemyHealth: 999 });
    const { cost, preview } = staged.option("cast ice");
    const { mana } = staged.hero;
    const immune = staged.enemy.immune.includes("ice");
    expect(preview).toMatchObject({ immune, damage: immune ? 0 : 2 * cost });
    expect([0, preview!.damage]).toContain(staged.round("cast ice").dealt);
    expect(staged.hero.mana).toBe(mana! - cost);
    expect(staged.enemy.statuses).toEqual([]);
  }
});

test("a hero's immunity blocks its element fully", () => {
  expect(classicDuel().set({ enemyHealth: 999 }).round("attack", 2).taken).toBe(0);
});

test("exactly enough mana casts, and less costs no turn", () => {
  const staged = classicDuel({ level: 10 }).set({ enemyHealth: 999 });
  const { cost } = staged.option("cast fire");
  expect(staged.set({ mana: cost - 1 }).refusal("cast fire")).toEqual({ type: "low-mana", cost, mana: cost - 1 });
  staged.set({ mana: cost }).play("cast fire");
  expect(staged.hero.mana).toBe(0);
});

test("a cast with no pool is flagged, hurts and costs the turn", () => {
  const staged = classicDuel();
  const { cost, warning } = staged.option("cast fire");
  expect(warning).toBe("no-pool");
  const [, hurt, answer] = staged.play("cast fire");
  expect([hurt, answer]).toMatchObject([{ type: "hurt", amount: cost, by: "no-pool" }, { type: "enemy-moved" }]);
  expect(staged.set({ health: cost }).option("cast fire").warning).toBe("lethal");
});

test("a dead enemy does not strike back, and leaves 10 coins and experience", () => {
  const events = classicDuel().win();
  const last = events.slice(events.findLastIndex(({ type }) => type === "attacked"));
  expect(last).toMatchObject([
    {},
    { type: "hit" },
    { type: "duel-won" },
    { type: "coins", amount: 10 },
    { type: "experience" },
  ]);
});

test("Classic hides the enemy's move and has no tactics", () => {
  const staged = classicDuel();
  expect(staged.view.duel!.intent).toBeNull();
  for (const line of ["guard", "flee", "technique cleave"])
    expect(staged.refusal(line)).toEqual({ type: "not-in-mode" });
});

test.each(CLASSIC_CLASSES.flatMap((each) => [1, 10, 20].map((level) => [each, level] as const)))(
  "a rested %s of level %i can win a fight and can lose it",
  (heroClass, level) => {
    const wins = share(seeds(200), (seed) => {
      const staged = scene("PEF", { mode: "classic", class: heroClass, level, seed });
      let { type } = staged.play("east").at(-1)!;
      while (staged.state.map.duel) type = staged.play("attack").at(-1)!.type;
      return type !== "fell";
    });
    expect(wins).toBeGreaterThan(0.6);
    expect(wins).toBeLessThan(0.98);
  },
);
