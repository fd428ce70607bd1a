import type { LiveGame, WatchedMap } from "../community/api.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const LIVE_METHODS = {
  /** Maps played in the last minutes by people who allow watching, latest first. */
  liveGames: { access: "onlooker", repeatable: true, result: returns<LiveGame[]>() },
  watchMap: {
    access: "onlooker",
    repeatable: true,
    request: (z) => z.strictObject({ gameId: z.id }),
    result: returns<WatchedMap>(),
  },
  /** The map that a player was last at, if it may be watched: to follow them from one to the next. */
  currentMap: {
    access: "onlooker",
    repeatable: true,
    request: (z) => z.strictObject({ playerId: z.id }),
    result: returns<{ gameId: string } | null>(),
  },
} satisfies MethodTable;

export type LiveService = ServiceOf<typeof LIVE_METHODS>;
