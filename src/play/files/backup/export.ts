import { printBackup } from "../../../formats/backup/format.ts";
import { MAX_PLAYER_BACKUP_BYTES } from "../../../formats/limits.ts";
import type { Tallied } from "../../../text/files/reports.ts";
import type { Backend } from "../../service/backend.ts";
import { asideRecord } from "../../service/damage/set-aside.ts";
import type { AccountRecord } from "../../service/records.ts";
import type { DamagedRow, Reader } from "../../service/store.ts";
import { type TableName, tableRule } from "../../service/tables.ts";
import { withParts } from "../packs.ts";
import { EVERYONE } from "../records.ts";
import { byteLength, packIdOf } from "../shelf.ts";
import { ADOPTED_TABLES, type BackupRecord, KEPT_TABLES, talliedAs } from "./tables.ts";

export type Counts = Partial<Record<Tallied, number>>;

type OnDamage = (row: DamagedRow) => void;

const PAGE = 500;

/** A damaged row goes in as one that is set aside, so that its bytes are kept. */
async function* tableEntries(
  reader: Reader,
  table: TableName,
  now: number,
  onDamage: OnDamage,
): AsyncGenerator<BackupRecord> {
  const limit = tableRule(table).pageSize ?? PAGE;
  for (let above: string | undefined, isLast = false; !isLast; ) {
    const ids = (await reader.list(table, { above, limit })).map(({ id }) => id);
    const records = new Map((await reader.find(table, { above, limit })).map((record) => [record.id, record]));
    for (const id of ids) {
      const record = records.get(id);
      if (record) yield { table, record } as BackupRecord;
      for (const row of record ? [] : await reader.damaged(table, { id })) {
        onDamage(row);
        yield { table: "aside", record: asideRecord(row, now) };
      }
    }
    above = ids.at(-1);
    isLast = ids.length < limit;
  }
}

async function* everything(
  reader: Reader,
  now: number,
  counts: Counts,
  onDamage: OnDamage,
): AsyncGenerator<BackupRecord> {
  // The same damage may be both in its row and, from an import, set aside.
  const aside = new Set<string>();
  for (const table of KEPT_TABLES) {
    for await (const entry of tableEntries(reader, table, now, onDamage)) {
      if (entry.table === "aside" && aside.size === aside.add(entry.record.id).size) continue;
      const what = talliedAs(entry.table);
      if (what) counts[what] = (counts[what] ?? 0) + 1;
      yield entry;
    }
  }
}

/** Writes a backup of one moment piece by piece, while others go on playing. */
export function exportEverything(
  backend: Backend,
  write: (text: string) => void,
  onDamage: OnDamage = () => {},
): Promise<Counts> {
  return backend.store.frozen(async (reader) => {
    const counts: Counts = {};
    for await (const text of printBackup(
      "everything",
      backend.now(),
      everything(reader, backend.now(), counts, onDamage),
    ))
      write(text);
    return counts;
  });
}

async function* ownEntries({ store, hosted }: Backend, account: AccountRecord): AsyncGenerator<BackupRecord> {
  const where = { accountId: account.id };
  const heroes = await store.find("hero", { where });
  // A save holds the cells that are still hidden.
  const games = hosted ? [] : (await store.find("game", { where })).filter(({ purpose }) => purpose === "own");
  const shelf = await store.find("shelf", { where: hosted ? where : { accountId: EVERYONE } });
  const packIds = await withParts(store, [
    ...heroes.flatMap(({ campaign, packId }) => [campaign?.packId, packId]),
    ...games.map(({ packId }) => packId),
    ...shelf.map(({ content }) => packIdOf(content)),
  ]);
  yield { table: "account", record: { ...account, passwordHash: null, terminalOnly: true, role: "player" } };
  for (const record of heroes) yield { table: "hero", record };
  for (const record of games) yield { table: "game", record };
  for (const record of shelf) yield { table: "shelf", record };
  for (const table of ADOPTED_TABLES) {
    for (const record of await store.find(table, { where } as never)) yield { table, record } as BackupRecord;
  }
  for (const packId of packIds) {
    const record = await store.get("pack", packId);
    if (record) yield { table: "pack", record };
  }
}

/** For what stands around a replay's two records, and ends the file. */
const SPARE_BYTES = 1000;

/** What one player may carry away. It holds no password hash, no role and no score. */
export async function playerBackup(
  backend: Backend,
  account: AccountRecord,
): Promise<{ file: string; replaysLeftOut: number }> {
  const { store, hosted } = backend;
  const pieces: string[] = [];
  let room = hosted ? MAX_PLAYER_BACKUP_BYTES : Number.POSITIVE_INFINITY;
  let replaysLeftOut = 0;

  async function* entries(): AsyncGenerator<BackupRecord> {
    yield* ownEntries(backend, account);
    const newestFirst = { where: { accountId: account.id }, orderBy: "finishedAt", descending: true } as const;
    for (const record of await store.find("history", newestFirst)) {
      const replay = await store.get("replay", record.id);
      if (!replay) continue;
      if (replay.file.length + byteLength(JSON.stringify(record)) + SPARE_BYTES > room) replaysLeftOut++;
      else yield* [{ table: "history", record } as const, { table: "replay", record: replay } as const];
    }
  }

  for await (const piece of printBackup("player", backend.now(), entries())) {
    pieces.push(piece);
    room -= byteLength(piece);
  }
  return { file: pieces.join(""), replaysLeftOut };
}
