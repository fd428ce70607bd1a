import type { Perk, Rarity } from "../effects.ts";

/** One way for a class to win. Techniques and relics name the builds that they serve. */
export interface BuildKind {
  id: string;
  name: string;
  about: string;
}

/** A mode with these has its techniques picked. Without them a hero learns all of the class's, by level. */
export interface BuildRules {
  slots: number;
  /** The first this many wins of each map earn a pick. So does a boss. */
  picks: number;
  /** How many techniques a pick offers to learn, and how many to improve. */
  offered: { learn: number; improve: number };
  /** How often a technique can be improved. The last time also takes a turn off its cooldown. */
  ranks: number;
  /** Percent added to a technique's amounts by each improvement. */
  growth: number;
}

export interface RelicRules {
  /** How many are offered at once. */
  offered: number;
  /** How often each relic of a rarity turns up. One that is not listed comes only when it is asked for. */
  weights: Partial<Record<Rarity, number>>;
  /** Times as often, for a relic that serves a build of the hero's class. */
  suited: number;
}

/** What shops ask for all that is not a potion. */
export interface ServicePrices {
  relic: Partial<Record<Rarity, number>>;
  /** For the first improvement, and more for each that the technique already has. */
  improve: number;
  improveAgain: number;
  lift: number;
  liftCurse: number;
}

/** The bad half of a relic, which a shop can lift. */
export interface Drawback extends Perk {
  forbids?: "guard";
}
