import type { Tallied } from "../../../text/files/reports.ts";
import { type Records, TABLE_NAMES, type TableName, tableRule } from "../../service/tables.ts";

export const KEPT_TABLES = TABLE_NAMES.filter((table) => !tableRule(table).temporary);

/** Those that a player's own backup holds besides the account, heroes, games, replays and files. */
export const ADOPTED_TABLES = TABLE_NAMES.filter((table) => tableRule(table).adopt);

/** One record of a backup. */
export type BackupRecord = { [T in TableName]: { table: T; record: Records[T] } }[TableName];

export const keyOf = ({ table, record }: { table: string; record: { id: string } }): string => `${table} ${record.id}`;

export function recordsOf<T extends TableName>(entries: readonly BackupRecord[], table: T): Records[T][] {
  return entries.flatMap((entry) => (entry.table === table ? [entry.record as Records[T]] : []));
}

/** What a report calls the records of a table. */
export function talliedAs(table: TableName): Tallied | null {
  const { talliedAs: name = "others" } = tableRule(table);
  return name;
}
