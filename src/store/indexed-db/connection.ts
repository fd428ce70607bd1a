import { type IDBPDatabase, openDB } from "idb";
import { migrate, VERSION } from "./migrations.ts";

export interface Connection {
  /** `work` must be one transaction, since it is run again if the connection was lost under it. */
  using<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** What a connection throws once it is closed, what cuts a transaction short, and Safari's "connection lost". */
const LOST = ["InvalidStateError", "AbortError", "UnknownError"];

async function open(name: string): Promise<IDBPDatabase> {
  const database = await openDB(name, VERSION, {
    upgrade: (old, from, _to, transaction) => migrate(old, from, transaction),
    // An old tab steps aside when a newer version wants to upgrade.
    blocking: () => database.close(),
  });
  return database;
}

/** Opens the database, and again whenever the browser has closed it, as a phone does to a tab in the background. */
export async function connect(name: string): Promise<Connection> {
  let database = await open(name);
  let reopening: Promise<void> | null = null;
  let isClosed = false;

  async function reopen(): Promise<void> {
    database.close();
    database = await open(name).finally(() => (reopening = null));
  }

  return {
    async using(work) {
      const tried = database;
      try {
        return await work(tried);
      } catch (error) {
        if (isClosed || !(error instanceof DOMException) || !LOST.includes(error.name)) throw error;
        if (database === tried) reopening ??= reopen();
        await reopening;
        return work(database);
      }
    },
    async close() {
      isClosed = true;
      database.close();
    },
  };
}
