import { type Change, Conflict, type Reader, type Store } from "../play/service/store.ts";
import type { Records } from "../play/service/tables.ts";
import { TABLE_NAMES, type TableName } from "../play/service/tables.ts";
import { answer, fieldOf, mayApply, objectReader, uniqueColumns } from "./matching.ts";

type Tables = Record<TableName, Map<string, Records[TableName]>>;

const tablesOf = (rows: (table: TableName) => Iterable<[string, Records[TableName]]>): Tables =>
  Object.fromEntries(TABLE_NAMES.map((table) => [table, new Map(rows(table))])) as Tables;

function readerOf(tables: Tables): Reader {
  return objectReader({
    get: async (table, id) => structuredClone(tables[table].get(id) ?? null) as never,
    find: async (table, query = {}) => structuredClone(answer([...tables[table].values()], query)) as never,
  });
}

/** A store that lasts as long as the program, for games that nobody keeps. */
export function memoryStore(start: Partial<Record<TableName, Records[TableName][]>> = {}): Store {
  const tables = tablesOf((table) => (start[table] ?? []).map((record) => [record.id, record]));

  function apply(change: Change): () => void {
    const rows = tables[change.table];
    const id = change.type === "put" ? change.record.id : change.id;
    const before = rows.get(id);
    if (!mayApply(change, before)) throw new Conflict();
    if (change.type === "put") {
      for (const column of uniqueColumns(change.table)) {
        const value = fieldOf(change.record, column);
        if (before && fieldOf(before, column) === value) continue;
        for (const other of rows.values()) if (fieldOf(other, column) === value) throw new Conflict();
      }
      rows.set(id, JSON.parse(JSON.stringify(change.record)));
    } else rows.delete(id);
    return () => (before ? rows.set(id, before) : rows.delete(id));
  }

  return {
    ...readerOf(tables),
    async commit(changes) {
      const undo: (() => void)[] = [];
      try {
        for (const change of changes) undo.push(apply(change));
      } catch (error) {
        for (const step of undo.reverse()) step();
        throw error;
      }
    },
    frozen: (read) => read(readerOf(tablesOf((table) => tables[table]))),
    close: async () => {},
  };
}
