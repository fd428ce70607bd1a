import { table } from "./table.ts";

/** A player's best on one board. */
export const score = table({
  since: 1,
  columns: { accountId: "text", contest: "text", board: "text", merit: "number" },
  indexes: [["board", "merit", "id"]],
  shape: (z) =>
    z.object({
      ...z.owned,
      ...z.inEdition,
      ...z.result,
      /** What was played, such as "maze/orchard". Each pace and edition has its own `board` of it. */
      contest: z.id,
      board: z.id,
      /** The score and the tie-break in one number: higher is better. */
      merit: z.number(),
      finishedAt: z.time,
      replayId: z.id,
    }),
  essentials: (record) => [record.score, record.steps, record.replayId],
  merge: (mine, theirs) => (theirs.merit > mine.merit ? theirs : mine),
});

/** That an account has used its ranked attempt at a daily. `score` is null until the game ends. */
export const attempt = table({
  since: 1,
  columns: { accountId: "text", startedAt: "number" },
  shape: (z) => z.object({ ...z.owned, startedAt: z.time, score: z.int().nullable() }),
});

export const challenge = table({
  since: 1,
  columns: { createdAt: "number" },
  shape: (z) =>
    z.object({
      ...z.stored,
      ...z.inEdition,
      title: z.text(1000),
      /** Each of these five is left out when it sets no limit, as in release 1.0.0. */
      groupId: z.id.optional(),
      opensAt: z.time.optional(),
      closesAt: z.time.optional(),
      attempts: z.amount.optional(),
      pace: z.pace.optional(),
      createdAt: z.time,
      game: z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("rpg"), setup: z.rpgSetup }),
        z.object({ kind: z.literal("wings"), setup: z.wingsSetup }),
      ]),
    }),
  essentials: ({ title, game }) => [title, game.kind === "rpg" ? game.setup.hero.class : game.setup.maze.type],
});
