import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { sweep } from "../../src/play/service/community/sweep.ts";
import { TooHeavy } from "../../src/play/service/heavy.ts";
import { add, Conflict, remove } from "../../src/play/service/store.ts";
import { recordStore } from "../../src/store/sql/record-store.ts";
import { openSqliteRows } from "../../src/store/sqlite.ts";
import { testBackend } from "../support/backend.ts";
import { tempDir } from "../support/marcel.ts";

const replayOf = (file: string) => ({ id: "r", revision: 1, accountId: "a", file });
// Whichever length stands before them, one of the two has a cut inside an eagle.
const [replay, shifted] = [replayOf("🦅".repeat(600_000)), replayOf(`x${"🦅".repeat(600_000)}`)];

async function serversStore() {
  const rows = await openSqliteRows(join(tempDir(), "marcel.db"));
  const store = recordStore(rows, { writesInPieces: true });
  onTestFinished(store.close);
  return { rows, store };
}

it.each([replay, shifted])(
  "a large record is written in pieces, is read whole, and takes them along when it goes: %#",
  async (record) => {
    const { store } = await serversStore();
    await store.commit([add("replay", record)]);
    expect(await store.list("piece")).toHaveLength(2);
    expect(await store.list("replay")).toEqual([{ id: "r", bytes: Buffer.byteLength(JSON.stringify(record)) }]);
    await expect(store.limitedTo({ rowBytes: 1000, totalBytes: 1000 }).get("replay", "r")).rejects.toThrow(TooHeavy);
    const read = await store.frozen(async (reader) => {
      await store.commit([remove("replay", "r")]);
      return reader.get("replay", "r");
    });
    expect(read!.file === record.file).toBe(true);
    expect(await store.list("piece")).toEqual([]);
  },
);

it("a commit that fails leaves no pieces, and one that was killed leaves them only until a sweep", async () => {
  const { store, rows } = await serversStore();
  await expect(store.commit([add("replay", replay), remove("note", "none", 1)])).rejects.toThrow(Conflict);
  expect(await store.list("piece")).toEqual([]);
  await store.commit([add("replay", replay), add("replay", { ...replay, id: "kept" })]);
  await rows.write([[{ type: "remove", table: "replay", id: "r" }]]);
  await sweep(testBackend({ store, now: () => Date.now() + 2 * 24 * 3600_000 }), new AbortController().signal);
  expect(await store.list("piece")).toHaveLength(2);
  expect((await store.get("replay", "kept"))!.file === replay.file).toBe(true);
});
