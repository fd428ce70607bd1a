import type { Effect } from "../effects.ts";

/** An offer that is earned and not yet open. */
export type Pending = Extract<Effect, { type: "relic" | "technique" | "improve" }>;

/** A technique in one of the hero's slots. */
export interface Slot {
  id: string;
  /** How often it has been improved. */
  rank: number;
}

/** A change to the hero that can be chosen. `rank` is the technique's rank afterwards. */
export type Offer =
  /** With `replaces` it takes that technique's slot, and its rank. Without, and with no slot free, it asks which. */
  | { type: "learn"; technique: string; rank: number; replaces?: string }
  | { type: "improve"; technique: string; rank: number }
  | { type: "relic"; relic: string }
  /** Lifts a relic's drawback. A curse goes altogether. */
  | { type: "lift"; relic: string };

/** The choice of the `technique` phase. */
export interface TechniquePick {
  learn: string[];
  improve: string[];
  /** Chosen with every slot full. The choice is now which technique it replaces, and `leave` goes back. */
  learning: string | null;
}

/** What a shop sells beside its potions. */
export interface Service {
  offer: Offer;
  price: number;
  sold: boolean;
}

/** What the dice decide about a shop's services. */
export interface DrawnServices {
  relic: string | undefined;
  /** It improves the technique in this slot, or in the next that can be improved. */
  slot: number;
}
