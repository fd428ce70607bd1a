import type { CommandOf, Fields } from "../kernel/commands.ts";
import { DIRECTIONS, type Direction } from "../kernel/grid.ts";
import { WINGS_COMMANDS } from "../wings/commands.ts";
import { ELEMENTS, type StatusId } from "./effects.ts";

export const MAX_FLIGHT_BATCH = 20_000;

export type Phase =
  "map" | "duel" | "shop" | "event" | "relic" | "technique" | "aerie" | "flight" | "fallen" | "route" | "ended";

/** The phases in which the hero is free to walk. */
const WALKING = ["map", "shop", "event", "aerie"] as const;

/**
 * Each command's fields, and the phases in which it means something. `legal` lists every command that can be applied,
 * but for `travel`, `surrender` and the cases noted here.
 */
export const RPG_COMMANDS = {
  /** In a shop or at an event, it also leaves. */
  move: { phases: WALKING, fields: { direction: DIRECTIONS } },
  /** Walks to a known cell by the shortest way that meets nothing. */
  travel: { phases: WALKING, fields: { cell: "integer" } },
  /** Walks towards the nearest fog until there is a reason to stop. Listed only where neighbours are revealed. */
  explore: { phases: WALKING, fields: {} },
  attack: { phases: ["duel"], fields: {} },
  cast: { phases: ["duel"], fields: { element: ELEMENTS } },
  technique: { phases: ["duel"], fields: { technique: "id" } },
  guard: { phases: ["duel"], fields: {} },
  flee: { phases: ["duel"], fields: {} },
  drink: { phases: [...WALKING, "duel"], fields: { potion: "id" } },
  /** `slot` is an index into the shop's stock. */
  buy: { phases: ["shop"], fields: { slot: "integer" } },
  /** `index` picks a choice of an event, a route, a relic or a technique on offer, a shop's service, or the ground way at an aerie. */
  choose: { phases: ["event", "route", "relic", "technique", "shop", "aerie"], fields: { index: "integer" } },
  /** Walks away from a shop, an event, an offer or the aerie. All but an offer can be visited again. Among routes, it takes the first, and at the story's end it walks home. */
  leave: { phases: ["shop", "event", "route", "relic", "technique", "aerie"], fields: {} },
  /** Starts the aerie's flight. */
  "take-wing": { phases: ["aerie"], fields: {} },
  /** A batch of flight commands, all or nothing. Any after the flight's end are ignored. `legal` lists batches of one. */
  fly: { phases: ["flight"], fields: { moves: { batchOf: WINGS_COMMANDS, most: MAX_FLIGHT_BATCH } } },
  revive: { phases: ["fallen"], fields: {} },
  /** Declines the revival, and loses the map. */
  decline: { phases: ["fallen"], fields: {} },
  /** Gives the map up, at any time. One that is won already stays won, and takes the default route. */
  surrender: { phases: [...WALKING, "duel", "relic", "technique", "flight", "fallen", "route"], fields: {} },
} as const satisfies Record<string, CommandRule>;

export interface CommandRule {
  phases: readonly Phase[];
  fields: Fields;
}

export type RpgCommand = CommandOf<typeof RPG_COMMANDS>;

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
  /** The technique needs more charges of a status. */
  | { type: "too-few"; status: StatusId; amount: number }
  /** By this relic's drawback. */
  | { type: "forbidden"; relic: string }
  | { type: "no-such-potion" }
  /** A mana potion is of no use yet. */
  | { type: "no-pool" }
  | { type: "duel-only" }
  /** No such slot, choice or relic. */
  | { type: "no-such-choice"; count: number }
  | { type: "sold-out" }
  /** An event asks for a relic that the hero lacks, or gives one that they have. */
  | { type: "nothing-to-trade" }
  | { type: "nothing-to-gain" }
  | { type: "too-dear"; price: number; coins: number }
  | { type: "too-heavy"; weight: number; spare: number }
  /** The batch is too long, or the flight refused one of its commands. */
  | { type: "bad-flight" };
