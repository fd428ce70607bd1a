import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { Refused } from "../play/refused.ts";
import { type Change, Conflict, type Query, type Store, TABLE_NAMES, type Table } from "../play/store.ts";
import { answer, columnsOf, mayApply } from "./matching.ts";
import { memoryStore } from "./memory.ts";

const VERSION = 1;

function explain(error: unknown): unknown {
  if (error instanceof Conflict || !(error instanceof Error || error instanceof DOMException)) return error;
  if (error.name === "ConstraintError") return new Conflict();
  if (error.name === "QuotaExceededError") return new Refused("unavailable", "play.browser.full");
  if (error.name === "VersionError") return new Refused("unavailable", "play.browser.newer");
  return error instanceof DOMException ? new Refused("unavailable", "play.browser.blocked") : error;
}

const explained = <Result>(work: () => Promise<Result>): Promise<Result> =>
  work().catch((error) => Promise.reject(explain(error)));

function createTables(database: IDBPDatabase): void {
  for (const table of TABLE_NAMES) {
    const rows = database.createObjectStore(table, { keyPath: "id" });
    for (const [column, kind] of Object.entries(columnsOf(table))) {
      rows.createIndex(column, column, { unique: kind === "unique" });
    }
  }
}

async function apply(transaction: IDBPTransaction<unknown, Table[], "readwrite">, change: Change): Promise<void> {
  const rows = transaction.objectStore(change.table);
  if (!mayApply(change, await rows.get(change.type === "put" ? change.record.id : change.id))) throw new Conflict();
  await (change.type === "put" ? rows.put(JSON.parse(JSON.stringify(change.record))) : rows.delete(change.id));
}

/** The store of the offline app. */
export async function openIndexedDbStore(name: string): Promise<Store> {
  const database: IDBPDatabase = await explained(async () =>
    // An old tab steps aside when a newer version wants to upgrade.
    openDB(name, VERSION, { upgrade: createTables, blocking: () => database.close() }),
  );
  return {
    get: (table, id) => explained(async () => (await database.get(table, id)) ?? null),
    find: <T extends Table>(table: T, query: Query<T> = {}) =>
      explained(async () => {
        const [column, value] = Object.entries(query.where ?? {}).find(([each]) => each !== "id") ?? [];
        const rows = column ? database.getAllFromIndex(table, column, value as IDBValidKey) : database.getAll(table);
        return answer(await rows, query);
      }),
    commit: (changes) =>
      explained(async () => {
        const transaction = database.transaction(TABLE_NAMES, "readwrite", { durability: "strict" });
        const applying = (async () => {
          for (const change of changes) await apply(transaction, change);
        })().catch((error) => {
          if (!transaction.error) transaction.abort();
          throw error;
        });
        for (const step of await Promise.allSettled([applying, transaction.done])) {
          if (step.status === "rejected") throw step.reason;
        }
      }),
    async frozen(read) {
      // A transaction ends as soon as its reader waits for anything else, so it is read whole first.
      const tables = await explained(async () => {
        const transaction = database.transaction(TABLE_NAMES);
        return Promise.all(TABLE_NAMES.map((table) => transaction.objectStore(table).getAll()));
      });
      return read(memoryStore(Object.fromEntries(TABLE_NAMES.map((table, at) => [table, tables[at]]))));
    },
    close: async () => database.close(),
  };
}
