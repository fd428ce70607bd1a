import type { Kysely } from "kysely";
import type { Table } from "../../play/store.ts";

/** Every table has an id, a revision, the columns that it is searched by, and the whole record as JSON in `data`. */
export type Row = Record<string, string | number>;
export type Sql = Kysely<Record<string, Row>>;

export const sqlName = (table: Table | "schema"): string => `marcel_${table}`;

/** What differs between SQLite and PostgreSQL. */
export interface Engine {
  sql: Sql;
  /** How the database is named in a message. It holds no secret. */
  label: string;
  /** The type of a text column that sorts by code point. */
  textType: string;
  /** The tables that exist, read inside the migration's transaction. */
  tableNames(transaction: Sql): Promise<string[]>;
  /** Makes other processes wait until this transaction has migrated, if beginning it did not. */
  lockSchema?(transaction: Sql): Promise<void>;
  /** Replaces many rows in one statement, each only if it has the revision before. Gives the ids replaced. */
  replaceAll?(transaction: Sql, table: Table, rows: Row[]): Promise<Set<string>>;
  /** Runs `read` on one moment's data, without holding writers up. */
  frozen<Result>(read: (sql: Sql) => Promise<Result>): Promise<Result>;
  /** A driver's error as a `Conflict` for a taken unique value, a `Refused` for an outage, or itself. */
  explain(error: unknown): unknown;
}
