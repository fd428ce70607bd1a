import { LIMITS } from "../limits.ts";
import type { Flight, MazeEntry } from "../shapes.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const FLIGHT_METHODS = {
  /** The built-in mazes in order, then those of the pack, with this player's unlocks and records. */
  mazes: {
    access: "anyone",
    repeatable: true,
    request: (z) => z.strictObject({ packId: z.id.optional() }),
    result: returns<MazeEntry[]>(),
  },
  startFlight: {
    access: "signed-in",
    repeatable: true,
    request: (z) =>
      z.strictObject({
        maze: z.discriminatedUnion("type", [
          z.tagged("built-in", { id: z.id }),
          z.tagged("rows", { rows: z.rows }),
          z.tagged("endless", {}),
        ]),
        pace: z.pace,
        seed: z.text.optional(),
        packId: z.id.optional(),
        /** A saved flight in the same maze goes on, at the pace that it had. */
        resume: z.boolean().optional(),
        /** The paused flight to give up for this one, or null for none. Left out, the one that `resume` would open. */
        replaces: z.id.nullable().optional(),
      }),
    result: returns<Flight>(),
  },
  openFlight: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ gameId: z.id }),
    result: returns<Flight>(),
  },
  /** Replays the commands flown since `turn`, and saves where they lead. Sending the same turn again changes nothing. */
  saveFlight: {
    access: "signed-in",
    repeatable: true,
    size: "flight",
    work: "heavy",
    request: (z) =>
      z.strictObject({ gameId: z.id, turn: z.count, commands: z.array(z.wingsCommand).max(LIMITS.flightTicks) }),
    result: returns<Flight>(),
  },
} satisfies MethodTable;

export type FlightsService = ServiceOf<typeof FLIGHT_METHODS>;
