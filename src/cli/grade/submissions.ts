import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Refused } from "../../play/service/refused.ts";
import { diskTrouble } from "../../store/disk.ts";

/** The first of these that a submission has is its bot, in any letter case. */
export const BOT_FILES = ["bot.py", "bot.ts", "bot.js", "bot.mjs", "Bot.java"];
/** What archivers and tools leave behind. */
const LITTER = /^(\..*|__MACOSX|__pycache__|node_modules)$/;

export interface Submission {
  name: string;
  folder: string;
  /** Its bot's file, within `folder`. */
  bot: string | null;
  /** With no bot of its own, the folders inside that each have one. */
  inner: string[];
}

/** A folder that can't be read is empty, which costs only its own student. */
function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

export function kindOf(path: string): "folder" | "file" | null {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? "folder" : stats.isFile() ? "file" : null;
  } catch {
    return null;
  }
}

const foldersIn = (folder: string): string[] =>
  entriesOf(folder).filter((name) => !LITTER.test(name) && kindOf(join(folder, name)) === "folder");

export function botIn(folder: string): string | null {
  const files = entriesOf(folder).filter((name) => kindOf(join(folder, name)) === "file");
  const found = BOT_FILES.flatMap((wanted) => files.filter((name) => name.toLowerCase() === wanted.toLowerCase()));
  return found[0] ?? null;
}

/** An unpacked archive often holds one more folder, with the work inside that. */
function submissionAt(name: string, folder: string): Submission {
  const bot = botIn(folder);
  const inner = bot ? [] : foldersIn(folder).filter((each) => botIn(join(folder, each)));
  const [only] = inner;
  return only && inner.length === 1 ? submissionAt(name, join(folder, only)) : { name, folder, bot, inner };
}

/** One for each folder inside. A folder that holds a bot itself, and no others' bots, is one student's own work. */
export function findSubmissions(folder: string, feedback?: string): Submission[] {
  if (kindOf(folder) === "file") throw new Refused("invalid", "kit.grade.file", { file: folder });
  try {
    readdirSync(folder);
  } catch (error) {
    throw diskTrouble(error, folder, "read");
  }
  const inside = foldersIn(folder)
    .filter((name) => feedback === undefined || resolve(folder, name) !== resolve(feedback))
    .map((name) => submissionAt(name, resolve(folder, name)));
  const isOwnWork = botIn(folder) !== null && inside.every(({ bot }) => bot === null);
  return isOwnWork ? [submissionAt(basename(resolve(folder)), resolve(folder))] : inside;
}
