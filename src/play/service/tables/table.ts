import type { ZodType } from "zod";
import type { Tallied } from "../../../text/files/reports.ts";
import type * as recordParts from "../schemas/record-parts.ts";
import type { Stored } from "../stored.ts";

/** The fields that a table is searched or sorted by. None may be null. Deleting an account follows `accountId`. */
export type Columns = Readonly<Record<string, "text" | "unique" | "number">>;

/** Where a player's own backup is being restored. */
export interface Destination {
  accountId: string;
  /** The id that a hero, a game or a replay of the backup has here. */
  idOf(id: string): string;
}

/** All that the stores and backups need to know of one table. */
export interface TableRule<Row extends Stored = Stored, Own extends Columns = Columns> {
  /** The version of the database that added it. Upgrading an older one creates it. */
  since: number;
  columns: Own;
  /** Columns that are searched together, each list in the order of the search. */
  indexes?: readonly (readonly string[])[];
  /**
   * Gives the record's type, and checks a record in a backup. It is a function so that zod, which is slow to load,
   * loads only when a backup is read.
   */
  shape(parts: typeof recordParts): ZodType<Row>;
  /** The parts of a record that readers rely on. A row that lacks one is damaged. */
  essentials?(record: NoInfer<Row>): unknown[];
  /** How many of its records to read at a time, if they can be large. */
  pageSize?: number;
  /** No backup holds it, as it serves one running server or one database. */
  temporary?: true;
  /** What a report calls its records: "others" when left out. null when they go with a record that is counted. */
  talliedAs?: Tallied | null;
  /** Its large fields, empty. An import holds only the rest of each record in memory. */
  blanks?: Record<string, unknown>;
  /** The records that this one names, by table, besides its account. A backup must hold them too. */
  needs?(record: NoInfer<Row>): Record<string, string | null | undefined | (string | null)[]>;
  /**
   * What to keep when a backup has a record with the id of one here: `mine` when left out. With `blanks`, it must give
   * one of the two as it is.
   */
  merge?(mine: NoInfer<Row>, theirs: NoInfer<Row>): NoInfer<Row>;
  /**
   * Puts the table in a player's own backup, and says what an uploaded record becomes. Anyone may have written the
   * file, so the id must be one that no other account can have. `accountId` is set afterwards.
   */
  adopt?(record: NoInfer<Row>, destination: Destination): NoInfer<Row>;
}

export const table = <Row extends Stored, const Own extends Columns>(rule: TableRule<Row, Own>): TableRule<Row, Own> =>
  rule;
