import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { sql as raw } from "kysely";
import { Refused } from "../play/refused.ts";
import { Conflict, type Store } from "../play/store.ts";
import type { Sql } from "./sql/engine.ts";
import { openLibsql } from "./sql/libsql.ts";
import { sqlStore } from "./sql/sql-store.ts";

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

/** Reads from a copy, because a reader of the file itself would hold every writer up. */
async function readCopy<Result>(sql: Sql, path: string, read: (copy: Sql) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "marcel-"));
  const copyPath = join(folder, "copy.db");
  let copy: Sql | undefined;
  try {
    await raw`vacuum into ${copyPath}`.execute(sql).catch((error) => Promise.reject(explain(error, path)));
    copy = openLibsql(copyPath);
    return await read(copy);
  } finally {
    await copy?.destroy();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function openSqliteStore(path: string): Promise<Store> {
  let sql: Sql;
  try {
    createIfMissing(path);
    sql = openLibsql(path);
  } catch (error) {
    throw explain(error, path);
  }
  return sqlStore({
    sql,
    label: path,
    textType: "text",
    async tableNames(reader) {
      const tables = await reader.selectFrom("sqlite_master").select("name").where("type", "=", "table").execute();
      return tables.map(({ name }) => String(name));
    },
    frozen: (read) => readCopy(sql, path, read),
    explain: (error) => explain(error, path),
  });
}
