import { statSync } from "node:fs";
import { type Counts, exportEverything } from "../../play/files/backup/export.ts";
import { Refused } from "../../play/service/refused.ts";
import type { DamagedRow } from "../../play/service/store.ts";
import { type DiskFile, replaceFile } from "../../store/disk.ts";
import { sayCounts } from "../../text/files/reports.ts";
import { openDiskFile, withFile } from "../files/read.ts";
import type { Run } from "../usage/spec.ts";

/** Characters gathered for each write. */
const BATCH = 1 << 20;

/** A database, or a file that the game reads: a mistyped name must not overwrite it with a backup. */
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

export const run: Run<object> = async ({ backend: openRealm, text, print, warn }, _options, [path = ""]) => {
  const backend = await openRealm();
  if (isFile(path) && (await withFile(path, isPrecious)))
    throw new Refused("conflict", "files.export.precious", { file: path });
  const sayDamage = ({ table, id }: DamagedRow): void => warn(text.say("upkeep.backup.damaged", { table, id }));
  let counts: Counts = {};
  await replaceFile(path, async (write) => {
    let batch = "";
    counts = await exportEverything(
      backend,
      (piece) => {
        batch += piece;
        if (batch.length < BATCH) return;
        write(batch);
        batch = "";
      },
      sayDamage,
    );
    write(batch);
  });
  print(text.say("files.export.done", { file: path }));
  for (const line of sayCounts(text, counts)) print(`  ${line}`);
  return 0;
};
