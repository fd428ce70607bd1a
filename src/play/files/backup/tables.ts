import type { Tallied } from "../../../text/files/reports.ts";
import { PASSING_TABLES } from "../../community/records.ts";
import type { Records } from "../../records.ts";
import { TABLE_NAMES, type Table } from "../../store.ts";

/** A backup keeps every table but those that serve one running server. */
export type KeptTable = Exclude<Table, (typeof PASSING_TABLES)[number]>;

export const KEPT_TABLES = TABLE_NAMES.filter((table): table is KeptTable =>
  PASSING_TABLES.every((passing) => passing !== table),
);

/** One record of a backup. */
export type Entry = { [T in KeptTable]: { table: T; record: Records[T] } }[KeptTable];

export function recordsOf<T extends KeptTable>(entries: readonly Entry[], table: T): Records[T][] {
  return entries.flatMap((entry) => (entry.table === table ? [entry.record as Records[T]] : []));
}

const TALLIED_AS: Partial<Record<KeptTable, Tallied | null>> = {
  account: "accounts",
  hero: "heroes",
  game: "games",
  history: "replays",
  shelf: "files",
  // These go with a record that is counted.
  replay: null,
  pack: null,
  origin: null,
};

/** What a report calls the records of a table. */
export const talliedAs = (table: KeptTable): Tallied | null =>
  table in TALLIED_AS ? (TALLIED_AS[table] ?? null) : "others";
