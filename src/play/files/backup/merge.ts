import type { Problem } from "../../../formats/problem.ts";
import { hashData } from "../../../kernel/hash.ts";
import { loginKeyOf } from "../../service/accounts/details.ts";
import { NO_GROUP } from "../../service/community/students.ts";
import { freeGroupName, groupKey } from "../../service/desk/group-names.ts";
import type { AccountRecord, GameRecord, HeroRecord } from "../../service/records.ts";
import { isUnderWay } from "../../service/runs/under-way.ts";
import { gameInSlot } from "../../service/saved-game.ts";
import { add, type Change, type Reader, remove, update } from "../../service/store.ts";
import { hasFurtherCampaign } from "../../service/tables/heroes.ts";
import { type Records, type TableName, tableRule } from "../../service/tables.ts";
import type { ImportCounts } from "../api.ts";
import { freeLogins } from "../logins.ts";
import type { ShelfRecord } from "../records.ts";
import { renamed } from "../shelf.ts";
import { count, type Outcome } from "../tally.ts";
import { type BackupRecord, keyOf, recordsOf, talliedAs } from "./tables.ts";

/** How a backup goes into a store. Records match by id, and whichever is further along stays. */
export interface Merge {
  /** To be made first. */
  changes: Change[];
  /** The records that go in as they are, by key, with the revision that each then has. */
  taken: Map<string, number>;
  tally: ImportCounts;
  warnings: Problem[];
}

function byOwner(records: ShelfRecord[]): Map<string, ShelfRecord[]> {
  const owned = new Map<string, ShelfRecord[]>();
  for (const record of records) owned.set(record.accountId, [...(owned.get(record.accountId) ?? []), record]);
  return owned;
}

