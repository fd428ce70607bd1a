import type { Challenge, NewLogin, Progress } from "../community/api.ts";
import type * as requestParts from "../schemas/request-parts.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

/** Milliseconds since 1970, up to the year 9999. */
const time = (z: typeof requestParts) => z.int().min(0).max(253e12);
const attempts = (z: typeof requestParts) => z.int().min(1).max(1000);

export const TEACHER_METHODS = {
  createAccounts: {
    access: "host",
    logged: true,
    request: (z) => z.strictObject({ names: z.array(z.text).max(10_000) }),
    result: returns<NewLogin[]>(),
  },
  /** Gives a player a new password, and ends their logins. */
  resetPassword: {
    access: "host",
    logged: true,
    request: (z) => z.strictObject({ accountId: z.id }),
    result: returns<NewLogin>(),
  },
  setChallenge: {
    access: "host",
    request: (z) =>
      z.strictObject({
        title: z.text,
        /** A secret one is drawn when it is left out. */
        seed: z.text.optional(),
        /** Each of these sets no limit when it is left out. */
        groupId: z.id.optional(),
        opensAt: time(z).optional(),
        closesAt: time(z).optional(),
        /** In place of `closesAt`: how long it stays open, by the server's clock. */
        minutes: z.int().min(1).max(525_600).optional(),
        attempts: attempts(z).optional(),
        /** Of a maze. */
        pace: z.pace.optional(),
        game: z.discriminatedUnion("kind", [
          z.strictObject({
            kind: z.literal("rpg"),
            mode: z.enum([...z.mode.options, "run"]),
            class: z.heroClass,
            /** The step of a run. */
            ladder: z.int().optional(),
          }),
          // With neither an id nor rows, the maze is drawn from the seed.
          z.strictObject({ kind: z.literal("wings"), mazeId: z.id.optional(), rows: z.rows.optional() }),
        ]),
      }),
    result: returns<Challenge>(),
  },
  /** null lifts a limit. */
  editChallenge: {
    access: "host",
    repeatable: true,
    logged: true,
    request: (z) =>
      z.strictObject({
        challengeId: z.id,
        title: z.text.optional(),
        opensAt: time(z).nullable().optional(),
        closesAt: z
          .union([time(z), z.literal("now")])
          .nullable()
          .optional(),
        attempts: attempts(z).nullable().optional(),
      }),
    result: returns<Challenge>(),
  },
  removeChallenge: {
    access: "host",
    logged: true,
    request: (z) => z.strictObject({ challengeId: z.id }),
    result: returns<null>(),
  },
  removeScore: {
    access: "host",
    logged: true,
    request: (z) => z.strictObject({ scoreId: z.id }),
    result: returns<null>(),
  },
  /** Everyone but guests, or one group, by login, a page at a time. `next` asks for the page after, and is null on the last. */
  progress: {
    access: "host",
    repeatable: true,
    request: (z) => z.strictObject({ after: z.text.regex(/^[^\0]*$/).optional(), groupId: z.id.optional() }),
    result: returns<{ players: Progress[]; next: string | null }>(),
  },
} satisfies MethodTable;

export type TeacherService = ServiceOf<typeof TEACHER_METHODS>;
