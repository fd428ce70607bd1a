import type { ZodObject, ZodType } from "zod";
import type { CommandOf, CommandTable, Field } from "../../../kernel/commands.ts";
import * as z from "./zod.ts";

export const id = z.string().regex(/^\P{Cc}{1,200}$/u);
export const count = z.int().min(0);

const PLAIN_FIELDS = { integer: z.int(), count, id };

function fieldShape(field: Field): ZodType {
  if (typeof field === "string") return PLAIN_FIELDS[field];
  if ("batchOf" in field) return z.array(anyCommandOf(field.batchOf)).max(field.most);
  return "optional" in field ? fieldShape(field.optional).optional() : z.enum(field);
}

function anyCommandOf(table: CommandTable): ZodType {
  const commands = Object.entries(table).map(([type, { fields }]) =>
    z.strictObject({
      type: z.literal(type),
      ...Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, fieldShape(field)])),
    }),
  );
  return z.discriminatedUnion("type", commands as unknown as [ZodObject]);
}

/** Accepts exactly the commands of a game's table. */
export const commandShape = <Table extends CommandTable>(table: Table): ZodType<CommandOf<Table>> =>
  anyCommandOf(table) as never;
