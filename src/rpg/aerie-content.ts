import type { Tuning } from "../wings/content.ts";
import type { GeneratedMaze } from "../wings/setup.ts";
import type { Effect } from "./effects.ts";

/** Added to a flight's tuning, which still keeps to its limits. */
export type FlightChange = Partial<Tuning>;

/** One way round an aerie on the ground. */
export interface GroundWay {
  id: string;
  label: string;
  result: string;
  effects: Effect[];
  /** With this percent chance, these follow in place of `result` and `effects`. */
  risk: { chance: number; result: string; effects: Effect[] };
}

/** How the hero came home at the story's end. */
export type Homecoming = "flown" | "tumbled" | "walked";

export interface AerieRules {
  /** Each aerie has one of them. */
  ways: GroundWay[];
  /** Percent of the usual healing from new ground on a scouted map. It makes up for the cells that start uncovered. */
  scoutedRest: number;
  /** The flight that ends a campaign's story. A hero who wins it is told the land's own closing words. */
  home: { maze: Omit<GeneratedMaze, "type">; flight: FlightChange } & Record<Exclude<Homecoming, "flown">, string>;
}
