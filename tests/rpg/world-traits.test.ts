import { expect, test } from "vitest";
import { below, openStream, seedKey } from "../../src/kernel/random.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import type { EnemyKind, Trait } from "../../src/rpg/content.ts";
import { duel, game, plainOf, statuses } from "./scene.ts";

const content = plainOf(rpgContent);
const meet = (enemy: string) => duel({ content, enemy, level: 10, boons: { health: 50, power: 0 } });

/** Both sides' health and mana through a few duels of random moves. */
function transcript(kind: EnemyKind, trait: Trait | undefined): string {
  const staged = { ...content, enemies: [{ ...kind, health: 300, power: 100, trait }] };
  const dice = openStream(seedKey(kind.id), "moves");
  const told: unknown[] = [];
  for (const [seed, heroClass] of ["warrior", "rogue", "mage", "warrior"].entries()) {
    const { state } = duel({ content: staged, enemy: kind.id, level: 10, class: heroClass, seed: String(seed) });
    while (state.map.duel) {
      const moves = game.legal(state).filter(({ type }) => type !== "flee");
      game.apply(state, moves[below(dice, moves.length)]);
      const { body, duel: open, hero } = state.map;
      told.push(body.health, body.mana, hero.coins, open?.enemy.health, open?.cooldowns);
    }
  }
  return told.join();
}

const campaigners = rpgContent.enemies.filter(({ land }) => rpgContent.lands.some(({ id }) => id === land));

test("every enemy's trait, and every elite's, changes how a duel goes", { tags: "slow" }, () => {
  const idle = (kind: EnemyKind, trait?: Trait) => transcript(kind, trait) === transcript(kind, undefined);
  expect(campaigners.filter((kind) => idle(kind, kind.trait)).map(({ id }) => id)).toEqual([]);
  expect(rpgContent.eliteTraits?.filter((trait) => idle(campaigners[0], trait))).toEqual([]);
});

test("the sleepwalking picker is harmless until he is hit", () => {
  const staged = meet("sleeping-picker");
  expect(staged.round("guard").taken).toBeLessThanOrEqual(1);
  expect(staged.round("attack").taken).toBeGreaterThanOrEqual(10);
});

test("the gander takes more on the turn after a guard, and the clam less after a spell", () => {
  const after = (enemy: string, first: string) => {
    const staged = meet(enemy);
    staged.round(first);
    staged.state.map.body.statuses = [];
    return staged.round("attack").dealt;
  };
  expect(after("watch-gander", "guard")).toBe(2 * after("watch-gander", "attack"));
  expect(after("giant-clam", "cast earth")).toBeLessThan(after("giant-clam", "attack") / 2);
});

test("the mole digs under a guard", () => {
  expect(meet("foreman-mole").round("guard").taken).toBe(meet("foreman-mole").round("attack").taken);
});

test("an earth spell flips the turtle", () => {
  const staged = meet("ancient-turtle");
  expect(statuses(staged.enemy.statuses)).toHaveProperty("armour");
  staged.round("cast earth");
  expect(Object.keys(statuses(staged.enemy.statuses))).toEqual(["exposed"]);
});

test("the bear dozes after every third round, and wakes mighty if he is hit", () => {
  const staged = meet("orchard-bear");
  const taken = Array.from({ length: 9 }, () => staged.set({ health: 200 }).round("guard").taken);
  expect(taken.flatMap((amount, round) => (amount === 0 ? round + 1 : []))).toEqual([4, 7]);
  expect(staged.round("attack").taken).toBeGreaterThan(0);
  expect(statuses(staged.enemy.statuses)).toHaveProperty("might");
});
