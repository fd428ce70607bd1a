import type { Leaderboard } from "../community/api.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const BOARD_METHODS = {
  leaderboard: {
    access: "onlooker",
    repeatable: true,
    request: (z) =>
      z.strictObject({
        subject: z.discriminatedUnion("type", [
          // Today's when `day` is left out.
          z.tagged("daily", { game: z.enum(["rpg", "wings"]), day: z.iso.date().optional() }),
          // The weekly run at one step of the ladder. `day` is any day of its week.
          z.tagged("weekly", { ladder: z.count, day: z.iso.date().optional() }),
          // A built-in maze's id, or "endless".
          z.tagged("maze", { id: z.id }),
          z.tagged("challenge", { id: z.id }),
        ]),
        /** The one that new games take when left out, or for a daily the one that it was played in. */
        edition: z.int().min(1).optional(),
        /** Flights have a board for each pace: full speed when this is left out. A challenge may fix it. */
        pace: z.pace.optional(),
        /** Only this group's students. For a host, or for one of them. */
        groupId: z.id.optional(),
      }),
    result: returns<Leaderboard>(),
  },
  /** A replay file, in base64. */
  scoreReplay: {
    access: "onlooker",
    repeatable: true,
    request: (z) => z.strictObject({ scoreId: z.id }),
    result: returns<{ file: string }>(),
  },
} satisfies MethodTable;

export type BoardsService = ServiceOf<typeof BOARD_METHODS>;
