import { CompiledQuery } from "kysely";
import { TooHeavy } from "../../play/service/heavy.ts";
import type { Query } from "../../play/service/store.ts";
import { type TableName, tableRule } from "../../play/service/tables.ts";
import { type Engine, quoted, type Sql, sqlName } from "./engine.ts";
import type { ReadRow, RowReader } from "./rows.ts";

/** null for a query that nothing can match. Written out by hand, since building it costs more than running it. */
function selectOf(engine: Engine, what: string, table: TableName, query: Query<TableName>): CompiledQuery | null {
  const { orderBy = "id", above, below, limit, offset } = query;
  const values: (string | number)[] = [];
  const bound = (value: string | number): string => engine.placeholder(values.push(value));
  const conditions: string[] = [];
  for (const [column, value] of Object.entries<string | number | undefined>(query.where ?? {})) {
    // No stored key holds a NUL, which PostgreSQL refuses and SQLite cuts at.
    if (value === undefined || String(value).includes("\0")) return null;
    conditions.push(`${quoted(column)} = ${bound(value)}`);
  }
  if (above !== undefined) conditions.push(`${quoted(orderBy)} > ${bound(above)}`);
  if (below !== undefined) conditions.push(`${quoted(orderBy)} < ${bound(below)}`);
  const where = conditions.length > 0 ? `where ${conditions.join(" and ")}` : "";
  const order = [...new Set([orderBy, "id"])].map((column) => `${quoted(column)} ${query.descending ? "desc" : "asc"}`);
  const page = `limit ${bound(limit ?? 2 ** 31 - 1)} offset ${bound(offset ?? 0)}`;
  return CompiledQuery.raw(`select ${what} from ${sqlName(table)} ${where} order by ${order} ${page}`, values);
}

const sizeOf = ({ data }: ReadRow): number =>
  data === null ? Number.POSITIVE_INFINITY : typeof data === "string" ? data.length : data.byteLength;

export function rowReader(sql: Sql, engine: Engine): RowReader {
  async function run<Found>(what: string, table: TableName, query: Query<TableName>): Promise<Found[]> {
    const select = selectOf(engine, what, table, query);
    try {
      return select ? (await sql.executeQuery<Found>(select as CompiledQuery<Found>)).rows : [];
    } catch (error) {
      throw engine.explain(error);
    }
  }

  return {
    async select(table, query, limit) {
      const columns = ["id", "revision", ...Object.keys(tableRule(table).columns)].map(quoted);
      // A row's length is known without reading it.
      const data = limit ? `case when octet_length(data) <= ${limit.rowBytes} then ${engine.data} end` : engine.data;
      const rows = await run<ReadRow>(`${columns}, ${data} as data`, table, query);
      if (limit && rows.reduce((bytes, row) => bytes + sizeOf(row), 0) > limit.totalBytes) throw new TooHeavy();
      return rows;
    },
    list: (table, query) => run("id, octet_length(data) as bytes", table, query),
  };
}
