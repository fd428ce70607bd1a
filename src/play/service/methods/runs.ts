import type { WeeklyRun } from "../community/api.ts";
import type { Collection } from "../runs/shapes.ts";
import type { OpenMap } from "../shapes.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const RUN_METHODS = {
  /** Starts a short run with a loaned hero. */
  startRun: {
    access: "signed-in",
    request: (z) =>
      z.strictObject({
        class: z.heroClass,
        ladder: z.int().optional(),
        /** A seed plays with any class and step, as a friend's link must. One that is not open sets no record. */
        seed: z.text.optional(),
        packId: z.id.optional(),
        /** Give up the run that is under way. Without this, a player who has one is refused. */
        replace: z.boolean().optional(),
      }),
    result: returns<OpenMap>(),
  },
  /** Given any map of a run, opens the one that the run is on, and starts it if need be. */
  continueRun: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ gameId: z.id }),
    result: returns<OpenMap>(),
  },
  weeklyRun: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ ladder: z.int().optional() }),
    result: returns<WeeklyRun>(),
  },
  /** Resumes this week's run at a step, or starts it: ranked the first time, and practice afterwards. */
  startWeeklyRun: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ ladder: z.int().optional() }),
    result: returns<OpenMap>(),
  },
  /** Feats, finds, records, and what is open. */
  collection: { access: "signed-in", repeatable: true, result: returns<Collection>() },
} satisfies MethodTable;

export type RunsService = ServiceOf<typeof RUN_METHODS>;
