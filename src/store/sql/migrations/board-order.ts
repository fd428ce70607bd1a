import { createIndexes, type MigrationStep } from "../schema.ts";

/** Lets a leaderboard be read in its order, without sorting all its scores. */
export const boardOrder: MigrationStep = { version: 2, run: (sql) => createIndexes(sql, "score") };
