import type { Kysely } from "kysely";
import type { TableName } from "../../play/service/tables.ts";
import type { Row } from "./rows.ts";

export type Sql = Kysely<Record<string, Row>>;

// In lower case, since PostgreSQL folds a name that is not quoted and keeps one that is.
export const sqlName = (table: TableName | "schema"): string => `marcel_${table.toLowerCase()}`;

export const quoted = (column: string): string => `"${column}"`;

/** What differs between SQLite and PostgreSQL. */
export interface Engine {
  sql: Sql;
  /** How the database is named in a message. It holds no secret. */
  label: string;
  /** The type of a text column that sorts by code point. */
  textType: string;
  /** How to select the column `data`. */
  data: string;
  /** How a statement names its value at `position`, from 1. */
  placeholder(position: number): string;
  /** The tables that exist, read inside the migration's transaction. */
  tableNames(transaction: Sql): Promise<string[]>;
  /** Makes other processes wait until this transaction has migrated, if beginning it did not. */
  lockSchema?(transaction: Sql): Promise<void>;
  /** Replaces many rows in one statement, each only if it has the revision before. Gives the ids replaced. */
  replaceAll?(transaction: Sql, table: TableName, rows: Row[]): Promise<Set<string>>;
  /** Runs `read` on one moment's data, without holding writers up. */
  frozen<Result>(read: (sql: Sql) => Promise<Result>): Promise<Result>;
  /** A driver's error as a `Conflict` for a taken unique value, a `Refused` for an outage, or itself. */
  explain(error: unknown): unknown;
}
