import type { Problem } from "./problem.ts";

/** What a file may hold. Lengths are in code points. */
export const FILE_LIMITS = {
  /** Of any file but a backup of everything. */
  megabytes: 20,
  accounts: 10_000,
  depth: 64,
  /** Numbers, texts, lists and objects in one JSON file. */
  values: 2_000_000,
  /** Any one text in JSON, even under a key that the game does not read. */
  text: 2_000_000,
  story: 5000,
  stories: 100_000,
  /** Errors, and warnings, listed for one file. */
  problems: 1000,
} as const;

export const MAX_FILE_BYTES = FILE_LIMITS.megabytes * 1024 * 1024;

export const TOO_LARGE: Problem = { code: "files.limit.size", values: { most: FILE_LIMITS.megabytes } };
