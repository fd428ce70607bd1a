import type { RpgContent } from "../../../rpg/content.ts";
import type { HeroClass } from "../../../rpg/setup.ts";
import type { Backend } from "../backend.ts";
import { editionsOf } from "../editions.ts";
import type { AccountRecord } from "../records.ts";
import type { Collection, FeatProgress, LadderRecord } from "../runs/shapes.ts";
import { type Change, revised } from "../store.ts";
import { isSameStep } from "../tables/collections.ts";
import type { Records } from "../tables.ts";
import { type Evidence, FEAT_IDS, featOf, isEarned } from "./feats.ts";
import { type Totals, totalsOf } from "./totals.ts";

type CollectionRecord = Records["collection"];

/** What a game that has just ended adds to a collection. */
export interface Gains extends Evidence {
  found?: readonly string[];
  /** It counts only if its step is open: a friend's seed may be played on any. */
  record?: LadderRecord;
}

/** A total is offered as the next feat only from this share of its goal. Before that, a single deed is nearer. */
const WITHIN_REACH = 0.6;

function withRecord(records: LadderRecord[], fresh: LadderRecord): LadderRecord[] {
  const { played = 0, won = 0, best = 0 } = records.find((each) => isSameStep(each, fresh)) ?? {};
  const sum = { ...fresh, played: played + fresh.played, won: won + fresh.won, best: Math.max(best, fresh.best) };
  return [...records.filter((each) => !isSameStep(each, fresh)), sum];
}

function progressOf(earned: readonly string[], totals: Totals): FeatProgress[] {
  return FEAT_IDS.map((id) => {
    const feat = featOf(id);
    const [count, goal] = "total" in feat ? [totals[feat.total], feat.goal] : [0, 1];
    return { id, goal, count: earned.includes(id) ? goal : count };
  });
}

function nextFeat(feats: readonly FeatProgress[]): FeatProgress | null {
  const left = feats.filter(({ count, goal }) => count < goal);
  const [nearest] = left.toSorted((one, other) => other.count / other.goal - one.count / one.goal);
  return (nearest && nearest.count / nearest.goal >= WITHIN_REACH ? nearest : left[0]) ?? null;
}

/** A win opens the next step for its class, in the run and in the campaign alike. */
function highestStep(
  { ladder = [] }: RpgContent,
  { settings }: AccountRecord,
  records: readonly LadderRecord[],
  heroClass: HeroClass,
): number {
  if (settings.openAll) return ladder.length;
  const wins = records.filter((record) => record.class === heroClass && record.won > 0);
  return Math.min(ladder.length, Math.max(0, ...wins.map((record) => record.ladder + 1)));
}

function shown(rpg: RpgContent, account: AccountRecord, record: CollectionRecord, totals: Totals): Collection {
  const { feats: earned, found, records } = record;
  const feats = progressOf(earned, totals);
  const unearned = rpg.feats?.filter(({ id }) => !earned.includes(id)) ?? [];
  return {
    feats,
    next: nextFeat(feats),
    found,
    locked: account.settings.openAll ? [] : unearned.flatMap(({ opens }) => opens),
    steps: Object.fromEntries(rpg.classes.map(({ id }) => [id, highestStep(rpg, account, records, id)])),
    records,
  };
}

interface Gathered {
  collection: Collection;
  /** The feats that are new in it. */
  earned: string[];
  /** The record of the same class and step before this game. */
  earlier: LadderRecord | undefined;
  changes: Change[];
}

/**
 * An account's collection with a game's gains, and the change that stores it. Pass the account as it is about to be
 * stored, so that its totals include that game.
 */
export async function gather(backend: Backend, account: AccountRecord, gains: Gains): Promise<Gathered> {
  const { id } = account;
  const { newest } = editionsOf(backend);
  const heroes = await backend.store.find("hero", { where: { accountId: id } });
  const stored = await backend.store.get("collection", id);
  const before = stored ?? { id, revision: 0, accountId: id, feats: [], found: [], records: [] };
  const found = [...new Set([...before.found, ...(gains.found ?? [])])];
  const fresh = gains.record;
  const counts = fresh && fresh.ladder <= highestStep(newest.rpg, account, before.records, fresh.class);
  const records = counts ? withRecord(before.records, fresh) : before.records;
  const totals = totalsOf(newest, account, heroes, { records, found });
  const earned = FEAT_IDS.filter((feat) => !before.feats.includes(feat) && isEarned(featOf(feat), totals, gains));
  const record = revised<CollectionRecord>(before, { found, records, feats: [...before.feats, ...earned] });
  const hasChanged = earned.length > 0 || found.length > before.found.length || counts;
  return {
    collection: shown(newest.rpg, account, record, totals),
    earned,
    earlier: fresh && before.records.find((each) => isSameStep(each, fresh)),
    changes: hasChanged ? [{ type: "put", table: "collection", record }] : [],
  };
}

/** It includes the feats that the account's records prove, which are stored when its next game ends. */
export const collectionOf = async (backend: Backend, account: AccountRecord): Promise<Collection> =>
  (await gather(backend, account, {})).collection;
