import type { Query } from "../../play/service/store.ts";
import type { TableName } from "../../play/service/tables.ts";

// Below the `Store`, records are rows of text and numbers, which are cheap to pass between threads.

/** Every table has an id, a revision, the columns that it is searched by, and the whole record as JSON in `data`. */
export type Row = Record<string, string | number>;

/** `data` comes as bytes from SQLite, where a damaged row may hold anything. */
export interface ReadRow {
  id: string;
  revision: number;
  data: string | ArrayBuffer;
  [column: string]: unknown;
}

export type RowChange =
  { type: "put"; table: TableName; row: Row } | { type: "remove"; table: TableName; id: string; revision?: number };

/** A read past either size fails with `TooHeavy`. */
export interface ReadLimit {
  rowBytes: number;
  totalBytes: number;
}

export interface RowReader {
  select(table: TableName, query: Query<TableName>, limit?: ReadLimit): Promise<ReadRow[]>;
  list(table: TableName, query: Query<TableName>): Promise<{ id: string; bytes: number }[]>;
}

export interface RowStore extends RowReader {
  /**
   * Makes several commits in one transaction, each all or nothing. Gives for each whether it was made: false when
   * someone else wrote first. A commit that is not an array can be read only once, and so comes alone.
   */
  write(commits: Iterable<RowChange>[]): Promise<boolean[]>;
  frozen<Result>(read: (reader: RowReader) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
