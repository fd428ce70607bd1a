import { share } from "./amounts.ts";
import type { StatusId } from "./effects.ts";
import type { Hero } from "./hero.ts";
import type { Player } from "./player.ts";
import type { Fighter } from "./state.ts";

export function amountOf(fighter: Fighter, status: StatusId): number {
  const { statuses } = fighter;
  for (let index = 0; index < statuses.length; index++) {
    const held = statuses[index];
    if (held?.id === status) return held.amount;
  }
  return 0;
}

/** Adds to a status, or takes from it. It goes once nothing is left. */
export function changeStatus(fighter: Fighter, id: StatusId, change: number): void {
  const held = amountOf(fighter, id);
  const amount = Math.max(0, share(held + change, 100));
  if (amount === held) return;
  if (held === 0) fighter.statuses = [...fighter.statuses, { id, amount }];
  else if (amount === 0) fighter.statuses = fighter.statuses.filter((status) => status.id !== id);
  else fighter.statuses = fighter.statuses.map((status) => (status.id === id ? { id, amount } : status));
}

/** Whether there was any to remove. */
export function removeStatus(fighter: Fighter, id: StatusId): boolean {
  const held = amountOf(fighter, id);
  if (held > 0) changeStatus(fighter, id, -held);
  return held > 0;
}

/** Returns the health really gained. */
export function heal(fighter: Fighter, amount: number): number {
  const gained = Math.max(0, Math.min(amount, fighter.maxHealth - fighter.health));
  fighter.health += gained;
  return gained;
}

/** Returns the real change, which is none without a pool. */
export function changeMana(fighter: Fighter, change: number): number {
  const before = fighter.mana;
  if (before === null) return 0;
  fighter.mana = Math.max(0, Math.min(fighter.maxMana, before + change));
  return fighter.mana - before;
}

export const isBelow = (fighter: Fighter, percent: number): boolean =>
  fighter.health * 100 < fighter.maxHealth * percent;

/** The hero as the three fixed rules see them. */
export function asPlayer({ name, level }: Hero, { health, mana }: Fighter): Player {
  return { name, level, health, mana };
}
