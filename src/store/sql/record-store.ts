import { LRUCache } from "lru-cache";
import { settingAside } from "../../play/service/damage/set-aside.ts";
import type { Change, DamagedRow, Query, Reader, Store } from "../../play/service/store.ts";
import { type Records, type TableName, tableRule } from "../../play/service/tables.ts";
import { columnsOf, fieldOf, uniqueColumns } from "../matching.ts";
import { groupCommit } from "./group-commit.ts";
import { commitInPieces, joiningPieces, pieceRemovals, touchesPieces } from "./pieces.ts";
import type { ReadLimit, ReadRow, Row, RowChange, RowReader, RowStore } from "./rows.ts";

const UTF8 = new TextDecoder("utf-8", { fatal: true });
const PAGE = 200;

/** null when the row is damaged. */
function recordIn<T extends TableName>(table: T, row: ReadRow): Records[T] | null {
  try {
    const record = JSON.parse(typeof row.data === "string" ? row.data : UTF8.decode(row.data));
    const { columns, essentials } = tableRule(table);
    if (record.id !== row.id || record.revision !== row.revision) return null;
    for (const column in columns) if (typeof record[column] !== typeof row[column]) return null;
    return essentials?.(record).some((part) => part === undefined || part === null) ? null : record;
  } catch {
    return null;
  }
}

function damagedRow(table: TableName, { id, revision, data, ...columns }: ReadRow): DamagedRow {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
  return { table, id, revision, columns: columns as DamagedRow["columns"], bytes };
}

function rowChange(change: Change): RowChange {
  if (change.type === "remove") return change;
  const { table, record } = change;
  const row: Row = { id: record.id, revision: record.revision };
  for (const column in columnsOf(table)) row[column] = fieldOf(record, column);
  row.data = JSON.stringify(record);
  return { type: "put", table, row };
}

function recordReader(reader: RowReader, onDamage: (row: DamagedRow) => void, limit?: ReadLimit): Reader {
  const rows = joiningPieces(reader);

  async function find<T extends TableName>(table: T, query: Query<T> = {}): Promise<Records[T][]> {
    const found = await rows.select(table, query as Query<TableName>, limit);
    const records: Records[T][] = [];
    for (const row of found) {
      const record = recordIn(table, row);
      if (record) records.push(record);
      else onDamage(damagedRow(table, row));
    }
    if (found.length !== query.limit || records.length === found.length) return records;
    // A short page would pass for the last one.
    const rest = { ...query, offset: (query.offset ?? 0) + found.length, limit: found.length - records.length };
    return [...records, ...(await find(table, rest))];
  }

  return {
    find,
    get: async (table, id) => (await find(table, { where: { id } } as Query<typeof table>))[0] ?? null,
    list: (table, query = {}) => rows.list(table, query as Query<TableName>),
    async damaged(table, where) {
      const damaged: DamagedRow[] = [];
      const size = tableRule(table).pageSize ?? PAGE;
      for (let above: string | undefined; ; ) {
        const page = await rows.select(table, { where, above, limit: size } as Query<TableName>, limit);
        for (const row of page) if (!recordIn(table, row)) damaged.push(damagedRow(table, row));
        if (page.length < size) return damaged;
        above = page.at(-1)?.id;
      }
    },
  };
}

/** What a new record must share with no row of its table. */
const uniqueValues = (table: TableName, fields: object): string[] =>
  ["id", ...uniqueColumns(table)].map((column) => `${table} ${column} ${fields[column as keyof object]}`);

export interface RecordStore extends Store {
  /** The same store, whose reads fail with `TooHeavy` past a size. */
  limitedTo(limit: ReadLimit): Store;
}

interface Options {
  /** Hears of each damaged row when it is first met. */
  onDamage?(row: DamagedRow): void;
  /** For a server, where a long write would hold up other players. */
  writesInPieces?: boolean;
}

/** Turns rows into records. */
export function recordStore(rows: RowStore, { onDamage, writesInPieces }: Options = {}): RecordStore {
  const { commit, idle } = groupCommit(rows.write);
  const damaged = new LRUCache<string, DamagedRow>({
    maxSize: 64 << 20,
    sizeCalculation: ({ bytes }) => bytes.length + 1000,
  });

  function remember(row: DamagedRow): void {
    const values = uniqueValues(row.table, { ...row.columns, id: row.id });
    if (!values.some((value) => damaged.has(value))) onDamage?.(row);
    for (const value of values) damaged.set(value, row);
  }

  /** A reader takes a damaged row for none, so it is set aside when a new record needs its id or its slot. */
  function* withRoomMade(changes: Iterable<Change>): Generator<RowChange> {
    for (const change of changes) {
      const isNew = damaged.size > 0 && change.type === "put" && change.record.revision === 1;
      for (const value of isNew ? uniqueValues(change.table, change.record) : []) {
        const row = damaged.get(value);
        if (!row) continue;
        for (const each of uniqueValues(row.table, { ...row.columns, id: row.id })) damaged.delete(each);
        yield* settingAside(row, Date.now()).map(rowChange);
      }
      yield rowChange(change);
    }
  }

  const store: Store = {
    ...recordReader(rows, remember),
    async commit(given) {
      if (!Array.isArray(given)) return commit(withRoomMade(given));
      const changes = [...withRoomMade(given)];
      if (!touchesPieces(changes)) return commit(changes);
      changes.push(...(await pieceRemovals(rows, changes)));
      return writesInPieces ? commitInPieces(commit, changes) : commit(changes);
    },
    frozen: (read) => rows.frozen((reader) => read(recordReader(reader, () => {}))),
    async close() {
      await idle();
      await rows.close();
    },
  };
  return { ...store, limitedTo: (limit) => ({ ...store, ...recordReader(rows, remember, limit) }) };
}
