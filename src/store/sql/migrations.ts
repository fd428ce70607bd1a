import { sql as raw } from "kysely";
import { Refused } from "../../play/refused.ts";
import { TABLE_NAMES } from "../../play/store.ts";
import { columnsOf } from "../matching.ts";
import { type Engine, type Sql, sqlName } from "./engine.ts";

async function createTables(sql: Sql, engine: Engine): Promise<void> {
  const text = raw.raw(engine.textType);
  for (const table of TABLE_NAMES) {
    const name = sqlName(table);
    const columns = Object.entries(columnsOf(table));
    let create = sql.schema
      .createTable(name)
      .addColumn("id", text, (column) => column.primaryKey().notNull())
      .addColumn("revision", "integer", (column) => column.notNull());
    for (const [column, kind] of columns) {
      create = create.addColumn(column, kind === "number" ? "double precision" : text, (each) => each.notNull());
    }
    await create.addColumn("data", "text", (column) => column.notNull()).execute();
    for (const [column, kind] of columns) {
      const index = sql.schema.createIndex(`${name}_${column}`).on(name).column(column);
      await (kind === "unique" ? index.unique() : index).execute();
    }
  }
}

/** Step N takes a database from version N + 1 to the next. A new database starts at the last version. */
const UPGRADES: ((sql: Sql, engine: Engine) => Promise<void>)[] = [];
const VERSION = UPGRADES.length + 1;

/** 0 for a database that is yet to be set up. */
async function versionOf(sql: Sql, engine: Engine): Promise<number> {
  const names = await engine.tableNames(sql);
  const damaged = new Refused("unavailable", "play.database.damaged", { place: engine.label });
  if (!names.includes(sqlName("schema"))) {
    if (TABLE_NAMES.some((table) => names.includes(sqlName(table)))) throw damaged;
    return 0;
  }
  const version = (await sql.selectFrom(sqlName("schema")).select("version").executeTakeFirst())?.version;
  if (typeof version !== "number" || version < 1) throw damaged;
  if (version > VERSION) {
    throw new Refused("unavailable", "play.database.newer", { place: engine.label, version, known: VERSION });
  }
  if (version === VERSION && TABLE_NAMES.some((table) => !names.includes(sqlName(table)))) throw damaged;
  return version;
}

export async function migrate(engine: Engine): Promise<void> {
  // Looking first lets a read-only database open, and spares every start a write lock.
  const firstLook = await versionOf(engine.sql, engine);
  if (firstLook === VERSION) return;
  await engine.sql.transaction().execute(async (sql) => {
    await engine.lockSchema?.(sql);
    const version = await versionOf(sql, engine);
    if (version === 0) {
      await sql.schema.createTable(sqlName("schema")).addColumn("version", "integer").execute();
      await sql.insertInto(sqlName("schema")).values({ version: VERSION }).execute();
      return createTables(sql, engine);
    }
    for (const upgrade of UPGRADES.slice(version - 1)) await upgrade(sql, engine);
    await sql.updateTable(sqlName("schema")).set({ version: VERSION }).execute();
  });
}
