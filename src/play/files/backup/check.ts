import type { Edition } from "../../../editions/editions.ts";
import type { Scope } from "../../../formats/backup/format.ts";
import { type Chunks, readBackup } from "../../../formats/backup/read.ts";
import { excerpt, type Place } from "../../../formats/findings.ts";
import { FILE_LIMITS } from "../../../formats/limits.ts";
import { checkedPack } from "../../../formats/pack/read.ts";
import { failed, type Problem, type Reading } from "../../../formats/problem.ts";
import { classIds } from "../../../rpg/classes.ts";
import { asideRecord } from "../../service/damage/set-aside.ts";
import { editionFor } from "../../service/editions.ts";
import type { GameRecord } from "../../service/records.ts";
import { key, namesEdition } from "../../service/schemas/record-parts.ts";
import { faultIn } from "../../service/schemas/records.ts";
import { tableRule } from "../../service/tables.ts";
import { EVERYONE } from "../records.ts";
import { rulebookOf } from "../rulebook.ts";
import { type BackupRecord, KEPT_TABLES, keyOf } from "./tables.ts";

/** A checked backup in outline: every record, without the parts that can be large. */
export interface CheckedBackup {
  scope: Scope;
  outline: BackupRecord[];
  /** The keys of the records that name one which the backup lacks. */
  orphans: Set<string>;
  rules: CheckRules;
}

export interface CheckRules {
  /** Newest first. */
  editions: readonly Edition[];
  /** False for an upload to a server, which holds a pack to every limit. */
  isTrusted: boolean;
}

function newerEdition(record: unknown, [newest]: readonly Edition[]): Problem | null {
  const { campaign, entry } = (record ?? {}) as { campaign?: unknown; entry?: unknown };
  const edition = Math.max(...[record, campaign, entry].map((part) => namesEdition.safeParse(part).data?.edition ?? 0));
  const values = { edition, newest: newest?.number ?? 0 };
  return edition > values.newest ? { code: "files.backup.newer-edition", values } : null;
}

/** Where a record that has its table's shape is wrong all the same, or null. Fills in a pack. */
function deeperFault(entry: BackupRecord, { editions, isTrusted }: CheckRules): string | null {
  // The class of a pack is checked when it is next played, since the pack may come later in the file.
  if (entry.table === "hero" && entry.record.packId === undefined) {
    return editions.some(({ rpg }) => classIds(rpg).includes(entry.record.class)) ? null : "class";
  }
  if (entry.table !== "pack") return null;
  const pack = checkedPack(entry.record.pack, editions, isTrusted);
  if (pack) entry.record.pack = pack;
  return pack ? null : "pack";
}

function setAside(table: string, record: unknown): BackupRecord {
  const { id, accountId } = (record ?? {}) as Record<string, unknown>;
  const asKey = (value: unknown): string => key.safeParse(value).data ?? "";
  const bytes = new TextEncoder().encode(JSON.stringify(record ?? null));
  return {
    table: "aside",
    record: asideRecord({ table, id: asKey(id), columns: { accountId: asKey(accountId) }, bytes }, 0),
  };
}

/** The entry as it was written. A record that the game can't use is set aside, with a warning. */
export function checkEntry(
  value: unknown,
  rules: CheckRules,
): { entry: BackupRecord; warning?: Problem } | { error: Problem } {
  const { table: given, record } = (value ?? {}) as { table?: unknown; record?: unknown };
  const newer = newerEdition(record, rules.editions);
  if (newer) return { error: newer };
  const table = KEPT_TABLES.find((each) => each === given);
  if (!table)
    return { error: { code: "files.backup.table", values: { found: excerpt(JSON.stringify(given ?? null)) } } };
  const entry = { table, record } as BackupRecord;
  const fault = faultIn(table, record) ?? deeperFault(entry, rules);
  if (fault === null) return { entry };
  return {
    entry: setAside(table, record),
    warning: { code: "files.backup.record", values: { table, key: excerpt(fault) } },
  };
}

function outlined(entry: BackupRecord): BackupRecord {
  const { blanks } = tableRule(entry.table);
  return blanks ? ({ ...entry, record: { ...entry.record, ...blanks } } as BackupRecord) : entry;
}

/** The keys of the records that an entry names. */
function needs({ table, record }: BackupRecord): string[] {
  const account = "accountId" in record && record.accountId !== EVERYONE ? record.accountId : null;
  const named = { account, ...tableRule(table).needs?.(record) };
  return Object.entries(named).flatMap(([table, ids]) =>
    [ids].flat().flatMap((id) => (id ? keyOf({ table, record: { id } }) : [])),
  );
}

function uniqueKeys(entry: BackupRecord): string[] {
  if (entry.table === "account") return [keyOf(entry), `login ${entry.record.loginKey}`];
  return entry.table === "game" ? [keyOf(entry), `slot ${entry.record.slot}`] : [keyOf(entry)];
}

function opens(game: GameRecord, editions: readonly Edition[]): boolean {
  try {
    // One with a pack is tried when it is next played, since its pack may come later in the file.
    if (game.packId === null) rulebookOf(null, editionFor(game, editions))[game.kind].restore(game.snapshot);
    return true;
  } catch {
    return false;
  }
}

/** Checks a whole backup, holding one record at a time besides the outline. */
export function checkBackup(chunks: Chunks, rules: CheckRules): Reading<CheckedBackup> {
  const warnings: Problem[] = [];
  const errors: Problem[] = [];
  const found: { entry: BackupRecord; place: Place }[] = [];
  const keys = new Set<string>();
  let scope: Scope | undefined;
  for (const part of readBackup(chunks())) {
    if (errors.length === FILE_LIMITS.problems) break;
    if (part.type === "end") scope = part.scope;
    if (part.type === "problem") errors.push(part.problem);
    if (part.type !== "entry") continue;
    const { place } = part;
    const checked = checkEntry(part.value, rules);
    if ("error" in checked) {
      // Whatever else looks wrong in a newer program's backup may well be right there.
      if (checked.error.code === "files.backup.newer-edition") return failed(checked.error);
      errors.push({ ...checked.error, ...place });
      continue;
    }
    const { entry, warning } = checked;
    if (warning) warnings.push({ ...warning, ...place });
    if (uniqueKeys(entry).some((each) => keys.size === keys.add(each).size)) {
      errors.push({ code: "files.backup.twice", values: { table: entry.table }, ...place });
    }
    if (entry.table === "game" && !opens(entry.record, rules.editions))
      warnings.push({ code: "files.backup.damaged-game", ...place });
    found.push({ entry: outlined(entry), place });
  }
  const orphans = new Set<string>();
  for (const { entry, place } of found) {
    const missing = needs(entry).find((each) => !keys.has(each));
    if (!missing) continue;
    orphans.add(keyOf(entry));
    warnings.push({ code: "files.backup.orphan", values: { table: entry.table, missing }, ...place });
  }
  const accounts = found.filter(({ entry }) => entry.table === "account").length;
  if (scope === "player" && errors.length === 0 && accounts !== 1) {
    // All the rest belongs to the account, so nothing can be taken without it.
    const isAccount = ({ code, values }: Problem): boolean =>
      code === "files.backup.record" && values?.table === "account";
    return failed(warnings.find(isAccount) ?? { code: "files.backup.header" });
  }
  const value =
    scope && errors.length === 0 ? { scope, rules, orphans, outline: found.map(({ entry }) => entry) } : null;
  return { value, warnings: warnings.slice(0, FILE_LIMITS.problems), errors };
}
