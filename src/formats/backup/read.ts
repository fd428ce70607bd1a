import { stripComments } from "jsonc-parser";
import { unicodeForm } from "../encoding.ts";
import { advance, Findings, type Place } from "../findings.ts";
import { isWithinLimits } from "../json/bounds.ts";
import { Marks } from "../json/marks.ts";
import { type JsonNode, parseTree } from "../json/tree.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Problem } from "../problem.ts";
import { BACKUP_VERSION, type Scope } from "./format.ts";

/** A file's bytes, which can be gone through any number of times. */
export type Chunks = () => Iterable<Uint8Array>;

export type BackupPart =
  | { type: "entry"; value: unknown; place: Place }
  | { type: "problem"; problem: Problem }
  /** Comes last, unless the file is cut short. */
  | { type: "end"; scope: Scope };

/** In characters. The largest record is a pack, or a game that plays on 200 by 200 cells for months. */
const MAX_RECORD = 128 * 1024 * 1024;
const MAX_HEADER = 1024 * 1024;

function* textsOf(chunks: Iterable<Uint8Array>): Generator<string> {
  let decoder: TextDecoder | undefined;
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(unicodeForm(chunk), { fatal: true });
    yield decoder.decode(chunk, { stream: true });
  }
}

/** Plain JSON is read at once. Anything else goes the slow way, which allows comments and finds the place of a fault. */
function parse(text: string, place: Place): BackupPart {
  try {
    return { type: "entry", value: JSON.parse(text), place };
  } catch {
    const findings = new Findings(text);
    const root = isWithinLimits(findings, false) && parseTree(findings).root;
    const [problem] = findings.reading(null).errors;
    if (root && !problem) return { type: "entry", value: plainValue(root), place };
    const { line = 1, column = 1 } = problem ?? {};
    const found = { line: place.line + line - 1, column: line === 1 ? place.column + column - 1 : column };
    return { type: "problem", problem: { code: "files.json.cut-short", ...problem, ...found } };
  }
}

function plainValue(node: JsonNode): unknown {
  if (node.type === "list") return node.children.map(plainValue);
  if (node.type !== "object") return node.value;
  return Object.fromEntries(node.children.map((field) => [field.key, plainValue(field)]));
}

function newerVersion(header: string): Problem | null {
  const version = Number(/"backup"\s*:\s*"?(\d{1,9})/.exec(header)?.[1]);
  return version > BACKUP_VERSION ? { code: "files.newer", values: { version, known: BACKUP_VERSION } } : null;
}

function ending(outside: string): BackupPart {
  const part = parse(outside, { line: 1, column: 1 });
  if (part.type !== "entry") return { type: "problem", problem: { code: "files.backup.header" } };
  const { backup, scope, records } = (part.value ?? {}) as Record<string, unknown>;
  const empty = Array.isArray(records) && records.length === 0;
  const isKnown = Number(backup) >= 1 && Number(backup) <= BACKUP_VERSION;
  if (isKnown && empty && (scope === "everything" || scope === "player")) {
    return { type: "end", scope };
  }
  return { type: "problem", problem: newerVersion(outside) ?? { code: "files.backup.header" } };
}

/** The records of a backup one at a time, in the memory of the largest. A record is whatever stands two levels deep. */
export function* readBackup(chunks: Iterable<Uint8Array>): Generator<BackupPart> {
  const marks = new Marks();
  let place: Place = { line: 1, column: 1 };
  let begun: Place | null = null;
  let held = "";
  let outside = "";
  const fault = (problem: Problem): BackupPart => ({ type: "problem", problem: { ...place, ...problem } });
  try {
    for (const text of textsOf(chunks)) {
      let from = 0;
      const take = (to: number): string => {
        const piece = text.slice(from, to);
        place = advance(place, text, from, to);
        from = to;
        return piece;
      };
      for (let at = marks.next(text, 0); at >= 0; at = marks.next(text, at + 1)) {
        if (marks.depth > FILE_LIMITS.depth) {
          take(at);
          return yield fault({ code: "files.limit.depth", values: { most: FILE_LIMITS.depth } });
        }
        if (marks.depth === 3 && !begun) {
          const gap = stripComments(held + take(at));
          const newer = newerVersion(gap);
          if (newer) return yield fault(newer);
          if (!/^[\s,]*$/.test(gap)) outside += gap;
          held = "";
          begun = place;
        } else if (marks.depth === 2 && begun) {
          yield parse(held + take(at + 1), begun);
          held = "";
          begun = null;
        }
      }
      held += take(text.length);
      if (Math.max(begun ? 0 : held.length, outside.length) > MAX_HEADER || held.length > MAX_RECORD) {
        return yield fault({ code: "files.backup.header" });
      }
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return yield fault({ code: "files.text.broken" });
  }
  if (marks.depth > 0) return yield fault({ code: "files.json.cut-short" });
  yield ending((outside + stripComments(held)).replace(/\[[\s,]*\]/, "[]"));
}
