import type { Keys } from "./fields.ts";
import type { JsonNode } from "./tree.ts";

/** Replaces the text between two offsets. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** An item of a rewritten list: an existing node with edits, or a new value. */
export type Item = { node: JsonNode; edits: Edit[] } | { value: unknown };

const COMMENT_LINE = /^[ \t]*(?:\/\/(?!.*\*\/).*|\/\*(?:(?!\*\/).)*\*\/[ \t]*)$/;

/**
 * Edits JSON text in place, keeping its layout and comments. jsonc-parser's `modify` parses the whole text for each
 * edit, and can't move an item.
 */
export class JsonEditor {
  private readonly text: string;
  /** Both are empty in a file of one line. */
  private readonly lineEnd: string;
  private readonly step: string;

  constructor(text: string) {
    this.text = text;
    const body = text.trim();
    this.lineEnd = /\r\n|\r|\n/.exec(body)?.[0] ?? "";
    this.step = this.lineEnd && (/[\r\n]([ \t]+)["{]/.exec(body)?.[1] ?? "  ");
  }

  apply(edits: readonly Edit[], start = 0, end = this.text.length): string {
    let result = "";
    let reached = start;
    for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
      result += this.text.slice(reached, edit.start) + edit.text;
      reached = edit.end;
    }
    return result + this.text.slice(reached, end);
  }

  /** Sets a field of a non-empty object. A field that is there keeps its type, whether text or number. */
  set<Key extends string>(
    objects: readonly [JsonNode, ...JsonNode[]],
    keys: Keys<Key>,
    key: Key,
    value: unknown,
  ): Edit[] {
    const fields = objects.flatMap((object) => keys.fieldsIn(object, key));
    if (fields.length === 0) {
      const last = objects[0].children.at(-1) as JsonNode;
      const gap = this.blanksBefore(last.keyStart);
      const text = `,${gap}"${key}":${gap && " "}${this.print(value, last.keyStart)}`;
      return [{ start: last.end, end: last.end, text }];
    }
    return fields.map(({ type, start, end }) => {
      const isDigits = typeof value !== "object" && /^(?:0|[1-9]\d{0,14})$/.test(String(value));
      const kept = isDigits && type === "number" ? Number(value) : isDigits && type === "text" ? String(value) : value;
      return { start, end, text: this.print(kept, start) };
    });
  }

  /** Rewrites a list from its `present` items to `items`. An item that moves keeps the comments above it. */
  relist(list: JsonNode, present: readonly JsonNode[], items: readonly Item[]): Edit[] {
    const stays = (item: Item, index: number): boolean => "node" in item && item.node === present[index];
    if (items.length === present.length && items.every(stays)) {
      return items.flatMap((item) => ("edits" in item ? item.edits : []));
    }
    const { start, end } = list;
    if (items.length === 0) return [{ start, end, text: "[]" }];
    if (list.type !== "list" || present.length === 0) {
      const outer = this.lineEnd + this.indentAt(start);
      const lines = items.map((item) => outer + this.step + this.printItem(item, start, this.step));
      const rest = list.type === "list" ? this.text.slice(start + 1, end - 1).trimEnd() : "";
      const comma = list.children.length > 0 && list.type === "list" ? "," : "";
      return [{ start, end, text: `[${lines.join(",")}${comma}${rest}${outer}]` }];
    }
    const heads = new Map(present.map((node, index) => [node, this.headOf(node, present[index - 1]?.end ?? start)]));
    const kept = new Set(items.map((item) => ("node" in item ? item.node : null)));
    const gaps = present.flatMap((node, index) =>
      kept.has(node) ? this.text.slice(present[index - 1]?.end ?? start, heads.get(node)) : [],
    );
    const first = heads.get(present[0] as JsonNode) as number;
    const texts = items.map((item, index) => {
      const gap = index === 0 ? "" : (gaps[index] ?? `,${this.blanksBefore(first)}`);
      return (
        gap +
        ("node" in item ? this.apply(item.edits, heads.get(item.node), item.node.end) : this.print(item.value, first))
      );
    });
    return [{ start: first, end: (present.at(-1) as JsonNode).end, text: texts.join("") }];
  }

  private printItem(item: Item, at: number, deeper: string): string {
    return "node" in item ? this.apply(item.edits, item.node.start, item.node.end) : this.print(item.value, at, deeper);
  }

  private print(value: unknown, at: number, deeper = ""): string {
    const json = JSON.stringify(value, null, this.step);
    return json.includes("\n") ? json.replaceAll("\n", this.lineEnd + this.indentAt(at) + deeper) : json;
  }

  private indentAt(offset: number): string {
    const lineStart = this.lineEnd ? this.text.lastIndexOf(this.lineEnd.slice(-1), offset) + 1 : offset;
    return /^[ \t]*/.exec(this.text.slice(lineStart, offset))?.[0] ?? "";
  }

  /** The line end and indentation, or the spaces, that lead up to an offset. */
  private blanksBefore(offset: number): string {
    return /(?:\r\n|\r|\n)?[ \t]*$/.exec(this.text.slice(Math.max(0, offset - 200), offset))?.[0] ?? "";
  }

  /** Where an item begins, with the whole lines of comment just above it. */
  private headOf(node: JsonNode, after: number): number {
    const [own, ...above] = [...this.text.slice(after, node.start).matchAll(/(?<=\n|\r(?!\n)).*/g)].reverse();
    let head = node.start;
    for (const line of own?.[0].trim() === "" ? above : []) {
      if (!COMMENT_LINE.test(line[0])) break;
      head = after + line.index + line[0].indexOf("/");
    }
    return head;
  }
}
