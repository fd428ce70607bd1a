import { openRulebook } from "../../files/rulebook.ts";
import type { Backend } from "../backend.ts";
import { beginHeavyWork } from "../heavy.ts";
import type { GameRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { restoreState } from "../saved-game.ts";
import { type DamagedRow, retrying } from "../store.ts";
import { TABLE_NAMES, type TableName, tableRule } from "../tables.ts";
import { damagedGame, ownerOf, settingAside } from "./set-aside.ts";

export interface DamagedRecord {
  table: TableName;
  id: string;
  /** Of the account that it belongs to. null when there is none. */
  login: string | null;
}

const PAGE = 50;

/** Whether a game can never be opened again: its save is damaged, or its pack is. */
export const isGameDamage = (error: unknown): boolean =>
  error instanceof Refused && (error.key === "play.save.damaged" || error.key === "files.pack.missing");

export async function isDamagedGame(backend: Backend, game: GameRecord): Promise<boolean> {
  try {
    restoreState<unknown>((await openRulebook(backend, game))[game.kind], game);
    return false;
  } catch (error) {
    if (isGameDamage(error)) return true;
    if (error instanceof Refused && error.kind !== "unavailable") return false;
    throw error;
  }
}

async function damagedRows(backend: Backend, table: TableName, where: Record<string, string>): Promise<DamagedRow[]> {
  const rows = await backend.store.damaged(table, where);
  for (let above: string | undefined, more = table === "game"; more; ) {
    const games = await backend.store.find("game", { where, above, limit: PAGE });
    for (const game of games) {
      if (game.status === "playing" && (await isDamagedGame(backend, game))) rows.push(damagedGame(game));
    }
    above = games.at(-1)?.id;
    more = games.length === PAGE;
  }
  return rows;
}

async function named({ store }: Backend, row: DamagedRow): Promise<DamagedRecord> {
  const login = row.table === "account" ? row.columns.loginKey : (await store.get("account", ownerOf(row)))?.login;
  return { table: row.table, id: row.id, login: login === undefined ? null : String(login) };
}

/** Reads every record of one account, or with null of the whole database. */
export async function damagedRecords(backend: Backend, accountId: string | null): Promise<DamagedRecord[]> {
  if (accountId === null) beginHeavyWork(backend);
  const records: DamagedRecord[] = [];
  for (const table of TABLE_NAMES) {
    const { temporary, columns } = tableRule(table);
    if (temporary || (accountId !== null && !("accountId" in columns))) continue;
    for (const row of await damagedRows(backend, table, accountId === null ? {} : { accountId })) {
      records.push(await named(backend, row));
    }
  }
  return records;
}

/** Takes a damaged record out of the game, and keeps its bytes. With an `accountId`, it must be that account's. */
export function setAside(
  backend: Backend,
  wanted: { table: string; id: string },
  accountId: string | null,
): Promise<void> {
  return retrying(async () => {
    const table = TABLE_NAMES.find((each) => each === wanted.table);
    const [row] = table ? await damagedRows(backend, table, { id: wanted.id }) : [];
    if (!row || (accountId !== null && ownerOf(row) !== accountId))
      throw new Refused("missing", "upkeep.damage.missing");
    await backend.store.commit(settingAside(row, backend.now()));
  });
}