export async function planMerge(store: Reader, outline: readonly BackupRecord[]): Promise<Merge> {
  const merge: Merge = { changes: [], taken: new Map(), tally: {}, warnings: [] };
  const { changes, taken } = merge;
  const finished = new Set(recordsOf(outline, "history").map(({ id }) => id));
  const overtaken = new Set<string>();

  function note(table: TableName, outcome: Outcome): void {
    const what = talliedAs(table);
    if (what) count(merge.tally, what, outcome);
  }

  function take(entry: BackupRecord, over: { revision: number } | null): void {
    taken.set(keyOf(entry), (over?.revision ?? 0) + 1);
    note(entry.table, over ? "updated" : "added");
  }

  function revise(table: TableName, mine: Records[TableName], merged: Records[TableName]): void {
    // Having been played later is no news by itself.
    const isSame = merged === mine || hashData({ ...mine, playedAt: 0 }) === hashData({ ...merged, playedAt: 0 });
    if (!isSame) changes.push(update(table, mine, merged));
    note(table, isSame ? "kept" : "updated");
  }

  /** Follows the table's own rule. */
  function mergeRecord(entry: BackupRecord, mine: Records[TableName] | null): void {
    const { table, record } = entry;
    const merged = mine ? (tableRule(table).merge?.(mine, record) ?? mine) : record;
    if (!mine || merged === record) take(entry, mine);
    else revise(table, mine, merged);
  }

  async function mergeAccounts(accounts: AccountRecord[]): Promise<void> {
    const here = await store.find("account");
    const byId = new Map(here.map((account) => [account.id, account]));
    const fresh = accounts.filter(({ id }) => !byId.has(id));
    const logins = freeLogins(
      fresh.map(({ login }) => login),
      here.map(({ loginKey }) => loginKey),
    );
    for (const [index, account] of fresh.entries()) {
      const login = logins[index] as string;
      if (login !== account.login)
        merge.warnings.push({ code: "files.backup.login", values: { wish: account.login, login } });
      changes.push(add("account", { ...account, login, loginKey: loginKeyOf(login) }));
      note("account", "added");
    }
    for (const account of accounts) {
      const mine = byId.get(account.id);
      if (mine) mergeRecord({ table: "account", record: account }, mine);
    }
  }

  /** A group that comes back takes a free name, and those of its students who were left in none. */
  async function mergeGroups(groups: Records["group"][], students: Records["student"][]): Promise<void> {
    const here = await store.find("group");
    const names = new Set(here.map(({ name }) => groupKey(name)));
    for (const group of groups) {
      if (here.some(({ id }) => id === group.id)) {
        note("group", "kept");
        continue;
      }
      const name = freeGroupName(group.name, names);
      if (name !== group.name) merge.warnings.push({ code: "files.backup.group", values: { wish: group.name, name } });
      names.add(groupKey(name));
      changes.push(add("group", { ...group, name }));
      note("group", "added");
      for (const { id, groupId } of students.filter(({ groupId }) => groupId === group.id)) {
        const mine = await store.get("student", id);
        if (mine?.groupId === NO_GROUP) changes.push(update("student", mine, { groupId }));
      }
    }
  }

  async function mergeHero(record: HeroRecord): Promise<void> {
    const mine = await store.get("hero", record.id);
    mergeRecord({ table: "hero", record }, mine);
    const open = mine && hasFurtherCampaign(record, mine) ? await gameInSlot(store, mine.id) : null;
    // Finishing a map that the campaign has left behind would take the campaign back.
    if (open?.kind !== "rpg" || open.setup.mode !== "campaign") return;
    changes.push(remove("game", open.id, open.revision));
    overtaken.add(open.id);
  }

  async function mergeGame(record: GameRecord): Promise<void> {
    const entry = { table: "game", record } as const;
    const inSlot = (await store.get("game", record.id)) ?? (await gameInSlot(store, record.slot));
    const mine = inSlot && !overtaken.has(inSlot.id) ? inSlot : null;
    if (!mine) return take(entry, null);
    const isOpen = isUnderWay(mine);
    // Each map of a run is a game of its own, so a run that has gone on names the earlier one.
    const hasGoneOn = record.kind === "rpg" && record.finishedMaps?.some(({ gameId }) => gameId === mine.id);
    if (mine.id === record.id) return isOpen && record.turn > mine.turn ? take(entry, mine) : note("game", "kept");
    if (record.playedAt <= mine.playedAt || (isOpen && !finished.has(mine.id) && !hasGoneOn))
      return note("game", "kept");
    changes.push(remove("game", mine.id, mine.revision));
    take(entry, null);
  }

  /** A file here that gives way to the backup's namesake stays under another name, unless the backup has it too. */
  async function keepNamesakes(theirs: ShelfRecord[]): Promise<void> {
    for (const [accountId, incoming] of byOwner(theirs)) {
      const shelf = await store.find("shelf", { where: { accountId } });
      const arriving = incoming.filter((record) => taken.has(keyOf({ table: "shelf", record })));
      const contents = new Set(arriving.map(({ content }) => hashData(content)));
      const named = [...shelf, ...incoming];
      for (const mine of shelf) {
        if (!arriving.some(({ id }) => id === mine.id) || contents.has(hashData(mine.content))) continue;
        const kept = renamed(mine, named);
        named.push(kept);
        changes.push(add("shelf", kept));
        merge.warnings.push({ code: "files.shelf.renamed", values: { name: mine.name, renamed: kept.name } });
      }
    }
  }

  await mergeAccounts(recordsOf(outline, "account"));
  for (const hero of recordsOf(outline, "hero")) await mergeHero(hero);
  await mergeGroups(recordsOf(outline, "group"), recordsOf(outline, "student"));
  for (const entry of outline) {
    if (entry.table === "account" || entry.table === "hero" || entry.table === "group") continue;
    if (entry.table === "game") await mergeGame(entry.record);
    else mergeRecord(entry, await store.get(entry.table, entry.record.id));
  }
  await keepNamesakes(recordsOf(outline, "shelf"));
  return merge;
}

/** Everything to commit, given the backup's records in full. */
export function* changesOf({ changes, taken }: Merge, entries: Iterable<BackupRecord>): Generator<Change> {
  yield* changes;
  for (const entry of entries) {
    const revision = taken.get(keyOf(entry));
    if (revision) yield { type: "put", table: entry.table, record: { ...entry.record, revision } } as Change;
  }
}
