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
  const replacements = new Map<string, string>();

  /** Sets the fields of a row but `kept`, provided that those already have their values. */
  async function replace(sql: Sql, table: Table, row: Row, kept: string[]): Promise<boolean> {
    const changed = Object.keys(row).filter((column) => !kept.includes(column));
    const name = `${table} ${kept.length}`;
    let text = replacements.get(name);
    if (text === undefined) {
      const update = sql.updateTable(sqlName(table)).set(Object.fromEntries(changed.map((column) => [column, 0])));
      text = [...kept, "revision"].reduce((query, column) => query.where(column, "=", 0), update).compile().sql;
      replacements.set(name, text);
    }
    const values = [...changed, ...kept].map((column) => row[column]);
    return (
      (await sql.executeQuery(CompiledQuery.raw(text, [...values, Number(row.revision) - 1]))).numAffectedRows === 1n
    );
  }

  return async (sql, change) => {
    const name = sqlName(change.table);
    if (change.type === "remove") {
      const removal = sql.deleteFrom(name).where("id", "=", change.id);
      if (change.revision === undefined) return removal.execute().then(() => true);
      return (await removal.where("revision", "=", change.revision).executeTakeFirst()).numDeletedRows === 1n;
    }
    const row = rowOf(change.table, change.record);
    if (change.record.revision > 1) {
      // Setting a column rewrites its index even when the value is the same, and the texts seldom change.
      const texts = Object.keys(row).filter((column) => column !== "data" && typeof row[column] === "string");
      return (await replace(sql, change.table, row, texts)) || replace(sql, change.table, row, ["id"]);
    }
    const insert = sql.insertInto(name).values(row);
    return (await insert.onConflict((clash) => clash.doNothing()).executeTakeFirst()).numInsertedOrUpdatedRows === 1n;
  };
}
