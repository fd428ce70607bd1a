import * as z from "zod";
import { excerpt, type Findings } from "../findings.ts";
import { isObject, itemsOf, Keys, oneOf, quoted, readFields, shownText, wholeNumber } from "./fields.ts";
import type { JsonNode } from "./tree.ts";

type Schema = z.core.$ZodType;

/** Works `make` out once for each schema, since a pack may hold thousands of entries of one. */
function perSchema<Of extends Schema, Made>(make: (schema: Of) => Made): (schema: Of) => Made {
  const made = new WeakMap<Of, Made>();
  return (schema) => made.get(schema) ?? (made.set(schema, make(schema)).get(schema) as Made);
}

const keysOf = perSchema(({ shape }: z.ZodObject) => ({
  keys: new Keys(Object.fromEntries(Object.keys(shape).map((key) => [key, []]))),
  required: Object.keys(shape).filter((key) => !z.safeParse(shape[key], undefined).success),
}));

// zod has getters for the bounds of a string and of a number, but gives those of an array only as JSON Schema.
const lengthOf = perSchema((schema: z.ZodArray): [least: number, most: number] => {
  const { minItems = 0, maxItems = Infinity } = z.toJSONSchema(schema.clone({ ...schema.def, element: z.unknown() }));
  return [minItems, maxItems];
});

/** What a message calls a field. A list is named with its entry, as in "doors.choices", since its start may be far off. */
const nameOf = (key: string, field: JsonNode, id: unknown): string =>
  field.type === "list" && id ? `${id}.${key}` : key;

/**
 * Reads JSON by a zod schema, accepting the same loose spellings as the other readers, and giving each error a line
 * and column. zod's own parse does neither. The result has the schema's type unless `findings` has failed.
 */
export class SchemaReader {
  private readonly findings: Findings;
  private readonly nodes = new WeakMap<object, { node: JsonNode; parts: Record<string, JsonNode | undefined> }>();

  constructor(findings: Findings) {
    this.findings = findings;
  }

  /** Where an object or a list of the result, or one of its fields or items, starts in the text. */
  offsetOf(value: object, part?: string | number): number {
    const found = this.nodes.get(value);
    return (found?.parts[part ?? ""] ?? found?.node)?.start ?? 0;
  }

  read(schema: Schema, node: JsonNode, key: string): unknown {
    const { findings } = this;
    if (findings.full) return undefined;
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return this.read(schema.unwrap(), node, key);
    if (schema instanceof z.ZodString) return this.text(schema, node, key);
    if (schema instanceof z.ZodEnum) return oneOf(findings, node, schema.options as string[], key);
    if (schema instanceof z.ZodNumber) return this.number([schema.minValue ?? 0, schema.maxValue ?? 0], node, key);
    if (schema instanceof z.ZodBoolean) return this.flag(node, key);
    if (schema instanceof z.ZodLiteral) {
      const { value } = schema;
      if (typeof value === "number") return this.number([value, value], node, key);
      return value === true ? this.flag(node, key) || undefined : oneOf(findings, node, [String(value)], key);
    }
    if (schema instanceof z.ZodArray) return this.list(schema.element, lengthOf(schema), node, key);
    if (schema instanceof z.ZodTuple) {
      const { items } = schema.def;
      return this.list(items[0] as Schema, [items.length, items.length], node, key);
    }
    if (!isObject(findings, node, key)) return undefined;
    if (schema instanceof z.ZodRecord) return this.record(schema, node);
    return schema instanceof z.ZodUnion ? this.union(schema, node) : this.object(schema as z.ZodObject, node);
  }

  private text(schema: z.ZodString, node: JsonNode, key: string): string {
    const { findings } = this;
    const isId = schema.format === "regex";
    if (
      node.type === "text" &&
      String(node.value).trim() === "" &&
      String(node.value).length <= (schema.maxLength ?? 0)
    ) {
      if (isId || schema.minLength) findings.fail(node.start, "files.field.empty", { key });
      // A maze's row may be all open air.
      return String(node.value);
    }
    const text = shownText(findings, node, schema.maxLength ?? 0, key);
    const value = isId ? text.trim().toLowerCase() : text;
    const isReported = text === "" && findings.failed;
    if (!isReported && !schema.safeParse(value).success) {
      findings.fail(node.start, value ? "files.pack.id" : "files.field.empty", quoted(findings, node, key));
    }
    return value;
  }

  private number(range: [number, number], node: JsonNode, key: string): number | undefined {
    const blank = node.type === "text" && String(node.value).trim() === "";
    if (blank) this.findings.fail(node.start, "files.field.empty", { key });
    return wholeNumber(this.findings, node, range, key);
  }

  private flag(node: JsonNode, key: string): boolean {
    const word = String(node.value).trim().toLowerCase();
    if (word === "1" || word === "0") return word === "1";
    return oneOf(this.findings, { ...node, type: "text", value: word }, ["true", "false"], key) === "true";
  }

  private list(element: Schema, [least, most]: [number, number], node: JsonNode, key: string): unknown[] {
    const items = itemsOf(node);
    if (items.length < least || items.length > most) {
      const code = least === most ? "files.field.exactly" : "files.field.count";
      this.findings.fail(node.start, code, { key, least, most, count: items.length });
    }
    const list = items.slice(0, most).map((item) => this.read(element, item, key));
    this.nodes.set(list, { node, parts: { ...items } as never });
    return list;
  }

  private object(schema: z.ZodObject, node: JsonNode): object {
    const { shape } = schema;
    const { keys, required } = keysOf(schema);
    const parts = readFields(this.findings, [node], keys, { required, closed: true });
    const object: Record<string, unknown> = {};
    for (const key of keys.names) {
      const field = parts[key];
      const fallback = shape[key] instanceof z.ZodDefault ? shape[key].def.defaultValue : undefined;
      const value = field ? this.read(shape[key], field, nameOf(key, field, object.id)) : fallback;
      if (value !== undefined) object[key] = value;
    }
    this.nodes.set(object, { node, parts });
    return object;
  }

  private union(schema: z.ZodUnion, node: JsonNode): object | undefined {
    const options = schema.options as z.ZodObject[];
    const types = options.map((option) => String(option.shape.type.value));
    const [field] = keysOf(options[0] as z.ZodObject).keys.fieldsIn(node, "type");
    if (!field) this.findings.fail(node.start, "files.field.missing", { key: "type" });
    const option = options[types.indexOf(oneOf(this.findings, field, types) ?? "")];
    return option && this.object(option, node);
  }

  private record(schema: z.ZodRecord, node: JsonNode): object {
    const parts = Object.fromEntries(node.children.map((field) => [field.key.trim().toLowerCase(), field]));
    const record = Object.fromEntries(
      Object.entries(parts).flatMap(([key, field]) => {
        if (z.safeParse(schema.keyType, key).success) return [[key, this.read(schema.valueType, field, key)]];
        this.findings.warn(field.keyStart, "files.field.unknown", { key: excerpt(field.key) });
        return [];
      }),
    );
    this.nodes.set(record, { node, parts });
    return record;
  }
}
