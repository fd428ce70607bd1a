import { CompiledQuery } from "kysely";
import type { Stored } from "../../play/records.ts";
import type { Change, Table } from "../../play/store.ts";
import { columnsOf, fieldOf } from "../matching.ts";
import { type Row, type Sql, sqlName } from "./engine.ts";

/** The fields come in the same order for every record of a table. */
export function rowOf(table: Table, record: Stored): Row {
  const row: Row = { id: record.id, revision: record.revision };
  for (const column in columnsOf(table)) row[column] = fieldOf(record, column);
  row.data = JSON.stringify(record);
  return row;
}

/** Makes one change, and tells whether the record was still as its author read it. */
export type Write = (sql: Sql, change: Change) => Promise<boolean>;

export function createWrite(): Write {
  // Building the SQL costs more than running it, and a replacement is every move's one statement.
  const replacements = new Map<Table, string>();

  async function replace(sql: Sql, table: Table, { id, ...fields }: Row): Promise<boolean> {
    let text = replacements.get(table);
    if (text === undefined) {
      text = sql.updateTable(sqlName(table)).set(fields).where("id", "=", "").where("revision", "=", 0).compile().sql;
      replacements.set(table, text);
    }
    const result = await sql.executeQuery(
      CompiledQuery.raw(text, [...Object.values(fields), id, Number(fields.revision) - 1]),
    );
    return result.numAffectedRows === 1n;
  }

  return async (sql, change) => {
    const name = sqlName(change.table);
    if (change.type === "remove") {
      const removal = sql.deleteFrom(name).where("id", "=", change.id);
      if (change.revision === undefined) return removal.execute().then(() => true);
      return (await removal.where("revision", "=", change.revision).executeTakeFirst()).numDeletedRows === 1n;
    }
    const row = rowOf(change.table, change.record);
    if (change.record.revision > 1) return replace(sql, change.table, row);
    const insert = sql.insertInto(name).values(row);
    return (await insert.onConflict((clash) => clash.doNothing()).executeTakeFirst()).numInsertedOrUpdatedRows === 1n;
  };
}
