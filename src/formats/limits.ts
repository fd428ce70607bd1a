import type { Problem } from "./problem.ts";

/** What a file may hold. Lengths are in code points. */
export const FILE_LIMITS = {
  /** Of any file but a backup. */
  megabytes: 20,
  /** Of a player's own backup, on a server: a full shelf, with room for replays. */
  playerBackupMegabytes: 48,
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

/** Maps completed by one account. */
export const MAX_MAPS = 1_000_000_000;

export const MAX_FILE_BYTES = FILE_LIMITS.megabytes * 1024 * 1024;

export const MAX_PLAYER_BACKUP_BYTES = FILE_LIMITS.playerBackupMegabytes * 1024 * 1024;

export const TOO_LARGE: Problem = { code: "files.limit.size", values: { most: FILE_LIMITS.megabytes } };

/** What a class list may hold. */
export const CLASS_LIST_LIMITS = { megabytes: 1, students: 1000, columns: 100, name: 100 } as const;
