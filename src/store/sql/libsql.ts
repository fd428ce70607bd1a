// All that is peculiar to libsql stays in this file.
import { createRequire } from "node:module";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type Database from "libsql";
import { Refused } from "../../play/service/refused.ts";
import type { Sql } from "./engine.ts";

const BUSY_MILLISECONDS = 10_000;

function connectionTo(database: Database.Database): DatabaseConnection & { finishFailedReads(): void } {
  const statements = new Map<string, Database.Statement>();
  const failedReads: (() => unknown)[] = [];
  let hasJustFailed = false;
  return {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery) {
      // Binding anything else, even a boolean, aborts the whole process.
      if (!parameters.every((value) => typeof value === "string" || typeof value === "number")) {
        throw new TypeError(`Only texts and numbers can be bound to: ${sql}`);
      }
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      const isRead = sql.startsWith("select");
      hasJustFailed = false;
      try {
        if (isRead) return { rows: statement.all(parameters) as Row[] };
        return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
      } catch (error) {
        // A statement that failed is not reset, and would fail again with its old values.
        statements.delete(sql);
        hasJustFailed = true;
        if (isRead && /locked/.test(String(error))) failedReads.push(() => statement.all(parameters));
        throw error;
      }
    },
    /** Until a read that failed as busy is run to its end, the connection keeps every read lock that it takes. */
    finishFailedReads() {
      try {
        while (!hasJustFailed && failedReads.length > 0) {
          failedReads[0]?.();
          failedReads.shift();
        }
      } catch {
        hasJustFailed = true;
      }
    },
    streamQuery() {
      throw new TypeError("The store reads in pages, not in streams");
    },
  };
}

function driverFor(database: Database.Database): Driver {
  const connection = connectionTo(database);
  // One connection serves everyone in turn, so that nobody reads another's unfinished transaction.
  const queue: (() => void)[] = [];
  let taken = false;
  return {
    init: async () => {},
    async acquireConnection() {
      if (taken) await new Promise<void>((resolve) => queue.push(resolve));
      taken = true;
      return connection;
    },
    async releaseConnection() {
      connection.finishFailedReads();
      const next = queue.shift();
      if (next) next();
      else taken = false;
    },
    // A deferred transaction that meets another writer fails at once instead of waiting.
    beginTransaction: async () => void database.exec("begin immediate"),
    commitTransaction: async () => void database.exec("commit"),
    // A full disk rolls back by itself.
    rollbackTransaction: async () => void (database.inTransaction && database.exec("rollback")),
    destroy: async () => void database.close(),
  };
}

export function loadLibsql(): typeof Database {
  // On loading, libsql writes a whole diagnostic report only to learn which C library this is. Given none, it asks
  // detect-libc, which is far quicker, but whose answer it heeds on these two processors alone.
  const { report } = process;
  const { getReport } = report;
  if (process.arch === "x64" || process.arch === "arm64") report.getReport = () => ({});
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const values = {
      machine: `${process.platform} ${process.arch}`,
      cause: String((error as Error).message).split("\n")[0] ?? "",
    };
    throw new Refused("unavailable", "upkeep.database.no-sqlite", values);
  } finally {
    report.getReport = getReport;
  }
}

export function openLibsql(path: string): Sql {
  const database = new (loadLibsql())(path);
  // The journal stays in its default DELETE mode: this SQLite predates the fix for a race in WAL mode.
  // Only "extra" syncs the journal's removal, which is the commit. Only `fullfsync` gets past a Mac's disk cache.
  database.exec(`pragma busy_timeout = ${BUSY_MILLISECONDS}; pragma synchronous = extra; pragma fullfsync = on`);
  return new Kysely({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => driverFor(database),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}
