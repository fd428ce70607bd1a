import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { Refused } from "../play/service/refused.ts";
import { Conflict, type Store } from "../play/service/store.ts";
import type { Sql } from "./sql/engine.ts";
import { loadLibsql, openLibsql } from "./sql/libsql.ts";
import { recordStore } from "./sql/record-store.ts";
import type { RowStore } from "./sql/rows.ts";
import { sqlRows } from "./sql/sql-rows.ts";
import { dropAbandonedSnapshots, readSnapshot } from "./sql/sqlite-snapshot.ts";

const TROUBLES = [
  [/NOTADB|CORRUPT|not a database|malformed/, "play.database.damaged"],
  [/FULL|ENOSPC|EDQUOT|disk is full/, "play.database.full"],
  [/READONLY|EROFS|EACCES|EPERM|readonly/, "play.database.read-only"],
  [/BUSY|LOCKED|is locked/, "play.database.busy"],
  [/IOERR|disk I\/O/, "play.database.failing"],
  [/CANTOPEN|[Uu]nable to open|ENOTDIR|EEXIST|EISDIR|ENOENT|ELOOP|ENAMETOOLONG/, "play.database.unopenable"],
] as const;

function explain(error: unknown, place: string): unknown {
  if (!(error instanceof Error) || error instanceof Refused) return error;
  const cause = `${"code" in error ? error.code : ""} ${error.message.replaceAll(place, "")}`;
  if (cause.includes("UNIQUE constraint")) return new Conflict();
  const key = TROUBLES.find(([sign]) => sign.test(cause))?.[1];
  return key ? new Refused("unavailable", key, { place }) : error;
}

/** Made here rather than by SQLite, so that only its owner can read the password hashes. */
function createIfMissing(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

export async function openSqliteRows(path: string): Promise<RowStore> {
  let sql: Sql;
  try {
    loadLibsql();
    createIfMissing(path);
    sql = openLibsql(path);
  } catch (error) {
    throw explain(error, path);
  }
  // They do no harm in a database that can't be written just now.
  await dropAbandonedSnapshots(sql).catch(() => {});
  return sqlRows({
    sql,
    label: path,
    textType: "text",
    // libsql aborts the whole process on a text that is not UTF-8.
    data: "cast(data as blob)",
    placeholder: () => "?",
    async tableNames(reader) {
      const tables = await reader.selectFrom("sqlite_master").select("name").where("type", "=", "table").execute();
      return tables.map(({ name }) => String(name));
    },
    async frozen(read) {
      const reader = openLibsql(path);
      try {
        return await readSnapshot(reader, read);
      } finally {
        await reader.destroy();
      }
    },
    explain: (error) => explain(error, path),
  });
}

export const openSqliteStore = async (path: string): Promise<Store> => recordStore(await openSqliteRows(path));
