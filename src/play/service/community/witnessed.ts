import { hashData } from "../../../kernel/hash.ts";
import type { Backend } from "../backend.ts";
import type { AccountRecord, HeroRecord } from "../records.ts";
import type { MazeRecord } from "../shapes.ts";
import { add, type Change, type Reader, update } from "../store.ts";
import type { Records } from "../tables.ts";

// Anyone can edit their download and add it again, so a host is shown only what was played on this server.

type Witnessed = Records["witnessed"];

const NEVER_SEEN = { level: 0, campaignMap: 0 };

const figuresOf = ({ level, campaign }: HeroRecord): Witnessed["heroes"][string] => ({
  level,
  campaignMap: campaign?.progress.map ?? 0,
});

const nothingBrought = ({ id, mazeRecords }: AccountRecord): Witnessed => ({
  ...{ id, revision: 0, accountId: id },
  ...{ mapsBrought: 0, heroes: {}, mazeRecords },
});

/** The ids of the heroes whose progress a change could raise. An uploaded map carries a level of its own. */
async function heroesRaisedBy(store: Reader, change: Change): Promise<string[]> {
  if (change.type !== "put") return [];
  if (change.table === "game")
    return change.record.kind === "rpg" && change.record.heroId ? [change.record.heroId] : [];
  if (change.table !== "hero") return [];
  const progress = (hero: HeroRecord | null): string => hashData([hero?.level, hero?.experience, hero?.campaign]);
  return progress(await store.get("hero", change.record.id)) === progress(change.record) ? [] : [change.record.id];
}

/** Notes how an account stands before `changes`, which hold progress that this server did not see, are committed. */
export async function noteBrought(backend: Backend, accountId: string, changes: readonly Change[]): Promise<Change[]> {
  const { store } = backend;
  const account = backend.hosted ? await store.get("account", accountId) : null;
  if (!account) return [];
  const known = await store.get("witnessed", accountId);
  const noted = structuredClone(known ?? nothingBrought(account));
  let bringsFlights = false;
  for (const change of changes) {
    for (const id of await heroesRaisedBy(store, change)) {
      const hero = await store.get("hero", id);
      noted.heroes[id] ??= hero ? figuresOf(hero) : NEVER_SEEN;
    }
    if (change.type !== "put") continue;
    if (change.table === "game") bringsFlights ||= change.record.kind === "wings";
    if (change.table !== "account") continue;
    noted.mapsBrought += Math.max(0, change.record.mapsCompleted - account.mapsCompleted);
    bringsFlights ||= hashData(change.record.mazeRecords) !== hashData(account.mazeRecords);
  }
  if (!bringsFlights && hashData(noted) === hashData(known ?? nothingBrought(account))) return [];
  // Heroes that have been deleted would otherwise pile up.
  const arriving = new Set(changes.flatMap((change) => (change.type === "put" ? change.record.id : [])));
  const here = new Set((await store.find("hero", { where: { accountId } })).map(({ id }) => id));
  noted.heroes = Object.fromEntries(Object.entries(noted.heroes).filter(([id]) => here.has(id) || arriving.has(id)));
  return [known ? update("witnessed", known, noted) : add("witnessed", noted)];
}

/** Counts a flight that the server has flown again from its start. */
export async function noteFlight(
  store: Reader,
  accountId: string,
  recordKey: string,
  improve: (record: MazeRecord | null) => MazeRecord,
): Promise<Change[]> {
  const known = await store.get("witnessed", accountId);
  if (!known) return [];
  const record = improve(Object.hasOwn(known.mazeRecords, recordKey) ? (known.mazeRecords[recordKey] ?? null) : null);
  return [update("witnessed", known, { mazeRecords: { ...known.mazeRecords, [recordKey]: record } })];
}

export interface WitnessedProgress {
  mapsCompleted: number;
  level: number;
  campaignMap: number;
  mazeRecords: AccountRecord["mazeRecords"];
  brought: boolean;
}

export async function witnessedProgress(store: Reader, account: AccountRecord): Promise<WitnessedProgress> {
  const known = await store.get("witnessed", account.id);
  const { mapsBrought, heroes, mazeRecords } = known ?? nothingBrought(account);
  const own = await store.find("hero", { where: { accountId: account.id } });
  const figures = own.map((hero) => heroes[hero.id] ?? figuresOf(hero));
  return {
    mapsCompleted: Math.max(0, account.mapsCompleted - mapsBrought),
    level: Math.max(0, ...figures.map(({ level }) => level)),
    campaignMap: Math.max(0, ...figures.map(({ campaignMap }) => campaignMap)),
    mazeRecords,
    brought: known !== null,
  };
}
