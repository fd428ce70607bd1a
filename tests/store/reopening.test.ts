import "fake-indexeddb/auto";
import { forceCloseDatabase } from "fake-indexeddb";
import { openDB } from "idb";
import { expect, it, vi } from "vitest";
import { VERSION } from "../../src/store/indexed-db/migrations.ts";
import { openIndexedDbStore } from "../../src/store/indexed-db.ts";
import { testBackend, visitor } from "../support/backend.ts";

it("IndexedDB is opened again, once, each time that the browser closes it", async () => {
  const opens = vi.spyOn(indexedDB, "open");
  const store = await openIndexedDbStore("closed");
  const service = visitor(testBackend({ store }));
  const cutOff = () => forceCloseDatabase(opens.mock.results.at(-1)!.value.result);
  const { id } = await service.playAsGuest();
  cutOff();
  expect(await Promise.all([store.get("account", id), store.find("account")])).toMatchObject([{ id }, [{ id }]]);
  const account = (await store.get("account", id))!;
  cutOff();
  await store.commit([{ type: "put", table: "account", record: { ...account, revision: account.revision + 1 } }]);
  expect(opens).toHaveBeenCalledTimes(3);
  await store.close();
  await expect(store.find("account")).rejects.toThrow("play.browser.blocked");
});

it("a tab that stepped aside for a newer version says so", async () => {
  const store = await openIndexedDbStore("upgraded");
  await openDB("upgraded", VERSION + 1);
  await expect(store.find("account")).rejects.toThrow("play.browser.newer");
});
