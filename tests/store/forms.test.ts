import "fake-indexeddb/auto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { openIndexedDbStore } from "../../src/store/indexed-db.ts";
import { memoryStore } from "../../src/store/memory.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { storeSuite } from "./suite.ts";

const folder = mkdtempSync(join(tmpdir(), "marcel-stores-"));
afterAll(() => rmSync(folder, { recursive: true }));
let opened = 0;

storeSuite("memory", memoryStore);
storeSuite("SQLite", () => openSqliteStore(join(folder, `${opened++}.db`)));
storeSuite("IndexedDB", () => openIndexedDbStore(`store-${opened++}`));
