import { COMMUNITY_TABLES } from "./community/records.ts";
import { FILES_TABLES } from "./files/records.ts";
import type { Records, Stored } from "./records.ts";

export type Table = keyof Records;

/** The fields that a table is searched or sorted by. None may be null. Deleting an account follows `accountId`. */
export type Columns = Readonly<Record<string, "text" | "unique" | "number">>;

export const TABLES = {
  account: { loginKey: "unique", role: "text", playedAt: "number" },
  hero: { accountId: "text" },
  game: { accountId: "text", slot: "unique", playedAt: "number" },
  history: { accountId: "text", finishedAt: "number" },
  replay: { accountId: "text" },
  note: {},
  ...FILES_TABLES,
  ...COMMUNITY_TABLES,
} as const satisfies Record<Table, Columns>;

export const TABLE_NAMES = Object.keys(TABLES) as Table[];

type Column<T extends Table> = (keyof (typeof TABLES)[T] & string) | "id";

export interface Query<T extends Table> {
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

export type Change = {
  [T in Table]: /** Revision 1 adds a record. Any other replaces the revision before it. */
    | { type: "put"; table: T; record: Records[T] }
    /** With a revision, the record must still have it. Without, it need not even exist. */
    | { type: "remove"; table: T; id: string; revision?: number };
}[Table];

export interface Reader {
  get<T extends Table>(table: T, id: string): Promise<Records[T] | null>;
  find<T extends Table>(table: T, query?: Query<T>): Promise<Records[T][]>;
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

export function add<T extends Table>(table: T, fields: Omit<Records[T], "revision">): Change {
  return { type: "put", table, record: { ...fields, revision: 1 } } as unknown as Change;
}

/** The record that is to replace `read`. */
export function revised<Row extends Stored>(read: Row, fields: Partial<Row>): Row {
  return { ...read, ...fields, revision: read.revision + 1 };
}

export function update<T extends Table>(table: T, read: Records[T], fields: Partial<Records[T]>): Change {
  return { type: "put", table, record: revised(read, fields) } as Change;
}

export function remove(table: Table, id: string, revision?: number): Change {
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
