import type { Socket } from "node:net";
import { CompiledQuery, Kysely, PostgresDialect, sql as raw } from "kysely";
import pg from "pg";
import type { Store } from "../play/service/store.ts";
import type { TableName } from "../play/service/tables.ts";
import { readAddress } from "./postgres-address.ts";
import { explainPostgres as explain } from "./postgres-errors.ts";
import { type Sql, sqlName } from "./sql/engine.ts";
import { recordStore } from "./sql/record-store.ts";
import type { Row, RowStore } from "./sql/rows.ts";
import { sqlRows } from "./sql/sql-rows.ts";

/** Any number that other programs on the database are unlikely to pick. */
const SCHEMA_LOCK = 0x4d41_5243;

/** A connection in use that says nothing for this long is taken for dead. */
const SILENCE_MS = 30_000;
/** A process that vanishes in the middle of a commit holds its rows no longer than this. */
const FREE_LOCKS = "set idle_in_transaction_session_timeout = '20s'";

/** One statement for a whole group of moves, since each statement is a trip over the network. */
async function replaceAll(sql: Sql, table: TableName, rows: Row[]): Promise<Set<string>> {
  const fields = Object.entries(rows[0] as Row);
  const names = fields.map(([name]) => `"${name}"`);
  const casts = fields.map(([, value]) => (typeof value === "number" ? "::double precision" : "::text"));
  const values = rows.map((_, row) => `(${casts.map((cast, at) => `$${row * casts.length + at + 1}${cast}`)})`);
  const text = `update ${sqlName(table)} as saved set ${names.slice(1).map((name) => `${name} = given.${name}`)}
    from (values ${values}) as given (${names})
    where saved.id = given.id and saved.revision = given.revision - 1 returning saved.id`;
  const result = await sql.executeQuery<{ id: string }>(CompiledQuery.raw(text, rows.flatMap(Object.values)));
  return new Set(result.rows.map(({ id }) => id));
}

/** A connection is kept through a lull, since opening one holds up the moves behind it. */
const IDLE_MS = 600_000;

function createPool(config: pg.ClientConfig): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    max: 10,
    idleTimeoutMillis: IDLE_MS,
    onConnect: (client) => client.query(FREE_LOCKS),
  });
  // A lost connection fails its query, if it has one, and the pool opens another. Unheard, it would end the process.
  const ignore = (): void => {};
  pool.on("error", ignore);
  pool.on("connect", (client) => client.on("error", ignore));
  // The driver's own timeout would hand the connection back to the pool, half a transaction and all.
  const watchdogs = new Map<pg.PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) => {
    const socket = client.connection.stream as Socket;
    let heard = -1;
    const check = (): void => {
      if (socket.bytesRead === heard) socket.destroy();
      heard = socket.bytesRead;
    };
    watchdogs.set(client, setInterval(check, SILENCE_MS / 2));
  });
  pool.on("release", (_error, client) => {
    clearInterval(watchdogs.get(client));
    watchdogs.delete(client);
  });
  return pool;
}

export async function openPostgresRows(url: string): Promise<RowStore> {
  const { config, label } = readAddress(url);
  const sql: Sql = new Kysely({ dialect: new PostgresDialect({ pool: createPool(config) }) });
  return sqlRows({
    sql,
    label,
    textType: 'text collate "C"',
    data: "data",
    placeholder: (position) => `$${position}`,
    async tableNames(reader) {
      const query = raw<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
      return (await query.execute(reader)).rows.map(({ name }) => name);
    },
    async lockSchema(transaction) {
      await raw`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },
    async replaceAll(transaction, table, rows) {
      const replaced = new Set<string>();
      // A statement takes at most 65,535 values.
      for (let from = 0; from < rows.length; from += 5000) {
        for (const id of await replaceAll(transaction, table, rows.slice(from, from + 5000))) replaced.add(id);
      }
      return replaced;
    },
    frozen: (read) =>
      sql
        .transaction()
        .setIsolationLevel("repeatable read")
        .setAccessMode("read only")
        .execute(read)
        .catch((error: unknown) => Promise.reject(error instanceof pg.DatabaseError ? explain(error, label) : error)),
    explain: (error) => explain(error, label),
  });
}

export const openPostgresStore = async (url: string): Promise<Store> => recordStore(await openPostgresRows(url));
