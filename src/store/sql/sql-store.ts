import { CompiledQuery } from "kysely";
import type { Records } from "../../play/records.ts";
import { Refused } from "../../play/refused.ts";
import type { Query, Reader, Store, Table } from "../../play/store.ts";
import { type Engine, type Sql, sqlName } from "./engine.ts";
import { groupCommit } from "./group-commit.ts";
import { migrate } from "./migrations.ts";

function readerOf(sql: Sql, engine: Engine): Reader {
  // Building the SQL of the commonest read costs more than running it.
  const lookUps = new Map<Table, string>();

  async function recordsOf<T extends Table>(query: CompiledQuery): Promise<Records[T][]> {
    try {
      return (await sql.executeQuery<unknown>(query)).rows.map((row) => JSON.parse((row as { data: string }).data));
    } catch (error) {
      if (error instanceof SyntaxError)
        throw new Refused("unavailable", "play.database.damaged", { place: engine.label });
      throw engine.explain(error);
    }
  }

  async function find<T extends Table>(table: T, query: Query<T> = {}): Promise<Records[T][]> {
    const { orderBy = "id", above, below, limit, offset } = query;
    const direction = query.descending ? "desc" : "asc";
    let select = sql.selectFrom(sqlName(table)).select("data");
    for (const [column, value] of Object.entries<string | number | undefined>(query.where ?? {})) {
      // No stored key holds a NUL, which PostgreSQL refuses and SQLite cuts at.
      if (value === undefined || String(value).includes("\0")) return [];
      select = select.where(column, "=", value);
    }
    if (above !== undefined) select = select.where(orderBy as string, ">", above);
    if (below !== undefined) select = select.where(orderBy as string, "<", below);
    select = select.orderBy(orderBy as string, direction);
    if (orderBy !== "id") select = select.orderBy("id", direction);
    if (limit !== undefined || offset !== undefined) select = select.limit(limit ?? 2 ** 31 - 1).offset(offset ?? 0);
    return recordsOf(select.compile());
  }

  async function get<T extends Table>(table: T, id: string): Promise<Records[T] | null> {
    if (id.includes("\0")) return null;
    const text = lookUps.get(table) ?? sql.selectFrom(sqlName(table)).select("data").where("id", "=", "").compile().sql;
    lookUps.set(table, text);
    return (await recordsOf<T>(CompiledQuery.raw(text, [id])))[0] ?? null;
  }

  return { find, get };
}

/** The one set of queries behind both SQLite and PostgreSQL. */
export async function sqlStore(engine: Engine): Promise<Store> {
  try {
    await migrate(engine);
  } catch (error) {
    await engine.sql.destroy();
    throw engine.explain(error);
  }
  const { commit, idle } = groupCommit(engine);
  return {
    ...readerOf(engine.sql, engine),
    commit,
    frozen: (read) => engine.frozen((sql) => read(readerOf(sql, engine))),
    async close() {
      await idle();
      await engine.sql.destroy();
    },
  };
}
