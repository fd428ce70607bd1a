import "fake-indexeddb/auto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import type { Editions } from "../../src/editions/editions.ts";
import type { Backend } from "../../src/play/service/backend.ts";
import { openBrowserBackend } from "../../src/store/browser-backend.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { restoring } from "../files/support.ts";
import { testBackend } from "../support/backend.ts";
import { tempDir } from "../support/marcel.ts";
import { loadBrowserSaves } from "./browser-saves.ts";

/** Made by make-release-data.ts. */
export const RELEASE = "tests/fixtures/release-1";

export const unzipped = (name: string): Buffer => gunzipSync(readFileSync(`${RELEASE}/${name}.gz`));

/** How each open game looks and ends in the release itself. */
export const ENDINGS = JSON.parse(unzipped("endings.json").toString());

/** A backend on the day that the data was made, so that its dailies are still open. */
export function backendWith(editions: Editions, fields: Partial<Backend> = {}): Backend {
  let time = ENDINGS.now;
  return testBackend({ editions, now: () => time++, ...fields });
}

/** The release's data in each form that it may be met in, opened by a program with these editions. */
export const STORED_FORMS: Record<string, (editions: Editions) => Promise<Backend>> = {
  async database(editions) {
    const path = join(tempDir(), "marcel.db");
    writeFileSync(path, unzipped("marcel.db"));
    return backendWith(editions, { store: await openSqliteStore(path) });
  },
  async "browser saves"(editions) {
    await loadBrowserSaves(JSON.parse(unzipped("browser.json").toString()));
    return backendWith(editions, { store: (await openBrowserBackend()).store });
  },
  async backup(editions) {
    const backend = backendWith(editions);
    expect(await restoring(backend, unzipped("backup.json"))).toMatchObject({ errors: [], warnings: [] });
    return backend;
  },
};
