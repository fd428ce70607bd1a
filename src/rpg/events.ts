import type { Direction } from "../kernel/grid.ts";
import type { CellKind } from "./cells.ts";
import type { Element, StatusId } from "./effects.ts";

export type Side = "hero" | "enemy";
export type Rank = "ordinary" | "elite" | "boss";

/** What took health away, other than a hit. "effect" is a trait, a relic, an event or a move's own price. */
export type Harm = "burn" | "poison" | "reflect" | "bleed" | "thorns" | "no-pool" | "flee" | "effect";

/** Health lost in one round of the fatal duel. */
export interface Wound {
  round: number;
  /** The enemy's special, or `null` for its normal attack. It counts only when `by` is "hit". */
  move: string | null;
  by: Harm | "hit";
  amount: number;
}

export type StopReason =
  /** An enemy came into sight, or a duel began. */
  | "danger"
  /** Something else came into sight or was reached, or coins turned up. */
  | "find"
  /** There is no more fog to reach without a fight or another stop. */
  | "explored";

/** What happened, in order. Every event of a duel names the enemy's kind, so each can be told on its own. */
export type RpgEvent =
  | { type: "moved"; direction: Direction; cell: number }
  /** The end of `explore`. `kind` is what was seen or reached: "empty" for coins, `null` when all is explored. */
  | { type: "stopped"; reason: StopReason; kind: CellKind | null; cell: number }
  /** A first visit. `story` is a content key. */
  | { type: "story"; story: string }
  /** New ground healed the hero. One event sums a whole walk. */
  | { type: "rested"; health: number; mana: number }
  /** `amount` is negative for a loss. */
  | { type: "coins"; amount: number; from: "ground" | "treasure" | "duel" | "flight" | "flee" | "revival" | "effect" }
  | { type: "experience"; amount: number }
  | { type: "level-up"; level: number }
  /** The mana pool opened. */
  | { type: "awakened"; mana: number }
  | { type: "technique-learnt"; technique: string; replaces?: string }
  | { type: "technique-improved"; technique: string; rank: number }
  | { type: "techniques-offered"; learn: string[]; improve: string[] }
  | { type: "spell-learnt"; spell: string }
  | { type: "duel-started"; enemy: string; level: number; rank: Rank }
  | { type: "attacked"; enemy: string }
  | { type: "guarded"; enemy: string }
  | { type: "technique"; enemy: string; technique: string }
  /** `cost` is paid in health when there is no pool; a "hurt" event then follows. */
  | { type: "cast"; enemy: string; spell: string; element: Element; cost: number; pool: boolean }
  | { type: "drank"; potion: string }
  /** `move` is a special's id, or `null` for the normal attack. */
  | { type: "enemy-moved"; enemy: string; move: string | null }
  | { type: "enemy-stunned"; enemy: string }
  | {
      type: "hit";
      enemy: string;
      target: Side;
      /** Health lost. */
      amount: number;
      /** Stopped by guard, armour, shield or reflection. */
      blocked: number;
      element: Element | null;
      doubled: boolean;
      halved: boolean;
      /** The target is weak to the element. */
      weak: boolean;
    }
  | { type: "dodged"; enemy: string; target: Side }
  | { type: "immune"; enemy: string; target: Side; element: Element }
  /** `enemy` is `null` outside a duel. */
  | { type: "hurt"; enemy: string | null; target: Side; amount: number; by: Harm }
  | { type: "healed"; enemy: string | null; target: Side; amount: number }
  /** `amount` is negative for a loss. */
  | { type: "mana"; enemy: string | null; target: Side; amount: number }
  /** `amount` was added. */
  | { type: "status"; enemy: string; target: Side; status: StatusId; amount: number }
  | { type: "spent"; enemy: string; target: Side; status: StatusId; amount: number }
  | { type: "cleared"; enemy: string; target: Side; status: StatusId }
  /** Cooldowns shortened by this many turns, or lengthened when negative. */
  | { type: "refreshed"; amount: number }
  /** A relic, the class's gift or the enemy's trait acts. `name` is a content key. Its effects follow. */
  | { type: "triggered"; side: Side; name: string }
  /** A boss changes. `text` is a content key. */
  | { type: "boss-phase"; enemy: string; phase: number; text: string }
  /** The duel has dragged on: from now the enemy grows mightier each round. */
  | { type: "enraged"; enemy: string }
  | { type: "duel-won"; enemy: string }
  | { type: "fled"; enemy: string; cell: number }
  | { type: "fell"; enemy: string }
  | { type: "revived"; cell: number }
  | { type: "shop-entered" }
  | { type: "bought"; potion: string; price: number }
  /** With no room in the bag, `kept` is false and a "coins" event follows. */
  | { type: "potion-found"; potion: string; kept: boolean }
  /** The hero came to one of these cells. */
  | { type: "reached"; kind: "treasure" | "shrine" | "well" | "aerie" }
  | { type: "event-met"; event: string }
  /** `result` is a content key. */
  | { type: "chose"; event: string; choice: string; result: string }
  | { type: "relics-offered"; relics: string[] }
  | { type: "relic-taken"; relic: string }
  | { type: "relic-lost"; relic: string }
  | { type: "drawback-lifted"; relic: string }
  | { type: "boon"; stat: "health" | "power"; amount: number }
  | { type: "map-revealed" }
  | { type: "left" }
  /** The ground way at an aerie. `result` is a content key. */
  | { type: "went-round"; way: string; result: string }
  /** The next map will start with its places known. */
  | { type: "scouted" }
  | { type: "flight-started" }
  /** `seeds` were brought home: none after a loss. */
  | { type: "flight-ended"; won: boolean; seeds: number }
  /** `route` leads to the next map, which is in `land`. */
  | { type: "route-chosen"; route: string; land: string }
  | { type: "map-won" }
  | { type: "map-lost"; by: "fall" | "surrender" };
