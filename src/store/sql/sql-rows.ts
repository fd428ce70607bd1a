import type { Engine } from "./engine.ts";
import { migrate } from "./migrations.ts";
import { rowReader } from "./reads.ts";
import type { RowStore } from "./rows.ts";
import { rowWriter } from "./writes.ts";

/** The one set of queries behind both SQLite and PostgreSQL. */
export async function sqlRows(engine: Engine): Promise<RowStore> {
  try {
    await migrate(engine);
  } catch (error) {
    await engine.sql.destroy();
    throw engine.explain(error);
  }
  return {
    ...rowReader(engine.sql, engine),
    write: rowWriter(engine),
    frozen: (read) => engine.frozen((sql) => read(rowReader(sql, engine))),
    close: () => engine.sql.destroy(),
  };
}
