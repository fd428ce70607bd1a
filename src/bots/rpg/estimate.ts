import type { Effect, StatusId } from "../../rpg/effects.ts";
import { amountOf } from "../../rpg/fighter.ts";
import type { Fighter } from "../../rpg/state.ts";
import type { Position } from "./position.ts";

// Where the search stops, a position is priced in health: what the hero has, less a guess at the rest of the duel.

/** Fitted to the health that some thousands of recorded duels cost. */
export const WEIGHTS = {
  /** An average turn's damage, in plain attacks. */
  heroPace: 2.2,
  enemyPace: 0.6,
  /** How much dearer each round makes the next, since waiting ends in an enraged enemy. */
  impatience: 0.07,
  /** A share of health, times the square of the round, so that a duel that costs nothing still ends. */
  haste: 0.0005,
  /** How much of each status is expected to count. */
  might: 0.75,
  poison: 2.6,
  bleed: 1.6,
  thorns: 2.2,
  flock: 0.5,
  spark: 0.3,
  seed: 0.2,
  burn: 2.2,
  focus: 0.55,
  exposed: 0.7,
  echo: 0.6,
  shield: 0.9,
  armour: 1,
  evade: 1,
  slow: 0.33,
  /** Each turn that a technique still has to rest, in the enemy's plain attacks. */
  resting: 0.035,
  /** Health that it would give for one point of mana, and for one potion as a share of the maximum. */
  mana: 0.45,
  potion: 0.18,
  healing: 0.9,
  /** Below this share of health, or this many of the enemy's plain attacks, each point counts several times over. */
  comfort: 0.25,
  exposure: 2.5,
  /** Health and mana after a map's last duel are worth little, since the hero starts the next map rested. */
  leftOver: 0.4,
};

/** Health that the rest of the duel is likely to cost. */
export function costToGo({ hero, duel }: Position): number {
  const { enemy } = duel;
  if (enemy.health === 0) return 0;
  const w = WEIGHTS;
  const mine = (id: StatusId): number => amountOf(hero, id);
  const theirs = (id: StatusId): number => amountOf(enemy, id);
  const blow = Math.max(1, hero.power * w.heroPace * (1 + (w.might * mine("might")) / 100) - theirs("armour"));
  const allies = w.thorns * mine("thorns") + w.flock * hero.power * mine("flock");
  const steady = w.poison * theirs("poison") + w.bleed * theirs("bleed") + allies;
  const fierceness = enemy.power * (w.enemyPace + w.impatience * duel.round) * (1 + theirs("might") / 100);
  const answer = Math.max(0.2 * fierceness, fierceness - w.armour * mine("armour")) + theirs("thorns") + mine("bleed");

  const focus = theirs("evade") > 0 ? 0 : (w.focus * mine("focus")) / 100;
  const hindered = mine("slow") / 3 + 0.2 * mine("silence") + 0.9 * theirs("evade");
  const headStart = focus + w.exposed * theirs("exposed") + w.echo * mine("echo") - hindered;
  const charges = hero.power * (w.spark * mine("spark") + w.seed * mine("seed"));
  const stored = charges + w.burn * (theirs("burn") - theirs("regen")) + blow * headStart;
  const left = enemy.health + 0.9 * theirs("shield") - stored;
  // The last blow is not answered, but even a sliver of health takes one.
  const turns = Math.max(0.15, left / (blow + steady) - 0.3);

  const spared = w.slow * theirs("slow") + w.evade * mine("evade") + theirs("stun") + 0.3 * theirs("silence");
  const soon = Math.min(1, turns);
  const extra = soon * (theirs("focus") / 100 + 0.5 * mine("exposed"));
  const toCome = answer * (turns - Math.min(turns, spared) + extra);
  const blows = Math.max(0.2 * toCome, toCome - w.shield * mine("shield"));
  let resting = 0;
  for (const turnsLeft of duel.cooldowns) resting += Math.min(turnsLeft, turns);
  const ailments = turns * mine("poison") + soon * 1.6 * (mine("burn") - mine("regen"));
  return blows + ailments + w.resting * enemy.power * resting;
}

/** Health and mana together, in percent of the maximum health. */
export const vigourOf = ({ health, maxHealth, mana }: Fighter): number =>
  (100 * (health + (mana ?? 0) * WEIGHTS.mana)) / maxHealth;

export const healingOf = (effects: readonly Effect[]): number =>
  effects.reduce((sum, effect) => sum + (effect.type === "heal" ? effect.amount : 0), 0);

/** Higher is better. */
export function estimate(position: Position, isLastDuel: boolean): number {
  const { hero, duel, drunk, coins } = position;
  const w = WEIGHTS;
  const margin = hero.health - costToGo(position);
  if (hero.health === 0) return 4 * (margin - hero.maxHealth);
  let value = (margin + (hero.mana ?? 0) * w.mana) * (isLastDuel ? w.leftOver : 1) + 0.3 * coins;
  value -= w.haste * hero.maxHealth * duel.round ** 2;
  for (const { effects } of drunk) value -= Math.max(w.potion * hero.maxHealth, w.healing * healingOf(effects));
  if (duel.enemy.health === 0) return value;
  const exposure = Math.max(0, w.exposure * duel.enemy.power - hero.health);
  return value - 2 * Math.max(0, w.comfort * hero.maxHealth - margin) - 2 * exposure;
}
