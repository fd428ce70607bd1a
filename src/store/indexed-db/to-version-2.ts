import type { IDBPTransaction } from "idb";

/** Version 1 had one edition of the content, and so named none. */
export async function recordEditions(transaction: IDBPTransaction<unknown, string[], "versionchange">): Promise<void> {
  for (const table of ["game", "challenge", "score"]) {
    const rows = transaction.objectStore(table);
    for (const record of await rows.getAll()) await rows.put({ edition: 1, ...record });
  }
  const heroes = transaction.objectStore("hero");
  for (const hero of await heroes.getAll()) {
    if (hero.campaign) await heroes.put({ ...hero, campaign: { edition: 1, ...hero.campaign } });
  }
}
