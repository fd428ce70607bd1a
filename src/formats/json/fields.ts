import { excerpt, type Findings } from "../findings.ts";
import { closest, plainWord } from "../spelling.ts";
import type { JsonNode } from "./tree.ts";

/** The keys of one kind of object, each with its accepted synonyms. */
export class Keys<Key extends string> {
  readonly names: Key[];
  private readonly byWord = new Map<string, Key>();

  constructor(synonyms: Record<Key, readonly string[]>) {
    this.names = Object.keys(synonyms) as Key[];
    for (const key of this.names) {
      for (const word of [key, plainWord(key), ...synonyms[key]]) this.byWord.set(word, key);
    }
  }

  of(written: string): Key | undefined {
    return this.byWord.get(written) ?? this.byWord.get(plainWord(written));
  }

  /** Every field of `object` whose key is `key` or a synonym of it. */
  fieldsIn(object: JsonNode, key: Key): JsonNode[] {
    return object.children.filter((field) => this.of(field.key) === key);
  }
}

const sourceOf = (findings: Findings, node: JsonNode): string => findings.text.slice(node.start, node.end);

/** The name of a value and how it was written, for a message about it. */
export function quoted(findings: Findings, node: JsonNode, key = node.key): { key: string; found: string } {
  return { key: excerpt(key), found: findings.quote(node.start, node.end) };
}

export interface FieldRules<Key> {
  required?: readonly Key[];
  /** May be left out, but a misspelling of one is an error. */
  strictSpelling?: readonly Key[];
  /** Whether a key that is close to no other gets a warning. */
  closed?: boolean;
}

