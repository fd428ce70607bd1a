import type { ZodType } from "zod";
import { Refused } from "../refused.ts";
import type { Store } from "../store.ts";
import { type Records, TABLE_NAMES, type TableName, tableRule } from "../tables.ts";
import * as parts from "./record-parts.ts";

/** What each table's records must be like. Parsing also drops any field that is not declared. */
export const RECORD_SHAPES = Object.fromEntries(TABLE_NAMES.map((table) => [table, tableRule(table).shape(parts)])) as {
  [Name in TableName]: ZodType<Records[Name]>;
};

/** Where a record differs from its shape, or null. */
export function faultIn(table: TableName, record: unknown): string | null {
  const [issue] = RECORD_SHAPES[table].safeParse(record).error?.issues ?? [];
  return issue ? issue.path.join(".") || "record" : null;
}

/** A `commit` that refuses any new record that a backup would not give back. */
export function checkedOnTheWayIn(commit: Store["commit"]): Store["commit"] {
  return async (given) => {
    const changes = [...given];
    for (const change of changes) {
      const key = change.type === "put" && change.record.revision === 1 && faultIn(change.table, change.record);
      if (key) throw new Refused("invalid", "upkeep.unstorable", { table: change.table, key });
    }
    return commit(changes);
  };
}
