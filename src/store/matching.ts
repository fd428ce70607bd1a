import type { Change, Query, Reader } from "../play/service/store.ts";
import type { Stored } from "../play/service/stored.ts";
import type { Columns } from "../play/service/tables/table.ts";
import { TABLES, type TableName } from "../play/service/tables.ts";

export const columnsOf = (table: TableName): Columns => TABLES[table].columns;

export const uniqueColumns = (table: TableName): string[] =>
  Object.keys(columnsOf(table)).filter((column) => columnsOf(table)[column] === "unique");

export const fieldOf = (record: Stored, column: string): string | number =>
  (record as unknown as Record<string, string | number>)[column] as string | number;

/** Whether the record is still as the change's author read it. */
export function mayApply(change: Change, current: Stored | undefined): boolean {
  if (change.type === "put") return change.record.revision === (current?.revision ?? 0) + 1;
  return change.revision === undefined || change.revision === current?.revision;
}

/** What SQL would answer, for the stores that have none. */
export function answer<Row extends Stored, T extends TableName>(rows: Row[], query: Query<T>): Row[] {
  const { orderBy = "id", above, below, offset = 0, limit = Number.POSITIVE_INFINITY } = query;
  const wanted = Object.entries(query.where ?? {});
  const compare = (one: string | number, other: string | number): number => (one < other ? -1 : one > other ? 1 : 0);
  const found = rows
    .filter((row) => wanted.every(([column, value]) => fieldOf(row, column) === value))
    .filter((row) => above === undefined || fieldOf(row, orderBy) > above)
    .filter((row) => below === undefined || fieldOf(row, orderBy) < below)
    .sort((one, other) => compare(fieldOf(one, orderBy), fieldOf(other, orderBy)) || compare(one.id, other.id));
  return (query.descending ? found.reverse() : found).slice(offset, offset + limit);
}

/** The reader of a store that holds objects, and so no row that can't be parsed. */
export function objectReader({ get, find }: Pick<Reader, "get" | "find">): Reader {
  return {
    get,
    find,
    list: async (table, query) =>
      (await find(table, query)).map((record) => ({ id: record.id, bytes: JSON.stringify(record).length })),
    damaged: async () => [],
  };
}
