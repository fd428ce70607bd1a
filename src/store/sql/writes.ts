import { CompiledQuery } from "kysely";
import { Conflict } from "../../play/service/store.ts";
import type { TableName } from "../../play/service/tables.ts";
import { type Engine, quoted, type Sql, sqlName } from "./engine.ts";
import type { Row, RowChange, RowStore } from "./rows.ts";

const SAVEPOINT = CompiledQuery.raw("savepoint job");
const RELEASE = CompiledQuery.raw("release savepoint job");
const ROLL_BACK = CompiledQuery.raw("rollback to savepoint job");

type Commit = Iterable<RowChange>;

const loneChange = (commit: Commit): RowChange | undefined =>
  Array.isArray(commit) && commit.length === 1 ? commit[0] : undefined;

export function rowWriter(engine: Engine): RowStore["write"] {
  const texts = new Map<string, string>();
  const equalities = (columns: string[], after = 0): string[] =>
    columns.map((column, at) => `${quoted(column)} = ${engine.placeholder(after + at + 1)}`);

  /** Runs the statement called `name`, whose text is made once, and tells whether it changed a row. */
  async function run(sql: Sql, name: string, makeText: () => string, values: unknown[]): Promise<boolean> {
    const text = texts.get(name) ?? makeText();
    texts.set(name, text);
    return (await sql.executeQuery(CompiledQuery.raw(text, values))).numAffectedRows === 1n;
  }

  /** Sets the fields of a row but `kept`, provided that those already have their values. */
  function replace(sql: Sql, table: TableName, row: Row, kept: string[]): Promise<boolean> {
    const changed = Object.keys(row).filter((column) => !kept.includes(column));
    const text = (): string =>
      `update ${sqlName(table)} set ${equalities(changed)}
      where ${equalities([...kept, "revision"], changed.length).join(" and ")}`;
    const values = [...changed, ...kept].map((column) => row[column]);
    return run(sql, `update ${table} ${kept.length}`, text, [...values, Number(row.revision) - 1]);
  }

  /** Tells whether the record was still as the change's author read it. */
  async function writeChange(sql: Sql, change: RowChange): Promise<boolean> {
    const { table } = change;
    if (change.type === "remove") {
      const { id, revision } = change;
      const match = revision === undefined ? { id } : { id, revision };
      const text = (): string => `delete from ${sqlName(table)} where ${equalities(Object.keys(match)).join(" and ")}`;
      const wasThere = await run(sql, `delete ${table} ${Object.keys(match)}`, text, Object.values(match));
      return wasThere || revision === undefined;
    }
    const { row } = change;
    const columns = Object.keys(row);
    if (row.revision !== 1) {
      // Setting a column rewrites its index even when the value is the same, and the texts seldom change.
      const unchanged = columns.filter((column) => column !== "data" && typeof row[column] === "string");
      return (await replace(sql, table, row, unchanged)) || replace(sql, table, row, ["id"]);
    }
    const text = (): string =>
      `insert into ${sqlName(table)} (${columns.map(quoted)})
      values (${columns.map((_, at) => engine.placeholder(at + 1))}) on conflict do nothing`;
    return run(sql, `insert ${table}`, text, Object.values(row));
  }

  async function writeCommit(sql: Sql, commit: Commit): Promise<boolean> {
    const lone = loneChange(commit);
    if (lone) return writeChange(sql, lone);
    await sql.executeQuery(SAVEPOINT);
    let written = true;
    for (const change of commit) {
      written = await writeChange(sql, change);
      if (!written) break;
    }
    if (!written) await sql.executeQuery(ROLL_BACK);
    await sql.executeQuery(RELEASE);
    return written;
  }

  /** Writes the ordinary moves in one statement, where a statement costs a trip over the network. */
  async function writeMoves(sql: Sql, commits: Commit[], written: boolean[]): Promise<void> {
    if (!engine.replaceAll) return;
    const moves = new Map<unknown, { at: number; row: Row }>();
    for (const [at, commit] of commits.entries()) {
      const change = loneChange(commit);
      if (change?.type !== "put" || change.table !== "game" || change.row.revision === 1) continue;
      if (!moves.has(change.row.id)) moves.set(change.row.id, { at, row: change.row });
    }
    if (moves.size < 2) return;
    const rows = [...moves.values()].map(({ row }) => row);
    const replaced = await engine.replaceAll(sql, "game", rows);
    for (const { at, row } of moves.values()) written[at] = replaced.has(String(row.id));
  }

  return async (commits) => {
    const written: boolean[] = [];
    try {
      await engine.sql.transaction().execute(async (sql) => {
        await writeMoves(sql, commits, written);
        for (const [at, commit] of commits.entries()) written[at] ??= await writeCommit(sql, commit);
      });
    } catch (cause) {
      const error = engine.explain(cause);
      if (error instanceof Conflict && commits.length === 1) return [false];
      throw error;
    }
    return written;
  };
}
