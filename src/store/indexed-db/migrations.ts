import type { IDBPDatabase, IDBPTransaction } from "idb";
import { TABLE_NAMES } from "../../play/service/tables.ts";
import { columnsOf } from "../matching.ts";
import { recordEditions } from "./to-version-2.ts";

export type Upgrading = IDBPTransaction<unknown, string[], "versionchange">;

/** The first takes version 1 to 2, and so on. A step may await only its transaction, which ends at any other wait. */
const STEPS: ((transaction: Upgrading) => Promise<void>)[] = [recordEditions];

export const VERSION = STEPS.length + 1;

function addMissingTables(database: IDBPDatabase, transaction: Upgrading): void {
  for (const table of TABLE_NAMES) {
    if (!database.objectStoreNames.contains(table)) database.createObjectStore(table, { keyPath: "id" });
    const rows = transaction.objectStore(table);
    for (const [column, kind] of Object.entries(columnsOf(table))) {
      if (!rows.indexNames.contains(column)) rows.createIndex(column, column, { unique: kind === "unique" });
    }
  }
}

/** Brings saves of any earlier version, 0 for none, up to date. If a step fails, they stay as they were. */
export async function migrate(database: IDBPDatabase, from: number, transaction: Upgrading): Promise<void> {
  // Opening the database reports an abort.
  transaction.done.catch(() => {});
  try {
    addMissingTables(database, transaction);
    if (from > 0) for (const step of STEPS.slice(from - 1)) await step(transaction);
  } catch {
    if (!transaction.error) transaction.abort();
  }
}
