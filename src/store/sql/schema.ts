import { sql as raw } from "kysely";
import { type TableName, tableRule } from "../../play/service/tables.ts";
import { type Engine, type Sql, sqlName } from "./engine.ts";

/** One change to a database that already holds data. A new table needs none: its `since` is enough. */
export interface MigrationStep {
  /** The version that it belongs to. It runs on every older database, once the new tables are there. */
  version: number;
  run(sql: Sql, engine: Engine): Promise<void>;
}

/** Creates those of a table's indexes that it lacks. */
export async function createIndexes(sql: Sql, table: TableName): Promise<void> {
  const { columns, indexes = [] } = tableRule(table);
  const name = sqlName(table);
  for (const indexed of [...Object.keys(columns).map((column) => [column]), ...indexes]) {
    const index = sql.schema
      .createIndex([name, ...indexed].join("_"))
      .ifNotExists()
      .on(name)
      .columns([...indexed]);
    await (columns[indexed.join()] === "unique" ? index.unique() : index).execute();
  }
}

export async function createTable(sql: Sql, engine: Engine, table: TableName): Promise<void> {
  const text = raw.raw(engine.textType);
  let create = sql.schema
    .createTable(sqlName(table))
    .addColumn("id", text, (column) => column.primaryKey().notNull())
    .addColumn("revision", "integer", (column) => column.notNull());
  for (const [column, kind] of Object.entries(tableRule(table).columns)) {
    create = create.addColumn(column, kind === "number" ? "double precision" : text, (each) => each.notNull());
  }
  await create.addColumn("data", "text", (column) => column.notNull()).execute();
  await createIndexes(sql, table);
}
