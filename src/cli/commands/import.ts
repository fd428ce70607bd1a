import { failed, type Reading } from "../../formats/problem.ts";
import type { ImportCounts } from "../../play/files/api.ts";
import { importAccounts } from "../../play/files/import-accounts/import.ts";
import type { Opened } from "../../play/files/open-file.ts";
import { EVERYONE, type ShelfRecord } from "../../play/files/records.ts";
import { type Shelvable, shelve } from "../../play/files/shelf.ts";
import { count, type OnProgress } from "../../play/files/tally.ts";
import { Refused } from "../../play/service/refused.ts";
import type { DiskFile } from "../../store/disk.ts";
import { sayTally } from "../../text/files/reports.ts";
import type { Context } from "../context.ts";
import { safeJson } from "../files/json.ts";
import { openDiskFile, printProblems, sayProblems, withFile } from "../files/read.ts";
import { sayUse } from "../files/shelf-use.ts";
import { progressBar } from "../progress.ts";
import type { Run } from "../usage/spec.ts";

type Imported = Reading<ImportCounts> & { shelved?: ShelfRecord };

interface Report {
  kind: Opened["kind"];
  imported: ImportCounts;
  warnings: string[];
  errors: string[];
  shelved?: ShelfRecord;
}

/** The database is opened only for a file with no errors. */
async function bringIn(
  context: Context,
  path: string,
  file: DiskFile,
  opened: Opened,
  show: OnProgress,
): Promise<Imported> {
  if (opened.kind === "replay") return failed({ code: "files.add.replay" });
  if (opened.value === null) return failed(...opened.errors);
  if (opened.kind === "accounts") return importAccounts(await context.backend(), opened.value, show);
  if (opened.kind === "backup") {
    const { importBackup } = await import("../../play/files/backup/import.ts");
    return importBackup(context.backend, () => file.chunks(), show);
  }
  const { record, outcome, warnings } = await shelve(await context.backend(), EVERYONE, path, opened as Shelvable);
  const tally = {};
  count(tally, "files", outcome);
  return { value: tally, warnings, errors: [], shelved: record };
}

async function importFile(context: Context, path: string, file: DiskFile): Promise<Report> {
  const opened = await openDiskFile(file);
  const bar = progressBar((done, total) => context.text.say("files.import.progress", { done, total }));
  const { value, warnings, errors, shelved } = await bringIn(context, path, file, opened, bar.show).finally(bar.clear);
  const problems = sayProblems(context, path, { warnings: [...opened.warnings, ...warnings], errors });
  return { kind: opened.kind, imported: value ?? {}, ...problems, shelved };
}

export const run: Run<{ json?: boolean }> = async (context, { json }, [path = ""]) => {
  const { text, print } = context;
  const { shelved, ...report } = await withFile(path, (file) => importFile(context, path, file)).catch(
    (error): Report => {
      if (!json || !(error instanceof Refused)) throw error;
      return { kind: "unknown", imported: {}, warnings: [], errors: [text.say(error.key, error.values)] };
    },
  );
  const { kind, imported, errors } = report;
  if (json) {
    print(safeJson(report));
    return errors.length === 0 ? 0 : 1;
  }
  printProblems(context, report);
  if (errors.length > 0) throw new Refused("invalid", "files.import.nothing", { file: path });
  print(text.say("files.import.done", { file: path }));
  for (const line of sayTally(text, imported)) print(`  ${line}`);
  if (kind === "accounts" && (imported.accounts?.kept || imported.accounts?.updated))
    print(text.say("files.import.matched"));
  if (shelved) print(sayUse(text, shelved));
  return 0;
};
