import type { Stored } from "./stored.ts";
import type { Records, TABLES, TableName } from "./tables.ts";

type Column<T extends TableName> = (keyof (typeof TABLES)[T]["columns"] & string) | "id";

export interface Query<T extends TableName> {
  where?: Partial<Record<Column<T>, string | number>>;
  /** Ties, and everything when this is left out, go by id. */
  orderBy?: Column<T>;
  descending?: boolean;
  /** Bounds on the `orderBy` column, themselves left out. */
  above?: string | number;
  below?: string | number;
  limit?: number;
  offset?: number;
}

export type Change =
  /** Revision 1 adds a record. Any other replaces the revision before it. */
  | { [T in TableName]: { type: "put"; table: T; record: Records[T] } }[TableName]
  /** With a revision, the record must still have it. Without, it need not even exist. */
  | { type: "remove"; table: TableName; id: string; revision?: number };

/** A row that holds no record that the game can use. */
export interface DamagedRow {
  table: TableName;
  id: string;
  revision: number;
  /** They are stored beside the record, and so still say whose it was. */
  columns: Record<string, string | number>;
  bytes: Uint8Array;
}

/** To `get` and `find`, a damaged row is not there. */
export interface Reader {
  /** What a query matches, damaged rows too, without reading the records. */
  list<T extends TableName>(table: T, query?: Query<T>): Promise<{ id: string; bytes: number }[]>;
  /** Reads every row that `where` matches. */
  damaged<T extends TableName>(table: T, where?: Query<T>["where"]): Promise<DamagedRow[]>;
  get<T extends TableName>(table: T, id: string): Promise<Records[T] | null>;
  find<T extends TableName>(table: T, query?: Query<T>): Promise<Records[T][]>;
}

/** Where everything is kept. A store that is full, locked or away fails with a `Refused` of kind "unavailable". */
export interface Store extends Reader {
  /** Makes all the changes, in order and durably, or none. Fails with `Conflict` if someone else wrote first. */
  commit(changes: Iterable<Change>): Promise<void>;
  /** Reads from one moment in time, while others go on writing. */
  frozen<Result>(read: (reader: Reader) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** A revision had moved on, or an id or a unique column was taken. */
export class Conflict extends Error {}

export function add<T extends TableName>(table: T, fields: Omit<Records[T], "revision">): Change {
  return { type: "put", table, record: { ...fields, revision: 1 } } as unknown as Change;
}

/** The record that is to replace `read`. */
export function revised<Row extends Stored>(read: Row, fields: Partial<Row>): Row {
  return { ...read, ...fields, revision: read.revision + 1 };
}

export function update<T extends TableName>(table: T, read: Records[T], fields: Partial<Records[T]>): Change {
  return { type: "put", table, record: revised(read, fields) } as Change;
}

export function remove(table: TableName, id: string, revision?: number): Change {
  return { type: "remove", table, id, revision };
}

/** Runs `work`, which reads and then commits, again for as long as others write first. */
export async function retrying<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Conflict) || tries === 20) throw error;
    }
  }
}
