import type { Problem } from "../../../formats/problem.ts";
import { hashData } from "../../../kernel/hash.ts";
import { loginKeyOf } from "../../accounts/details.ts";
import type { AccountRecord, GameRecord, HeroRecord } from "../../records.ts";
import { gameInSlot } from "../../saved-game.ts";
import type { MazeRecord } from "../../shapes.ts";
import { add, type Change, type Reader, remove, update } from "../../store.ts";
import type { Tally } from "../api.ts";
import { freeLogins } from "../logins.ts";
import { count, type Outcome, standing } from "../tally.ts";
import { keyOf } from "./survey.ts";
import { type Entry, type KeptTable, recordsOf, talliedAs } from "./tables.ts";

/** How a backup goes into a store. Records match by id, and whichever is further along stays. */
export interface Merge {
  /** To be made first. */
  changes: Change[];
  /** The records that go in as they are, by key, with the revision that each then has. */
  taken: Map<string, number>;
  tally: Tally;
  warnings: Problem[];
}

function bestOf<Value>(
  mine: Record<string, Value>,
  theirs: Record<string, Value>,
  better: (one: Value, other: Value) => Value,
): Record<string, Value> {
  const both = new Map(Object.entries(mine));
  for (const [key, value] of Object.entries(theirs)) both.set(key, better(both.get(key) ?? value, value));
  return Object.fromEntries(both);
}

function betterMazeRecord(one: MazeRecord, other: MazeRecord): MazeRecord {
  const times = [one.bestTicks, other.bestTicks].filter((ticks) => ticks !== null);
  return {
    stars: Math.max(one.stars, other.stars),
    bestScore: Math.max(one.bestScore, other.bestScore),
    bestTicks: times.length > 0 ? Math.min(...times) : null,
  };
}

/** An account here keeps its login, its password, its role and whatever details it has. */
function mergedAccount(mine: AccountRecord, theirs: AccountRecord): AccountRecord {
  return {
    ...mine,
    name: mine.name || theirs.name,
    country: mine.country || theirs.country,
    favoriteGames: mine.favoriteGames.length > 0 ? mine.favoriteGames : theirs.favoriteGames,
    settings: { ...theirs.settings, ...mine.settings },
    mapsCompleted: Math.max(mine.mapsCompleted, theirs.mapsCompleted),
    bestiary: bestOf(mine.bestiary, theirs.bestiary, (one, other) => ({
      met: Math.max(one.met, other.met),
      beaten: Math.max(one.beaten, other.beaten),
    })),
    mazeRecords: bestOf(mine.mazeRecords, theirs.mazeRecords, betterMazeRecord),
  };
}

/** A campaign that was begun again here is behind on purpose, so the other must be both later and further. */
function hasFurtherCampaign(theirs: HeroRecord, mine: HeroRecord): boolean {
  if (!theirs.campaign || !mine.campaign) return theirs.campaign !== null;
  return theirs.playedAt > mine.playedAt && theirs.campaign.progress.map > mine.campaign.progress.map;
}

function mergedHero(mine: HeroRecord, theirs: HeroRecord): HeroRecord {
  const { level, experience } = standing(theirs) > standing(mine) ? theirs : mine;
  const { campaign } = hasFurtherCampaign(theirs, mine) ? theirs : mine;
  return { ...mine, level, experience, campaign, playedAt: Math.max(mine.playedAt, theirs.playedAt) };
}

export async function planMerge(store: Reader, outline: readonly Entry[]): Promise<Merge> {
  const merge: Merge = { changes: [], taken: new Map(), tally: {}, warnings: [] };
  const { changes, taken } = merge;
  const finished = new Set(recordsOf(outline, "history").map(({ id }) => id));
  const overtaken = new Set<string>();

  function note(table: KeptTable, outcome: Outcome): void {
    const what = talliedAs(table);
    if (what) count(merge.tally, what, outcome);
  }

  function take(entry: Entry, over: { revision: number } | null): void {
    taken.set(keyOf(entry), (over?.revision ?? 0) + 1);
    note(entry.table, over ? "updated" : "added");
  }

  function revise(table: "account" | "hero", mine: AccountRecord | HeroRecord, merged: object): void {
    const isSame = hashData(mine) === hashData({ ...merged, playedAt: mine.playedAt });
    if (!isSame) changes.push(update(table, mine, merged));
    note(table, isSame ? "kept" : "updated");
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
      if (mine) revise("account", mine, mergedAccount(mine, account));
    }
  }

  async function mergeHero(record: HeroRecord): Promise<void> {
    const mine = await store.get("hero", record.id);
    if (!mine) return take({ table: "hero", record }, null);
    revise("hero", mine, mergedHero(mine, record));
    const open = hasFurtherCampaign(record, mine) ? await gameInSlot(store, mine.id) : null;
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
    const isOpen = mine.status === "playing";
    if (mine.id === record.id) return isOpen && record.turn > mine.turn ? take(entry, mine) : note("game", "kept");
    if (record.playedAt <= mine.playedAt || (isOpen && !finished.has(mine.id))) return note("game", "kept");
    changes.push(remove("game", mine.id, mine.revision));
    take(entry, null);
  }

  await mergeAccounts(recordsOf(outline, "account"));
  for (const hero of recordsOf(outline, "hero")) await mergeHero(hero);
  for (const entry of outline) {
    if (entry.table === "account" || entry.table === "hero") continue;
    if (entry.table === "game") await mergeGame(entry.record);
    else {
      const mine = await store.get(entry.table, entry.record.id);
      const isBetter = entry.table === "score" && mine && "merit" in mine && entry.record.merit > mine.merit;
      const isNewer = entry.table === "shelf" && mine && "addedAt" in mine && entry.record.addedAt > mine.addedAt;
      if (!mine || isBetter || isNewer) take(entry, mine);
      else note(entry.table, "kept");
    }
  }
  return merge;
}

/** Everything to commit, given the backup's records in full. */
export function* changesOf({ changes, taken }: Merge, entries: Iterable<Entry>): Generator<Change> {
  yield* changes;
  for (const entry of entries) {
    const revision = taken.get(keyOf(entry));
    if (revision) yield { type: "put", table: entry.table, record: { ...entry.record, revision } } as Change;
  }
}
