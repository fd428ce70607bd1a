import { statSync } from "node:fs";
import { type Counts, exportEverything } from "../../play/files/backup/export.ts";
import { Refused } from "../../play/refused.ts";
import { type DiskFile, replaceFile } from "../../store/disk.ts";
import { sayCounts } from "../../text/files/reports.ts";
import { openDiskFile, withFile } from "../files/read.ts";
import type { Run } from "../usage/spec.ts";

/** Characters gathered for each write. */
const BATCH = 1 << 20;

/** A database, or a file that the game reads: a slip of the hand must not put a backup in its place. */
async function isPrecious(file: DiskFile): Promise<boolean> {
  if (new TextDecoder().decode(file.read(15)) === "SQLite format 3") return true;
  return !["backup", "unknown"].includes((await openDiskFile(file)).kind);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const run: Run<object> = async ({ realm: openRealm, text, print }, _options, [path = ""]) => {
  const realm = await openRealm();
  if (isFile(path) && (await withFile(path, isPrecious)))
    throw new Refused("conflict", "files.export.precious", { file: path });
  let counts: Counts = {};
  await replaceFile(path, async (write) => {
    let batch = "";
    counts = await exportEverything(realm, (piece) => {
      batch += piece;
      if (batch.length < BATCH) return;
      write(batch);
      batch = "";
    });
    write(batch);
  });
  print(text.say("files.export.done", { file: path }));
  for (const line of sayCounts(text, counts)) print(`  ${line}`);
  return 0;
};