/** The known fields of one or more objects. A null counts as left out. */
export function readFields<Key extends string>(
  findings: Findings,
  objects: readonly [JsonNode, ...JsonNode[]],
  keys: Keys<Key>,
  { required = [], strictSpelling = [], closed = false }: FieldRules<NoInfer<Key>> = {},
): Partial<Record<Key, JsonNode>> {
  const fields: Partial<Record<Key, JsonNode>> = {};
  const unknown: JsonNode[] = [];
  for (const field of objects.flatMap((object) => object.children)) {
    const key = keys.of(field.key);
    if (key === undefined) unknown.push(field);
    if (key === undefined || field.type === "null") continue;
    const earlier = fields[key];
    if (!earlier) fields[key] = field;
    else if (sourceOf(findings, earlier) !== sourceOf(findings, field)) {
      findings.fail(field.keyStart, "files.field.twice", { key });
    }
  }
  let missing = keys.names.filter((key) => !fields[key]);
  // Past a few, unknown keys are another program's data rather than typos.
  for (const field of unknown.slice(0, 50)) {
    const meant = closest(field.key, missing) as Key | undefined;
    const values = { key: excerpt(field.key), meant: meant ?? "" };
    if (!meant) {
      if (closed && !/^[$_/#]/.test(field.key)) findings.warn(field.keyStart, "files.field.unknown", values);
    } else if (required.includes(meant) || strictSpelling.includes(meant)) {
      findings.fail(field.keyStart, "files.field.misspelt", values);
    } else findings.warn(field.keyStart, "files.field.misspelt", values);
    missing = missing.filter((key) => key !== meant);
  }
  for (const key of missing)
    if (required.includes(key)) findings.fail(objects[0].start, "files.field.missing", { key });
  return fields;
}

export function isObject(findings: Findings, node: JsonNode, key = node.key): boolean {
  if (node.type !== "object") findings.fail(node.start, "files.field.object", quoted(findings, node, key));
  return node.type === "object";
}

/** Whether the file's version, which it states under `kind`, is one that this program can read. */
export function isKnownVersion(findings: Findings, root: JsonNode, kind: string, known: number): boolean {
  const stated = root.children.find(({ key }) => plainWord(key) === kind);
  const isNewer = stated !== undefined && numberIn(stated) > known;
  if (isNewer) findings.fail(stated.start, "files.newer", { version: numberIn(stated), known });
  return !isNewer;
}

/** A list's items. A lone value counts as a list of one, and an empty string or object as an empty list. */
export function itemsOf(node: JsonNode | undefined): readonly JsonNode[] {
  if (!node || node.value === "" || node.type === "null") return [];
  if (node.type === "list") return node.children.filter((item) => item.type !== "null");
  return node.type === "object" && node.children.length === 0 ? [] : [node];
}

/** A string, unchanged. A number is read as its digits. */
export function rawText(findings: Findings, node: JsonNode | undefined, most: number, key = node?.key): string {
  if (!node) return "";
  if (node.type !== "text" && node.type !== "number") {
    findings.fail(node.start, "files.field.text", quoted(findings, node, key));
    return "";
  }
  const text = node.type === "text" ? String(node.value) : sourceOf(findings, node);
  if (text.length <= most || (text.length <= most * 2 && [...text].length <= most)) return text;
  findings.fail(node.start, "files.field.too-long", { key: excerpt(key ?? ""), most });
  return "";
}

// Whole escape sequences go first, so that none leaves its tail behind.
const CONTROLS = /(?![\t\r\n])\p{Cc}(?:\[[\d;?]{0,32}[A-Za-z])?|[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** A text to be shown, without any control character. */
export function shownText(findings: Findings, node: JsonNode | undefined, most: number, key = node?.key): string {
  const text = rawText(findings, node, most, key);
  const clean = text.replace(CONTROLS, "");
  if (node && clean !== text) findings.warn(node.start, "files.field.controls", { key: excerpt(key ?? "") });
  return clean.trim() === "" ? "" : clean;
}

/** The same, for a text that has one line. */
export const shownLine: typeof shownText = (...field) => shownText(...field).replace(/[\t\r\n\u2028\u2029]+/g, " ");

/** The whole number in a number or a string, or else NaN. */
export function numberIn(node: JsonNode): number {
  if (node.type === "number") return Number.isInteger(node.value) ? Number(node.value) : Number.NaN;
  // "1.000" is left out: it is one in some countries and a thousand in others.
  const digits = node.type === "text" && /^[+-]?\d+(?=(?:[.,]0{1,2})?$)/.exec(String(node.value).trim());
  return digits ? Number(digits[0]) : Number.NaN;
}

/** undefined when the field is left out or empty, and after an error. */
export function wholeNumber(
  findings: Findings,
  node: JsonNode | undefined,
  [least, most]: readonly [number, number],
  key = node?.key,
): number | undefined {
  if (!node || (node.type === "text" && String(node.value).trim() === "")) return undefined;
  const value = numberIn(node);
  if (value >= least && value <= most) return value + 0;
  findings.fail(node.start, "files.field.number", { ...quoted(findings, node, key), least, most });
  return undefined;
}

/** One of some words, in any letter case. `choices` are spelt as the message should show them. */
export function oneOf<Choice extends string>(
  findings: Findings,
  node: JsonNode | undefined,
  choices: readonly Choice[],
  key = node?.key,
): Choice | undefined {
  if (!node) return undefined;
  const word = node.type === "text" ? String(node.value).slice(0, 200) : "";
  const choice = choices.find((each) => plainWord(each) === plainWord(word));
  if (choice) return choice;
  const meant = closest(word, choices);
  const values = { ...quoted(findings, node, key), choices: choices.join(", "), meant: meant ?? "" };
  findings.fail(node.start, meant ? "files.field.choice-near" : "files.field.choice", values);
  return undefined;
}

/** The entries of a file, which has them under `wrapper`, or in a bare list, or is a single one. */
export function listIn(findings: Findings, root: JsonNode, wrapper: string): JsonNode {
  if (root.type !== "object") return root;
  const keys = new Keys({ [wrapper]: [] });
  const [list, second] = keys.fieldsIn(root, wrapper);
  if (second) findings.fail(second.keyStart, "files.field.twice", { key: wrapper });
  if (list) return list;
  const [only, other] = root.children.filter((field) => field.type === "list");
  if (!only || other || root.children.some((field) => field !== only && !field.key.startsWith("$"))) return root;
  findings.warn(only.keyStart, "files.field.wrapper", { key: excerpt(only.key), meant: wrapper });
  return only;
}
