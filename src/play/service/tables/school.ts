import { LIMITS } from "../limits.ts";
import { table } from "./table.ts";

/** A class of students. Removing it removes the records of every table that has its id in a `groupId` column. */
export const group = table({
  since: 2,
  columns: { createdAt: "number" },
  shape: (z) =>
    z.object({
      ...z.stored,
      name: z.line(LIMITS.name).min(1),
      /** Whether its students may rename and delete themselves. */
      selfService: z.boolean(),
      createdAt: z.time,
    }),
});

/** That a host has enrolled an account. Its id is the account's, and `groupId` is "" for a student in no group. */
export const student = table({
  since: 2,
  columns: { accountId: "text", groupId: "text" },
  talliedAs: null,
  shape: (z) =>
    z.object({
      ...z.owned,
      groupId: z.key,
      /** As the host last gave it. The account's differs once the student has renamed themselves. */
      name: z.line(LIMITS.name),
      /** As the class list had them, so that the list still finds the student after a move or a new name. */
      listed: z.object({ name: z.line(LIMITS.name), groupId: z.key, groupName: z.line(LIMITS.name).optional() }),
    }),
  needs: ({ groupId }) => ({ group: groupId }),
});

/** A new password that the host has yet to dismiss. Its id is the account's. No backup may hold a password. */
export const slip = table({
  since: 2,
  temporary: true,
  columns: { accountId: "text" },
  /** `passwordHash` is the account's when the slip was made, so that a later password cancels the slip. */
  shape: (z) => z.object({ ...z.owned, encrypted: z.string(), passwordHash: z.string() }),
});

/** One player's ranked attempts at one challenge. Only the server writes it, unlike history, which can be uploaded. */
export const participation = table({
  since: 2,
  columns: { accountId: "text", challengeId: "text" },
  talliedAs: null,
  shape: (z) =>
    z.object({
      ...z.owned,
      challengeId: z.id,
      used: z.amount,
      /** The latest ones, oldest first. A game's replay has the game's id. */
      attempts: z.array(
        z.object({
          gameId: z.id,
          startedAt: z.time,
          /** null until the game ends. A `late` one ended after the closing time, and did not count. */
          result: z.object({ ...z.result, finishedAt: z.time, late: z.boolean() }).nullable(),
        }),
      ),
    }),
  merge: (mine, theirs) => (theirs.used > mine.used ? theirs : mine),
});

/**
 * What the server itself saw of an account that has brought progress from elsewhere. Its id is the account's. An
 * account with no such record has brought nothing.
 */
export const witnessed = table({
  since: 2,
  columns: { accountId: "text" },
  talliedAs: null,
  shape: (z) =>
    z.object({
      ...z.owned,
      /** How much of the account's `mapsCompleted` was brought. */
      mapsBrought: z.amount,
      /** By id, each hero that was brought or raised, as the server last saw it. Other heroes count as they are. */
      heroes: z.byKey(z.object({ level: z.amount, campaignMap: z.amount })),
      mazeRecords: z.byKey(z.mazeRecord),
    }),
});
