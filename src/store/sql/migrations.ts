import { Refused } from "../../play/service/refused.ts";
import { TABLE_NAMES, TABLES } from "../../play/service/tables.ts";
import { type Engine, type Sql, sqlName } from "./engine.ts";
import { boardOrder } from "./migrations/board-order.ts";
import { invisibleLogins } from "./migrations/invisible-logins.ts";
import { createTable, type MigrationStep } from "./schema.ts";

/** Oldest first. A new database needs none of them. */
const STEPS: MigrationStep[] = [boardOrder, invisibleLogins];

const VERSION = Math.max(...STEPS.map(({ version }) => version), ...TABLE_NAMES.map((table) => TABLES[table].since));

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
  if (TABLE_NAMES.some((table) => TABLES[table].since <= version && !names.includes(sqlName(table)))) throw damaged;
  return version;
}

export async function migrate(engine: Engine): Promise<void> {
  // Looking first lets a read-only database open, and spares every start a write lock.
  if ((await versionOf(engine.sql, engine)) === VERSION) return;
  await engine.sql.transaction().execute(async (sql) => {
    await engine.lockSchema?.(sql);
    const version = await versionOf(sql, engine);
    for (const table of TABLE_NAMES) if (TABLES[table].since > version) await createTable(sql, engine, table);
    if (version === 0) {
      await sql.schema.createTable(sqlName("schema")).addColumn("version", "integer").execute();
      await sql.insertInto(sqlName("schema")).values({ version: VERSION }).execute();
      return;
    }
    for (const step of STEPS) if (step.version > version) await step.run(sql, engine);
    await sql.updateTable(sqlName("schema")).set({ version: VERSION }).execute();
  });
}
