import type { Edition } from "../../editions/editions.ts";
import type { RpgContent } from "../../rpg/content.ts";
import type { Findings } from "../findings.ts";
import { closest } from "../spelling.ts";

/** Where an object or a list of the pack, or one part of it, stands in the file. */
export type Locate = (value: object, part?: string | number) => number;

export interface Checking {
  findings: Findings;
  at: Locate;
  /** What the pack is laid over. */
  edition: Edition;
  /** The two together. */
  content: RpgContent;
  /** The tables from which a faulty entry was left out. Naming that entry is no second fault. */
  incomplete: readonly string[];
}

export const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);

export function checkUnique({ findings, at }: Checking, entries: readonly { id: string }[]): void {
  const seen = new Set<string>();
  for (const entry of entries) {
    if (seen.has(entry.id)) findings.fail(at(entry, "id"), "files.pack.id-twice", { id: entry.id });
    seen.add(entry.id);
  }
}

/** The ids that a field may name, and the table that they come from. */
export interface Known {
  table: string;
  ids: string[];
}

/** Checks a field that names another entry, or a list of them. */
export function checkNamed<Key extends string>(
  { findings, at, incomplete }: Checking,
  holder: { [Each in Key]?: string | string[] },
  key: Key,
  { table, ids }: Known,
): void {
  if (incomplete.includes(table)) return;
  for (const found of [holder[key] ?? []].flat() as string[]) {
    if (ids.includes(found)) continue;
    const meant = closest(found, ids);
    const values = { key, found: `"${found}"`, choices: ids.slice(0, 20).join(", "), meant: meant ?? "" };
    findings.fail(at(holder, key), meant ? "files.field.choice-near" : "files.field.choice", values);
  }
}
