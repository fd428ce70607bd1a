import { sql as raw } from "kysely";
import { TABLE_NAMES } from "../../play/service/tables.ts";
import { hasEnded } from "../disk.ts";
import { type Sql, sqlName } from "./engine.ts";

// With a rollback journal, a reader holds every writer up for as long as it reads, and so would copying the file. So
// a snapshot leaves the data where it is, and has triggers keep what a row was when anyone first changes it.

const OWN_NAME = /^marcel_before_(\d+)_/;
let snapshots = 0;

const run = (sql: Sql, text: string): Promise<unknown> => raw.raw(text).execute(sql);

async function keepEarlierRows(sql: Sql, table: string, before: string): Promise<void> {
  await run(sql, `create table ${before} as select * from ${table} where false`);
  await run(sql, `create unique index ${before}_id on ${before} (id)`);
  const isFirst = (row: string): string => `not exists (select 1 from ${before} where id = ${row}.id)`;
  for (const change of ["update", "delete"]) {
    await run(
      sql,
      `create trigger ${before}_${change} before ${change} on ${table} when ${isFirst("old")}
      begin insert into ${before} select * from ${table} where id = old.id; end`,
    );
  }
  // An id with no data marks a row that was not there yet.
  await run(
    sql,
    `create trigger ${before}_insert after insert on ${table} when ${isFirst("new")}
    begin insert into ${before} (id) values (new.id); end`,
  );
}

async function dropWhere(sql: Sql, isUnwanted: (name: string) => boolean): Promise<void> {
  const all = await sql.selectFrom("sqlite_master").select(["type", "name"]).where("type", "!=", "index").execute();
  const unwanted = all.filter(({ name }) => isUnwanted(String(name)));
  if (unwanted.length === 0) return;
  await sql.transaction().execute(async (writer) => {
    for (const { type, name } of unwanted) await run(writer, `drop ${type} if exists ${name}`);
  });
}

/** Clears up after a process that was killed while it held a snapshot. */
export function dropAbandonedSnapshots(sql: Sql): Promise<void> {
  return dropWhere(sql, (name) => OWN_NAME.test(name) && hasEnded(Number(OWN_NAME.exec(name)?.[1])));
}

/** Runs `read` on one moment's data. `reader` is a connection of its own, on which views stand in for the tables. */
export async function readSnapshot<Result>(reader: Sql, read: (sql: Sql) => Promise<Result>): Promise<Result> {
  const prefix = `marcel_before_${process.pid}_${++snapshots}_`;
  try {
    await reader.transaction().execute(async (writer) => {
      for (const table of TABLE_NAMES) await keepEarlierRows(writer, sqlName(table), prefix + table);
    });
  } catch {
    // The database is read-only or its disk is full. It must still give a backup, and has no writers to hold up.
    await run(reader, "begin");
    return read(reader).finally(() => run(reader, "rollback"));
  }
  try {
    for (const table of TABLE_NAMES) {
      await run(
        reader,
        `create temporary view ${sqlName(table)} as
        select * from main.${sqlName(table)} where id not in (select id from ${prefix}${table})
        union all select * from ${prefix}${table} where data is not null`,
      );
    }
    return await read(reader);
  } finally {
    await dropWhere(reader, (name) => name.startsWith(prefix));
  }
}
