import type { Direction } from "../kernel/grid.ts";
import type { WingsCommand } from "../wings/commands.ts";
import type { Element } from "./effects.ts";

/** `legal` lists every command that can be applied, but for `travel`, `surrender` and the cases noted here. */
export type RpgCommand =
  /** Also accepted in a shop or at an event, which it leaves. */
  | { type: "move"; direction: Direction }
  /** Walks to a known cell by the shortest way that meets nothing. */
  | { type: "travel"; cell: number }
  /** Walks towards the nearest fog until there is a reason to stop. Listed only where neighbours are revealed. */
  | { type: "explore" }
  | { type: "attack" }
  | { type: "cast"; element: Element }
  | { type: "technique"; technique: string }
  | { type: "guard" }
  | { type: "flee" }
  | { type: "drink"; potion: string }
  /** `slot` is an index into the shop's stock. */
  | { type: "buy"; slot: number }
  /** `index` picks a choice of an event, or a relic on offer. */
  | { type: "choose"; index: number }
  /** Walks away from a shop, an event, a relic offer or the aerie. All but a relic offer can be visited again. */
  | { type: "leave" }
  /** Starts the aerie's flight. */
  | { type: "take-wing" }
  /** A batch of flight commands, all or nothing. Any after the flight's end are ignored. `legal` lists batches of one. */
  | { type: "fly"; moves: WingsCommand[] }
  | { type: "revive" }
  /** Declines the revival, and loses the map. */
  | { type: "decline" }
  /** Gives the map up, at any time. */
  | { type: "surrender" };

export const MAX_FLIGHT_BATCH = 20_000;

export type Phase = "map" | "duel" | "shop" | "event" | "relic" | "aerie" | "flight" | "fallen" | "ended";

/** Why a command changed nothing. */
export type RpgRefusal =
  /** Not a command at all. */
  | { type: "malformed" }
  /** A command for another phase. */
  | { type: "not-now"; phase: Phase }
  /** Guarding, fleeing and techniques, in a mode without them. */
  | { type: "not-in-mode" }
  | { type: "blocked"; direction: Direction; by: "edge" | "wall" }
  /** The cell is unknown, a wall, the hero's own, or cut off. */
  | { type: "no-route" }
  /** No fog can be reached without a fight or another stop. */
  | { type: "nothing-to-explore" }
  | { type: "low-mana"; cost: number; mana: number }
  | { type: "no-such-technique" }
  | { type: "not-learnt"; level: number }
  | { type: "cooling-down"; turns: number }
  | { type: "silenced" }
  | { type: "no-such-potion" }
  /** A mana potion is of no use yet. */
  | { type: "no-pool" }
  | { type: "duel-only" }
  /** No such slot, choice or relic. */
  | { type: "no-such-choice"; count: number }
  | { type: "sold-out" }
  | { type: "too-dear"; price: number; coins: number }
  | { type: "too-heavy"; weight: number; spare: number }
  /** The batch is too long, or the flight refused one of its commands. */
  | { type: "bad-flight" };
