import type { Snapshot } from "../../../kernel/game.ts";
import { aftermath, finishedMap, runReport } from "../schemas/run-parts.ts";
import type { HistoryEntry } from "../shapes.ts";
import { table } from "./table.ts";

/** An open map or flight, or an ended one until another takes its slot. */
export const game = table({
  since: 1,
  columns: { accountId: "text", slot: "unique", playedAt: "number" },
  talliedAs: "games",
  shape(z) {
    const common = {
      ...z.owned,
      ...z.inEdition,
      /** Unique: a hero's id, or such as "tour:ACCOUNT". A new game takes the place of the one in its slot. */
      slot: z.id,
      purpose: z.purpose,
      /** The leaderboard that the result goes to, or null when unranked. */
      board: z.key.nullable(),
      packId: z.id.nullable(),
      status: z.enum(["playing", "won", "lost"]),
      turn: z.amount,
      snapshot: z.unchecked<Snapshot>(),
      /** The commands so far, as `logged` writes them. Only the replay needs them, so damage here costs no save. */
      log: z.unchecked<string>(),
      replayId: z.id.nullable(),
      playedAt: z.time,
    };
    return z.discriminatedUnion("kind", [
      z.object({
        ...common,
        kind: z.literal("rpg"),
        heroId: z.id.nullable(),
        setup: z.rpgSetup,
        seedChosen: z.boolean(),
        tag: z.text(200).optional(),
        /** Set when the hero is renamed or hidden in the middle of the map. */
        renamed: z.object({ name: z.heroName }).optional(),
        aftermath: aftermath(z).optional(),
        /** Of a short run, this one included once it has ended. */
        finishedMaps: z.array(finishedMap(z)).max(100).optional(),
      }),
      z.object({
        ...common,
        kind: z.literal("wings"),
        setup: z.wingsSetup,
        pace: z.pace,
        /** Where the result goes in `mazeRecords`. A maze from a file and a daily have no record. */
        recordKey: z.key.optional(),
        earlierRecord: z.mazeRecord.nullable(),
        /** Earned by it. */
        feats: z.array(z.id).max(1000).optional(),
      }),
    ]);
  },
  essentials: (record) => [
    ...[record.status, record.turn, record.setup.seed],
    record.kind === "rpg" ? record.setup.hero.class : record.setup.maze.type,
  ],
  pageSize: 50,
  blanks: { snapshot: null, log: "" },
  needs: (record) => ({ hero: record.kind === "rpg" ? record.heroId : null, pack: record.packId }),
});

/** Shares its id with a replay, which is too large to read for a list. */
export const history = table({
  since: 1,
  columns: { accountId: "text", finishedAt: "number" },
  talliedAs: "replays",
  shape: (z) =>
    z.object({
      ...z.owned,
      finishedAt: z.time,
      /** Kept from pruning, because a score points to it. */
      ranked: z.boolean(),
      entry: z.mirrors<Omit<HistoryEntry, "replayId" | "finishedAt">>()(
        z.object({
          ...z.inEdition,
          ...z.result,
          purpose: z.purpose,
          game: z.discriminatedUnion("kind", [
            z.object({ kind: z.literal("rpg"), mode: z.mode, hero: z.heroSetup, run: runReport(z).optional() }),
            z.object({
              kind: z.literal("wings"),
              mazeId: z.key.nullable(),
              pace: z.pace,
              packMazeName: z.text(200).optional(),
            }),
          ]),
        }),
      ),
    }),
  essentials: ({ entry: { game } }) => [game.kind === "rpg" ? game.hero.class : game.pace],
});

export const replay = table({
  since: 1,
  columns: { accountId: "text" },
  talliedAs: null,
  /** `file` is in base64. */
  shape: (z) => z.object({ ...z.owned, file: z.string() }),
  essentials: ({ file }) => [file],
  pageSize: 20,
  blanks: { file: "" },
});
