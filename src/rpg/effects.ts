/** The small vocabulary from which techniques, spells, potions, specials, traits, relics and events are composed. */

export const ELEMENTS = ["fire", "ice", "earth"] as const;
export type Element = (typeof ELEMENTS)[number];

/** Every status ends with the duel. */
export const STATUSES = [
  "shield", // points of damage soaked up before health
  "armour", // points taken off every hit
  "burn", // points lost after each own turn, then halved
  "poison", // points lost after each own turn
  "guard", // percent of damage stopped, and no ailment lands, until the next own turn
  "reflect", // percent of damage turned back, until the next own turn
  "might", // percent more damage dealt
  "focus", // percent more damage dealt by the next move that strikes
  "slow", // turns of dealing a third less damage, with cooldowns held still
  "exposed", // turns of taking half as much again
  "silence", // turns without techniques (a hero) or specials (an enemy)
  "stun", // turns lost (enemies only)
  "evade", // hits that will miss
  "spark", // charges, spent by moves that count them
] as const;
export type StatusId = (typeof STATUSES)[number];

/** What a fighter is doing. An enemy's moves are "attack" or "special". */
export const ACTIONS = ["attack", "special", "technique", "cast", "drink", "guard"] as const;
export type Action = (typeof ACTIONS)[number];

/** Holds when every field given holds. "Self" owns the effect, and "foe" is the other side of the duel. */
export interface Condition {
  /** Health under this percent of the maximum. */
  selfBelow?: number;
  foeBelow?: number;
  selfHas?: StatusId;
  foeHas?: StatusId;
  /** What the fighter whose turn it is does. */
  action?: Action;
  /** The element of that move. */
  element?: Element;
  /** The enemy's shown move. A "harmless" one deals no damage. */
  intent?: "attack" | "special" | "harmless";
  /** The hero does the same kind of thing as on the turn before. */
  repeated?: true;
  /** The round is a multiple of this. */
  every?: number;
  /** Turns the whole condition around. */
  not?: true;
}

/**
 * In content, amounts are mostly percents, so that they suit any level. In a view the same shapes hold points:
 * what the amount comes to for that fighter now.
 */
export type Effect = { if?: Condition } & (
  | {
      type: "damage";
      /** Percent of the owner's power, for each hit. */
      amount: number;
      hits?: number;
      element?: Element;
      /** Ignores shield and armour. */
      pierce?: true;
      /** Percent of the health taken that the owner gains. */
      drain?: number;
      /** The amount counts once for each charge of this status on the owner. */
      per?: StatusId;
    }
  /** Shield, armour, burn and poison: percent of the owner's power. The others: in their own unit. */
  | { type: "status"; status: StatusId; amount: number; on: "self" | "foe" }
  | { type: "clear"; statuses: StatusId[]; on: "self" | "foe" }
  /** Percent of the owner's maximum health. */
  | { type: "heal"; amount: number }
  /** Health lost outright: percent of the owner's power in a duel, and of maximum health (never the last point) outside. */
  | { type: "hurt"; amount: number; on: "self" | "foe" }
  /** Percent of the pool. A negative amount drains it. */
  | { type: "mana"; amount: number; on: "self" | "foe" }
  /** Turns taken off the hero's cooldowns. A negative amount adds turns. */
  | { type: "refresh"; amount: number }
  /** Coins that the hero gains, or loses when negative. */
  | { type: "coins"; amount: number }
  // The rest work outside duels: in events, and on "win" and "map-start".
  | { type: "experience"; amount: number }
  | { type: "potion"; potion: string }
  /** Offers one of three relics. */
  | { type: "relic" }
  /** Uncovers the whole map, without the healing. */
  | { type: "reveal" }
  /** Percent more, or less, for the rest of the campaign. */
  | { type: "boon"; stat: "health" | "power"; amount: number }
);

export const TRIGGERS = [
  "map-start",
  "duel-start",
  "act", // after the owner's move
  "foe-act", // after the other side's move
  "hit", // for each hit that the owner lands
  "struck", // for each hit that lands on the owner
  "dodge", // for each hit that misses the owner
  "win",
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** Effects set off by a trigger. They set off no further hooks. */
export interface Hook {
  on: Trigger;
  if?: Condition;
  effects: Effect[];
}

export const STATS = [
  "dealt", // damage dealt by a hit; may have a condition
  "taken", // damage taken from a hit; may have a condition
  // The rest are the hero's alone, and have no condition.
  "health",
  "power",
  "mana",
  "carry",
  "price", // in shops
  "rest", // healing from uncovered ground
] as const;
export type Stat = (typeof STATS)[number];

export interface Modifier {
  stat: Stat;
  /** Percent more, or less when negative. */
  percent: number;
  if?: Condition;
}

/** What a trait, a relic or a class's gift does. */
export interface Perk {
  hooks?: Hook[];
  modifiers?: Modifier[];
}
