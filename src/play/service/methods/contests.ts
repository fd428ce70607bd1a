import type { Challenge, Dailies } from "../community/api.ts";
import type { Flight, OpenMap } from "../shapes.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

/** Starting a daily resumes its open game, or starts one: ranked the first time that day, and practice afterwards. */
export const DAILY_METHODS = {
  dailies: { access: "signed-in", repeatable: true, result: returns<Dailies>() },
  startDailyMap: { access: "signed-in", repeatable: true, result: returns<OpenMap>() },
  startDailyFlight: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ pace: z.pace }),
    result: returns<Flight>(),
  },
} satisfies MethodTable;

export const CHALLENGE_METHODS = {
  /** Newest first. */
  challenges: { access: "signed-in", repeatable: true, result: returns<Challenge[]>() },
  startChallengeMap: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ challengeId: z.id }),
    result: returns<OpenMap>(),
  },
  startChallengeFlight: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ challengeId: z.id, pace: z.pace }),
    result: returns<Flight>(),
  },
} satisfies MethodTable;

export type DailiesService = ServiceOf<typeof DAILY_METHODS>;
export type ChallengesService = ServiceOf<typeof CHALLENGE_METHODS>;
