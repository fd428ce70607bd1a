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
  "bleed", // points lost with every hit taken
  "thorns", // points lost by whoever lands a hit
  "regen", // points regained after each own turn, then halved
  "echo", // techniques or spells that will happen twice (heroes only)
  "steady", // turns in which no stun lands
  "seed", // charges, which techniques cost
  "flock", // charges: birds that fight beside their owner
] as const;
export type StatusId = (typeof STATUSES)[number];

/** A boss offers the "boss" relics. A "curse" is only a drawback, and is never offered. A "feather" takes a won flight. */
export const RARITIES = ["common", "uncommon", "rare", "boss", "curse", "feather"] as const;
export type Rarity = (typeof RARITIES)[number];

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
  /** How much of that status it takes, for one that is not in points. 1 if absent. */
  atLeast?: number;
  /** The other side has at least this many different ailments. */
  foeAilments?: number;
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
  /** The round is at most, or at least, this. */
  untilRound?: number;
  fromRound?: number;
  /** What the hero did on the turn before. */
  after?: Action;
  /** The enemy is an elite or a boss. */
  rank?: "strong";
  /** Turns the whole condition around. */
  not?: true;
}

/** A status, or the health that a fighter is missing. */
export type Measure = StatusId | "wounds";

/** In a duel, an amount may depend on how things stand when its effect's turn comes. At 0 the effect is skipped. */
export interface Scaling {
  /** The amount counts once for each charge of this status on the owner. */
  per?: StatusId;
  /** The amount is a percent of this, on the owner or on the other side. It stays a percent in a view. */
  of?: Measure;
  ofFoe?: Measure;
}

/**
 * In content, amounts are mostly percents, so that they suit any level. In a view the same shapes hold points:
 * what the amount comes to for that fighter now.
 */
export type Effect = { if?: Condition } & (
  | ({
      type: "damage";
      /** Percent of the owner's power, for each hit. */
      amount: number;
      hits?: number;
      element?: Element;
      /** Ignores shield and armour. */
      pierce?: true;
      /** Percent of the health taken that the owner gains. */
      drain?: number;
    } & Scaling)
  /** One in points: percent of the owner's power. Others: in their own unit. A piercing burn ignores immunity. */
  | ({ type: "status"; status: StatusId; amount: number; on: "self" | "foe"; pierce?: true } & Scaling)
  /** Takes this many charges or turns off one of the owner's statuses. */
  | { type: "spend"; status: StatusId; amount: number }
  | { type: "clear"; statuses: StatusId[]; on: "self" | "foe" }
  /** Percent of the owner's maximum health. */
  | ({ type: "heal"; amount: number } & Scaling)
  /** Health lost outright: percent of the owner's power in a duel, and of maximum health (never the last point) outside. */
  | ({ type: "hurt"; amount: number; on: "self" | "foe" } & Scaling)
  /** Percent of the pool. A negative amount drains it. */
  | { type: "mana"; amount: number; on: "self" | "foe" }
  /** Turns taken off the hero's cooldowns. A negative amount adds turns: to resting techniques, or to `all`. */
  | { type: "refresh"; amount: number; all?: boolean }
  /** Coins that the hero gains, or loses when negative. */
  | { type: "coins"; amount: number }
  // The rest work outside duels: in events, and on "win", "map-start" and "taken".
  | { type: "experience"; amount: number }
  | { type: "potion"; potion: string }
  /** Offers one of three relics, of any usual rarity or of this one. With `relic`, gives that one outright. */
  | { type: "relic"; rarity?: Rarity; relic?: string }
  /** Takes the newest relic that has no drawback. */
  | { type: "lose-relic" }
  /** Lifts the newest drawback or curse. */
  | { type: "lift" }
  /** Offers techniques to learn or improve. */
  | { type: "technique" }
  /** Offers to improve any one of the hero's techniques. */
  | { type: "improve" }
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
  "block", // for each hit that lands on the owner and takes no health
  "spend", // after a technique of the owner's that has a cost
  "win",
  "taken", // when the relic is taken
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const OUTSIDE_DUELS: readonly Trigger[] = ["map-start", "win", "taken"];

/** Effects set off by a trigger. They set off no further hooks. */
export interface Hook {
  on: Trigger;
  if?: Condition;
  /** At most once in each duel. */
  once?: true;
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
  "healing", // from potions, techniques and relics
  "coins", // gained
  "cooldown",
  "spell", // a spell's cost, and so its damage
  "status", // the amount of `status` that the hero gives
] as const;
export type Stat = (typeof STATS)[number];

export interface Modifier {
  stat: Stat;
  /** Percent more, or less when negative. */
  percent: number;
  status?: StatusId;
  if?: Condition;
}

/** What a trait, a relic or a class's gift does. */
export interface Perk {
  hooks?: Hook[];
  modifiers?: Modifier[];
}
