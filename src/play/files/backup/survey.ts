import type { Scope } from "../../../formats/backup/format.ts";
import { type Chunks, readBackup } from "../../../formats/backup/read.ts";
import { excerpt, type Place } from "../../../formats/findings.ts";
import { FILE_LIMITS } from "../../../formats/limits.ts";
import type { Problem, Reading } from "../../../formats/problem.ts";
import type { GameRecord } from "../../records.ts";
import { EVERYONE } from "../records.ts";
import { rulebookOf } from "../rulebook.ts";
import { packIdOf } from "../shelf.ts";
import { RECORD_SHAPES } from "./shapes.ts";
import { type Entry, KEPT_TABLES } from "./tables.ts";

/** A checked backup in outline: every record, without the parts that can be large. */
export interface Survey {
  scope: Scope;
  outline: Entry[];
}

export const keyOf = ({ table, record }: { table: string; record: { id: string } }): string => `${table} ${record.id}`;

/** The entry as it was written, or what is wrong with it. */
export function checkEntry(value: unknown): Entry | Problem {
  const { table: given, record } = (value ?? {}) as { table?: unknown; record?: unknown };
  const table = KEPT_TABLES.find((each) => each === given);
  if (!table) return { code: "files.backup.table", values: { found: excerpt(JSON.stringify(given ?? null)) } };
  const { data, error } = RECORD_SHAPES[table].safeParse(record);
  const [issue] = error?.issues ?? [];
  // A pack may leave out what the rules rely on being filled in.
  if (!issue) return { table, record: table === "pack" ? data : record } as Entry;
  return { code: "files.backup.record", values: { table, key: excerpt(issue.path.join(".") || "record") } };
}

function outlined(entry: Entry): Entry {
  const large = { game: { snapshot: null, log: "" }, replay: { file: "" }, pack: { pack: null } }[
    entry.table as string
  ];
  return large ? ({ ...entry, record: { ...entry.record, ...large } } as Entry) : entry;
}

/** The keys of the records that an entry names. */
function needs(entry: Entry): string[] {
  const { table, record } = entry;
  const owner = "accountId" in record && record.accountId !== EVERYONE ? record.accountId : null;
  const named = {
    account: owner,
    hero: table === "game" && record.kind === "rpg" && record.heroId,
    pack:
      (table === "game" && record.packId) ||
      (table === "hero" && record.campaign?.packId) ||
      (table === "shelf" && packIdOf(record.content)),
  };
  return Object.entries(named).flatMap(([table, id]) => (id ? keyOf({ table, record: { id } }) : []));
}

function uniqueKeys(entry: Entry): string[] {
  if (entry.table === "account") return [keyOf(entry), `login ${entry.record.loginKey}`];
  return entry.table === "game" ? [keyOf(entry), `slot ${entry.record.slot}`] : [keyOf(entry)];
}

function opens(game: GameRecord): boolean {
  try {
    // One with a pack is tried when it is next played, since its pack may come later in the file.
    if (game.packId === null) rulebookOf(null)[game.kind].restore(game.snapshot);
    return true;
  } catch {
    return false;
  }
}

/** Checks a whole backup, holding one record at a time besides the outline. */
export function surveyBackup(chunks: Chunks): Reading<Survey> {
  const warnings: Problem[] = [];
  const errors: Problem[] = [];
  const found: { entry: Entry; place: Place }[] = [];
  const keys = new Set<string>();
  let scope: Scope | undefined;
  for (const part of readBackup(chunks())) {
    if (errors.length === FILE_LIMITS.problems) break;
    if (part.type === "end") scope = part.scope;
    if (part.type === "problem") errors.push(part.problem);
    if (part.type !== "entry") continue;
    const { place } = part;
    const entry = checkEntry(part.value);
    if ("code" in entry) {
      errors.push({ ...entry, ...place });
      continue;
    }
    if (uniqueKeys(entry).some((key) => keys.size === keys.add(key).size)) {
      errors.push({ code: "files.backup.twice", values: { table: entry.table }, ...place });
    }
    if (entry.table === "game" && !opens(entry.record)) warnings.push({ code: "files.backup.damaged-game", ...place });
    found.push({ entry: outlined(entry), place });
  }
  for (const { entry, place } of errors.length > 0 ? [] : found) {
    const missing = needs(entry).find((key) => !keys.has(key));
    if (missing && errors.length < FILE_LIMITS.problems) {
      errors.push({ code: "files.backup.orphan", values: { table: entry.table, missing }, ...place });
    }
  }
  const accounts = found.filter(({ entry }) => entry.table === "account").length;
  if (scope === "player" && errors.length === 0 && accounts !== 1) errors.push({ code: "files.backup.header" });
  const value = scope && errors.length === 0 ? { scope, outline: found.map(({ entry }) => entry) } : null;
  return { value, warnings: warnings.slice(0, FILE_LIMITS.problems), errors };
}
