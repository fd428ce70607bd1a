import { printParseErrorCode, visit } from "jsonc-parser";
import type { Findings } from "../findings.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Problem, ProblemCode } from "../problem.ts";

/** A JSON value with its offsets in the text. */
export interface JsonNode {
  type: "object" | "list" | "text" | "number" | "boolean" | "null";
  start: number;
  end: number;
  value: string | number | boolean | null;
  /** The items of a list, or the fields of an object. */
  children: readonly JsonNode[];
  /** A field's key and its offset. A list item has the empty key, at its own start. */
  key: string;
  keyStart: number;
}

const NO_CHILDREN: readonly JsonNode[] = [];

/** The parser recovers from these, so later errors are worth reporting too. */
const RECOVERABLE: Record<string, ProblemCode> = {
  CommaExpected: "files.json.comma",
  ColonExpected: "files.json.colon",
  InvalidNumberFormat: "files.json.number",
  UnexpectedEndOfNumber: "files.json.number",
  InvalidUnicode: "files.json.escape",
  InvalidEscapeCharacter: "files.json.escape",
  UnexpectedEndOfString: "files.json.open-text",
};
const FATAL: Record<string, ProblemCode> = {
  PropertyNameExpected: "files.json.key",
  ValueExpected: "files.json.value",
  EndOfFileExpected: "files.json.after-end",
  UnexpectedEndOfComment: "files.json.open-comment",
};

function symbolCode(found: string): ProblemCode {
  if (/^['‘’“”„«`]/.test(found)) return "files.json.quotes";
  return /^(?:<{7}|={7}|>{7})/.test(found) ? "files.json.conflict" : "files.json.symbol";
}

/** Blanks out Markdown fences, non-breaking indents and trailing control characters. Offsets stay the same. */
function withoutWrapping(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s\p{Cc}]/u.test(text.charAt(end - 1))) end--;
  const body = text.slice(0, end).replace(/^\s{0,9}```\w*|```$/g, (fence) => fence.replace(/\S/g, " "));
  if (!/[\u00a0\ufeff]/.test(body)) return body;
  return body.replace(/^[ \t\u00a0\ufeff]+/gm, (indent) => " ".repeat(indent.length));
}

class Stop extends Error {}

/**
 * Parses JSON with comments and trailing commas. jsonc-parser's own tree has no depth limit and can't stop early.
 * After an error the tree holds what could be read, and `whole` says
 * whether that is everything.
 */
export function parseTree(findings: Findings): { root: JsonNode | null; whole: boolean } {
  const text = withoutWrapping(findings.text);
  const open: JsonNode[] = [];
  let root: JsonNode | null = null;
  let key = "";
  let keyStart = -1;
  let count = 0;
  let errors = 0;
  let whole = true;
  let errorLine = -1;
  let strayAt = -1;

  function stop(offset: number, { code, values }: Problem): never {
    findings.fail(offset, code, values);
    throw new Stop();
  }

  function add(type: JsonNode["type"], start: number, end: number, value: JsonNode["value"]): JsonNode {
    count++;
    const children = type === "object" || type === "list" ? [] : NO_CHILDREN;
    const node = { type, start, end, value, children, key, keyStart: keyStart < 0 ? start : keyStart };
    key = "";
    keyStart = -1;
    root ??= node;
    (open.at(-1)?.children as JsonNode[] | undefined)?.push(node);
    return node;
  }

  function begin(type: "object" | "list", start: number): void {
    if (open.length === FILE_LIMITS.depth) stop(start, { code: "files.limit.depth", values: { most: open.length } });
    open.push(add(type, start, start, null));
  }

  function close(offset: number): void {
    (open.pop() as JsonNode).end = offset + 1;
  }

  function onError(name: string, offset: number, length: number, line: number): void {
    // A tab typed inside a text means a tab.
    if (name === "InvalidCharacter") return;
    const found = findings.quote(offset, offset + length);
    const cut = offset + length >= text.length && (length === 0 || name === "UnexpectedEndOfString");
    if (cut) stop(text.length, { code: "files.json.cut-short" });
    const recoverable = name === "InvalidSymbol" ? symbolCode(text.slice(offset, offset + 7)) : RECOVERABLE[name];
    // The parser skips a stray word and then reports a missing value too. That is one mistake, so report it once.
    const isFollowOn = strayAt === count && !recoverable;
    const isReported = isFollowOn || (line === errorLine && !whole);
    strayAt = name === "InvalidSymbol" ? count : -1;
    whole &&= name === "CommaExpected";
    errorLine = line;
    if (!isReported) findings.fail(offset, recoverable ?? FATAL[name] ?? "files.json.symbol", { found });
    if ((!recoverable && !(isFollowOn && name === "ValueExpected")) || findings.full || ++errors > FILE_LIMITS.problems)
      throw new Stop();
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin("object", offset),
        onArrayBegin: (offset) => begin("list", offset),
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty(name, offset) {
          key = name;
          keyStart = offset;
        },
        onLiteralValue(value: JsonNode["value"], offset, length) {
          const type = value === null ? "null" : typeof value === "string" ? "text" : typeof value;
          add(type as JsonNode["type"], offset, offset + length, value);
        },
        onError: (error, offset, length, line) => onError(printParseErrorCode(error), offset, length, line),
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    whole = false;
  }
  return { root, whole };
}
