import type { Tuning } from "./content.ts";
import type { Effect, StatusId } from "./effects.ts";

/** Keeps every amount a whole number that is safe to multiply, whatever a pack stacks up. */
const LARGEST = 1_000_000_000;

/** `percent` of `whole`, to the nearest whole number. */
export const share = (whole: number, percent: number): number =>
  Math.max(-LARGEST, Math.min(LARGEST, Math.round((whole * percent) / 100))) | 0;

/** A level 1 amount at a higher level. */
export const grown = (tuning: Tuning, amount: number, level: number): number =>
  share(amount, 100 + tuning.growth * (level - 1));

/** What a fighter's effects are percents of. */
export interface Measures {
  maxHealth: number;
  maxMana: number;
  power: number;
}

const IN_POINTS: ReadonlySet<StatusId> = new Set(["shield", "armour", "burn", "poison", "bleed", "thorns", "regen"]);

function pointsOf(effect: Effect & { amount: number }, owner: Measures, inDuel: boolean): number {
  if ("of" in effect || "ofFoe" in effect) return effect.amount;
  switch (effect.type) {
    case "damage":
      return Math.max(1, share(owner.power, effect.amount));
    case "status":
      return IN_POINTS.has(effect.status) ? Math.max(1, share(owner.power, effect.amount)) : effect.amount;
    case "heal":
      return share(owner.maxHealth, effect.amount);
    case "hurt":
      return share(inDuel ? owner.power : owner.maxHealth, effect.amount);
    case "mana":
      return share(owner.maxMana, effect.amount);
    default:
      return effect.amount;
  }
}

/** Turns the content's percents into points for one owner. The rules run, and views show, only effects in points. */
export function inPoints(effects: readonly Effect[], owner: Measures, inDuel: boolean): Effect[] {
  return effects.map((effect) => {
    if (!("amount" in effect)) return effect;
    const copy = { ...effect };
    copy.amount = pointsOf(effect, owner, inDuel);
    return copy;
  });
}
