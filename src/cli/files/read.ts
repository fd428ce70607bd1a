import { existsSync } from "node:fs";
import { join } from "node:path";
import { looksLikeBackup } from "../../formats/backup/format.ts";
import { HEAD_BYTES } from "../../formats/encoding.ts";
import type { FileKind } from "../../formats/kind.ts";
import { MAX_FILE_BYTES, TOO_LARGE } from "../../formats/limits.ts";
import { readMazeRows } from "../../formats/maze.ts";
import { failed, type Reading } from "../../formats/problem.ts";
import { type FileValues, type Opened, openFile } from "../../play/files/open-file.ts";
import { shelfOf } from "../../play/files/rulebook.ts";
import { Refused } from "../../play/service/refused.ts";
import { DiskFile } from "../../store/disk.ts";
import { sayProblem } from "../../text/files/problems.ts";
import type { Context } from "../context.ts";

/** Opens a file without reading more of it than its kind needs. */
export function openDiskFile(file: DiskFile, expected?: FileKind): Promise<Opened> | Opened {
  const head = file.read(HEAD_BYTES);
  if (looksLikeBackup(head)) return openFile(head);
  return file.size > MAX_FILE_BYTES
    ? { kind: "unknown", ...failed(TOO_LARGE) }
    : openFile(file.read(file.size), expected);
}

export async function withFile<Result>(
  path: string,
  work: (file: DiskFile) => Promise<Result> | Result,
): Promise<Result> {
  const file = new DiskFile(path);
  try {
    return await work(file);
  } finally {
    file.close();
  }
}

/** Each warning and error as a sentence. */
export function sayProblems(
  { text }: Context,
  path: string,
  { warnings, errors }: Omit<Reading<unknown>, "value">,
): { warnings: string[]; errors: string[] } {
  return {
    warnings: warnings.map((problem) => sayProblem(text, path, problem)),
    errors: errors.map((problem) => sayProblem(text, path, problem)),
  };
}

export function printProblems({ text, warn }: Context, problems: { warnings: string[]; errors: string[] }): void {
  for (const problem of problems.warnings) warn(text.say("files.problem.warning", { problem }));
  for (const problem of problems.errors) warn(text.say("files.problem.error", { problem }));
}

/** What was imported earlier goes by its name on the shelf, wherever a file of its kind is asked for. */
async function fromShelf(context: Context, name: string, kind: FileKind): Promise<unknown> {
  if (existsSync(name) || !(context.databaseUrl || existsSync(join(context.dataDir, "marcel.db")))) return null;
  const { store } = await context.backend();
  const shelf = await shelfOf(store, null);
  const content = shelf.find(
    (item) => item.content.kind === kind && item.name.toLowerCase() === name.toLowerCase(),
  )?.content;
  if (content?.kind === "pack") return (await store.get("pack", content.packId))?.pack;
  return content?.kind === "maze"
    ? readMazeRows(content.rows).value
    : content?.kind === "map" && { rows: content.rows };
}

/** Reads a file that must be of one kind. Its problems are printed, and with any error it is refused. */
export async function readFileAs<Kind extends Exclude<FileKind, "backup">>(
  context: Context,
  path: string,
  kind: Kind,
): Promise<FileValues[Kind]> {
  const shelved = await fromShelf(context, path, kind);
  if (shelved) return shelved as FileValues[Kind];
  const opened = await withFile(path, (file) => openDiskFile(file, kind));
  if (opened.kind !== kind && opened.kind !== "unknown") {
    const [found, wanted] = [opened.kind, kind].map((each) => context.text.say(`files.kind.${each}`));
    throw new Refused("invalid", "files.kind.wrong", { file: path, found: found as string, wanted: wanted as string });
  }
  printProblems(context, sayProblems(context, path, opened));
  if (opened.value === null) throw new Refused("invalid", "files.refused", { file: path });
  return opened.value as FileValues[Kind];
}
