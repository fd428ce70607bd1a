import { hashData } from "../../../kernel/hash.ts";
import { toBase64 } from "../base64.ts";
import type { GameRecord } from "../records.ts";
import { add, type Change, type DamagedRow, remove } from "../store.ts";
import type { Records } from "../tables.ts";

type Damaged = Omit<DamagedRow, "table" | "revision"> & { table: string };

/** The id of the account that it belongs to, or "". */
export const ownerOf = ({ table, id, columns }: Damaged): string =>
  String(table === "account" ? id : (columns.accountId ?? ""));

/** Keeps a damaged record's bytes where nothing reads them. */
export function asideRecord(row: Damaged, now: number): Records["aside"] {
  const { table, id: recordId } = row;
  const bytes = toBase64(row.bytes);
  // The same damage always gets the same id, so that importing a backup again makes no duplicate.
  return {
    id: hashData([table, recordId, bytes]),
    revision: 1,
    accountId: ownerOf(row),
    table,
    recordId,
    setAsideAt: now,
    bytes,
  };
}

export function settingAside(row: DamagedRow, now: number): Change[] {
  const aside = asideRecord(row, now);
  return [remove(row.table, row.id, row.revision), remove("aside", aside.id), add("aside", aside)];
}

/** For a game whose row is whole, and whose save will not open. */
export function damagedGame(game: GameRecord): DamagedRow {
  const { id, revision, accountId } = game;
  return { table: "game", id, revision, columns: { accountId }, bytes: new TextEncoder().encode(JSON.stringify(game)) };
}
