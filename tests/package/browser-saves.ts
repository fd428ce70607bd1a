import { openDB } from "idb";

/** The offline app's IndexedDB database as JSON: its version, tables, indexes and records. */
export async function dumpBrowserSaves() {
  const database = await openDB("wings-of-marcel");
  const tables = [];
  for (const table of database.objectStoreNames) {
    const rows = database.transaction(table).store;
    const indexes = [...rows.indexNames].map((name) => ({
      name,
      keyPath: rows.index(name).keyPath,
      unique: rows.index(name).unique,
    }));
    tables.push({ table, keyPath: rows.keyPath, indexes, records: await rows.getAll() });
  }
  database.close();
  return { name: database.name, version: database.version, tables };
}

/** Starts a fresh fake IndexedDB that holds a dump. */
export async function loadBrowserSaves({ name, version, tables }: any): Promise<void> {
  globalThis.indexedDB = new IDBFactory();
  const database = await openDB(name, version, {
    upgrade(fresh) {
      for (const { table, keyPath, indexes, records } of tables) {
        const rows = fresh.createObjectStore(table, { keyPath });
        for (const index of indexes) rows.createIndex(index.name, index.keyPath, { unique: index.unique });
        for (const record of records) rows.add(record);
      }
    },
  });
  database.close();
}
