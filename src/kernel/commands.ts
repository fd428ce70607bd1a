// A game declares its commands as a table. Their type, the rules' own check and a server's check are derived from it.

/** What one field of a command holds. */
export type Field =
  | "integer"
  /** A whole number, never negative. */
  | "count"
  /** The id of an entry of the content. */
  | "id"
  /** One of these words. */
  | readonly string[]
  /** A list of another game's commands. */
  | { readonly batchOf: CommandTable; readonly most: number }
  | { readonly optional: Field };

export type Fields = Readonly<Record<string, Field>>;

/** By the command's `type`. */
export type CommandTable = Readonly<Record<string, { readonly fields: Fields }>>;

type ValueOf<Kind> = Kind extends "integer" | "count"
  ? number
  : Kind extends "id"
    ? string
    : Kind extends readonly (infer Word)[]
      ? Word
      : Kind extends { batchOf: infer Table extends CommandTable }
        ? CommandOf<Table>[]
        : Kind extends { optional: infer Inner }
          ? ValueOf<Inner>
          : never;

type Flat<Parts> = { [Name in keyof Parts]: Parts[Name] };

type Command<Type, Own> = Flat<
  { type: Type } & {
    -readonly [Name in keyof Own as Own[Name] extends { optional: Field } ? never : Name]: ValueOf<Own[Name]>;
  } & {
    -readonly [Name in keyof Own as Own[Name] extends { optional: Field } ? Name : never]?: ValueOf<Own[Name]>;
  }
>;

export type CommandOf<Table extends CommandTable> = {
  [Type in keyof Table]: Command<Type, Table[Type]["fields"]>;
}[keyof Table];

function fits(field: Field, value: unknown): boolean {
  // The rules look an id up and play a batch, and so have a better refusal for each.
  if (field === "id") return true;
  if (typeof field === "string") return Number.isInteger(value) && (field === "integer" || (value as number) >= 0);
  if ("batchOf" in field) return Array.isArray(value);
  if ("optional" in field) return value === undefined || fits(field.optional, value);
  return field.includes(value as string);
}

/** Commands come from bots and from the network, so their fields are not taken on trust. */
export function hasFields(command: object, fields: Fields): boolean {
  for (const name in fields) {
    if (!fits(fields[name] as Field, (command as Record<string, unknown>)[name])) return false;
  }
  return true;
}
