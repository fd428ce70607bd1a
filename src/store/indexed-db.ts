import type { IDBPTransaction } from "idb";
import { Refused } from "../play/service/refused.ts";
import { type Change, Conflict, type Query, type Store } from "../play/service/store.ts";
import { TABLE_NAMES, type TableName } from "../play/service/tables.ts";
import { type Connection, connect } from "./indexed-db/connection.ts";
import { answer, mayApply, objectReader } from "./matching.ts";
import { memoryStore } from "./memory.ts";

function explain(error: unknown): unknown {
  if (error instanceof Conflict || !(error instanceof Error || error instanceof DOMException)) return error;
  if (error.name === "ConstraintError") return new Conflict();
  if (error.name === "QuotaExceededError") return new Refused("unavailable", "play.browser.full");
  if (error.name === "VersionError") return new Refused("unavailable", "play.browser.newer");
  return error instanceof DOMException ? new Refused("unavailable", "play.browser.blocked") : error;
}

const explained = <Result>(work: () => Promise<Result>): Promise<Result> =>
  work().catch((error) => Promise.reject(explain(error)));

async function apply(transaction: IDBPTransaction<unknown, TableName[], "readwrite">, change: Change): Promise<void> {
  const rows = transaction.objectStore(change.table);
  if (!mayApply(change, await rows.get(change.type === "put" ? change.record.id : change.id))) throw new Conflict();
  await (change.type === "put" ? rows.put(JSON.parse(JSON.stringify(change.record))) : rows.delete(change.id));
}

/** The store of the offline app. */
export async function openIndexedDbStore(name: string): Promise<Store> {
  const connection = await explained(() => connect(name));
  const using: Connection["using"] = (work) => explained(() => connection.using(work));
  const reader = objectReader({
    get: (table, id) => using(async (database) => (await database.get(table, id)) ?? null),
    find: <T extends TableName>(table: T, query: Query<T> = {}) =>
      using(async (database) => {
        const [column, value] = Object.entries(query.where ?? {}).find(([each]) => each !== "id") ?? [];
        const rows = column ? database.getAllFromIndex(table, column, value as IDBValidKey) : database.getAll(table);
        return answer(await rows, query);
      }),
  });
  return {
    ...reader,
    commit: (changes) =>
      using(async (database) => {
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
      const tables = await using(async (database) => {
        const transaction = database.transaction(TABLE_NAMES);
        return Promise.all(TABLE_NAMES.map((table) => transaction.objectStore(table).getAll()));
      });
      return read(memoryStore(Object.fromEntries(TABLE_NAMES.map((table, at) => [table, tables[at]]))));
    },
    close: connection.close,
  };
}
