import { printBackup } from "../../../formats/backup/format.ts";
import type { Tallied } from "../../../text/files/reports.ts";
import type { Realm } from "../../realm.ts";
import type { AccountRecord } from "../../records.ts";
import type { Reader } from "../../store.ts";
import { EVERYONE } from "../records.ts";
import { packIdOf } from "../shelf.ts";
import { type Entry, KEPT_TABLES, type KeptTable, talliedAs } from "./tables.ts";

/** Records read at a time. Games, replays and packs can be large. */
const pageOf = (table: KeptTable): number => (table === "pack" ? 4 : table === "game" || table === "replay" ? 50 : 500);

export type Counts = Partial<Record<Tallied, number>>;

async function* everything(reader: Reader, counts: Counts): AsyncGenerator<Entry> {
  for (const table of KEPT_TABLES) {
    const what = talliedAs(table);
    let above: string | undefined;
    do {
      const page = await reader.find(table, { above, limit: pageOf(table) });
      for (const record of page) yield { table, record } as Entry;
      if (what && page.length > 0) counts[what] = (counts[what] ?? 0) + page.length;
      above = page.at(-1)?.id;
    } while (above !== undefined);
  }
}

/** Writes a backup of one moment piece by piece, while others go on playing. */
export function exportEverything(realm: Realm, write: (text: string) => void): Promise<Counts> {
  return realm.store.frozen(async (reader) => {
    const counts: Counts = {};
    for await (const text of printBackup("everything", realm.now(), everything(reader, counts))) write(text);
    return counts;
  });
}

async function* ownEntries({ store, hosted }: Realm, account: AccountRecord): AsyncGenerator<Entry> {
  const where = { accountId: account.id };
  const heroes = await store.find("hero", { where });
  // A save holds the cells that are still hidden.
  const games = hosted ? [] : (await store.find("game", { where })).filter(({ purpose }) => purpose === "own");
  const shelf = await store.find("shelf", { where: hosted ? where : { accountId: EVERYONE } });
  const packIds = new Set([
    ...heroes.map(({ campaign }) => campaign?.packId),
    ...games.map(({ packId }) => packId),
    ...shelf.map(({ content }) => packIdOf(content)),
  ]);
  yield { table: "account", record: { ...account, passwordHash: null, terminalOnly: true, role: "player" } };
  for (const record of heroes) yield { table: "hero", record };
  for (const record of games) yield { table: "game", record };
  for (const record of shelf) yield { table: "shelf", record };
  for (const packId of packIds) {
    const record = packId && (await store.get("pack", packId));
    if (record) yield { table: "pack", record };
  }
  for (const record of await store.find("history", { where })) {
    const replay = await store.get("replay", record.id);
    if (replay) yield* [{ table: "history", record } as const, { table: "replay", record: replay } as const];
  }
}

/** What one player may carry away. It holds no password hash, no role and no score. */
export async function playerBackup(realm: Realm, account: AccountRecord): Promise<string> {
  let file = "";
  for await (const text of printBackup("player", realm.now(), ownEntries(realm, account))) file += text;
  return file;
}
