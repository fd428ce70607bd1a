import type { FileHero, ReadAccount, ReadHero } from "../../formats/accounts/read.ts";
import type { WantedAccount, WantedHero } from "../../formats/accounts/write.ts";
import { MAX_MAPS } from "../../formats/limits.ts";
import { hashData } from "../../kernel/hash.ts";
import { detailsOf, newHero } from "../../play/files/import-accounts/import.ts";
import { fingerprintOf, heroFacts } from "../../play/files/import-accounts/match.ts";
import { freeLogins, wishedLogin } from "../../play/files/logins.ts";
import { groupBy } from "../../play/files/pairing.ts";
import { totalExperience } from "../../play/files/tally.ts";
import { newAccount } from "../../play/service/accounts/account.ts";
import type { Backend } from "../../play/service/backend.ts";
import type { AccountRecord, HeroRecord } from "../../play/service/records.ts";
import { add, type Change, remove, update } from "../../play/service/store.ts";
import { LEVEL_EXPERIENCE, MAX_LEVEL } from "../../rpg/setup.ts";
import { type HeroLink, type Link, linkAccounts, linkHeroes } from "./links.ts";
import { fileToken, isNewToken } from "./passwords.ts";

/** The three sides of the merge: the file now, the records now, and the links, which hold both as last synced. */
export interface SyncInput {
  entries: ReadAccount[];
  links: Link[];
  accounts: AccountRecord[];
  heroes: HeroRecord[];
  /** The heroes who are in the middle of a map. */
  inOpenMap: ReadonlySet<string>;
  /** The heroes whose maps have ended since the file was last written. */
  endedMaps: ReadonlySet<string>;
  /** A write was under way when the game was stopped, so the file may already have the changes. */
  interrupted: boolean;
  /** Whether the records are to take the file's order. */
  opening: boolean;
  newPassword(token: string | null): string | undefined;
}

type MergedHero = WantedHero & HeroLink & { endedAt: number };
type MergedAccount = WantedAccount<MergedHero> & { accountId: string; endedAt: number };

export interface Reconciled {
  accounts: MergedAccount[];
  changes: Change[];
}

const isSame = (one: unknown, other: unknown): boolean => hashData(one) === hashData(other);

/** A three-way merge of one value. When both sides changed it, the file wins. */
const merged = <Value>(base: Value, ours: Value, theirs: Value): Value => (isSame(base, theirs) ? ours : theirs);

const lastPlayedFirst = <Played extends { endedAt: number }>(list: Played[]): Played[] =>
  list.sort((one, other) => other.endedAt - one.endedAt);

/** What was won here is added to what the file says, so that nobody's progress overwrites another's. */
function addedProgress(theirs: FileHero, ours: HeroRecord, counted: number, interrupted: boolean): Partial<FileHero> {
  const gain = totalExperience(ours) - counted;
  if (gain <= 0 || (interrupted && totalExperience(ours) === totalExperience(theirs))) return {};
  if (totalExperience(theirs) === counted) return { level: ours.level, experience: ours.experience };
  const total = totalExperience(theirs) + gain;
  return { level: Math.min(MAX_LEVEL, Math.floor(total / LEVEL_EXPERIENCE)), experience: total % LEVEL_EXPERIENCE };
}

/** Works out what the file and the records should both say. It changes neither. */
export function reconcile(backend: Pick<Backend, "now">, input: SyncInput): Reconciled {
  const { entries, links, interrupted, opening } = input;
  const changes: Change[] = [];
  const heroesOf = groupBy(input.heroes, ({ accountId }) => accountId);

  function revise(table: "account" | "hero", record: AccountRecord | HeroRecord, fields: object): void {
    if (!isSame(record, { ...record, ...fields })) changes.push(update(table, record, fields));
  }

  function linked(record: HeroRecord, facts: FileHero, was: ReadHero | undefined): MergedHero {
    return { ...heroFacts(facts), was, heroId: record.id, counted: totalExperience(facts), endedAt: 0 };
  }

  function mergeHero(was: ReadHero, link: HeroLink, record: HeroRecord): MergedHero {
    const name = merged(link.name, record.name, was.name);
    // The open map goes on from the level that it began with, and the file is updated when it ends.
    if (input.inOpenMap.has(record.id)) return { ...linked(record, { ...was, name }, was), counted: link.counted };
    const hero = linked(record, { ...was, name, ...addedProgress(was, record, link.counted, interrupted) }, was);
    const hasEndedMap = input.endedMaps.has(record.id) || totalExperience(record) > link.counted;
    return { ...hero, endedAt: hasEndedMap ? Math.max(1, record.playedAt) : 0 };
  }

  function mergeHeroes(accountId: string, theirs: ReadHero[], known: HeroLink[]): MergedHero[] {
    const records = new Map(heroesOf.get(accountId)?.map((hero) => [hero.id, hero]));
    const knownIds = new Set(known.map(({ heroId }) => heroId));
    const createdHere = [...records.values()]
      .filter(({ id }) => !knownIds.has(id))
      .sort((one, other) => one.createdAt - other.createdAt);
    const alreadyWritten = interrupted ? createdHere.map((record) => linked(record, record, undefined)) : [];
    const pairs = linkHeroes(theirs, [...known, ...alreadyWritten]);
    const heroes = theirs.flatMap((was, index): MergedHero[] => {
      const link = pairs.get(was);
      const record = link && records.get(link.heroId);
      if (link && record) return [mergeHero(was, link, record)];
      // Deleted here, and untouched there.
      if (link && isSame(heroFacts(link), heroFacts(was))) return [];
      const fresh = newHero(accountId, was, index);
      changes.push(add("hero", fresh));
      return [linked(fresh, was, was)];
    });
    const present = new Set(heroes.map(({ heroId }) => heroId));
    for (const record of createdHere) if (!present.has(record.id)) heroes.push(linked(record, record, undefined));
    for (const id of knownIds) if (records.has(id) && !present.has(id)) changes.push(remove("hero", id));
    for (const [index, hero] of lastPlayedFirst(heroes).entries()) {
      const record = records.get(hero.heroId);
      const facts = input.inOpenMap.has(hero.heroId) ? { name: hero.name } : heroFacts(hero);
      if (record) revise("hero", record, { ...facts, ...(opening && { playedAt: 0, createdAt: index }) });
    }
    return heroes;
  }

  function mergeAccount(record: AccountRecord, was: ReadAccount | undefined, link: Link | undefined): MergedAccount {
    const ours = { ...detailsOf(record), mapsCompleted: record.mapsCompleted };
    const theirs = was ?? { ...ours, email: ours.email || record.login, password: "", heroes: [] };
    const base = link ?? theirs;
    const isWritten = !link || (interrupted && ours.mapsCompleted === theirs.mapsCompleted);
    const heroes = mergeHeroes(record.id, theirs.heroes, link?.heroes ?? []);
    return {
      email: link ? merged(base.email, ours.email, theirs.email) : theirs.email,
      name: merged(base.name, ours.name, theirs.name),
      country: merged(base.country, ours.country, theirs.country),
      favoriteGames: merged(base.favoriteGames, ours.favoriteGames, theirs.favoriteGames),
      password: input.newPassword(record.passwordHash) ?? theirs.password,
      mapsCompleted: Math.min(
        MAX_MAPS,
        theirs.mapsCompleted + (isWritten ? 0 : ours.mapsCompleted - base.mapsCompleted),
      ),
      heroes,
      was,
      accountId: record.id,
      endedAt: heroes[0]?.endedAt ?? 0,
    };
  }

  const records = new Map(input.accounts.map((account) => [account.id, account]));
  const linkedIds = new Set(links.map(({ accountId }) => accountId));
  const createdHere = input.accounts.filter(({ id, passwordHash }) => !linkedIds.has(id) && isNewToken(passwordHash));
  const alreadyWritten = (interrupted ? createdHere : []).map(
    (record): Link => ({
      ...detailsOf(record),
      email: record.email || record.login,
      mapsCompleted: record.mapsCompleted,
      heroes: [],
      accountId: record.id,
    }),
  );
  const pairs = linkAccounts(entries, [...links, ...alreadyWritten]);
  const present = new Set([...pairs.values()].map(({ accountId }) => accountId));
  const dropped = [...linkedIds].filter((id) => records.has(id) && !present.has(id));
  for (const id of dropped) {
    changes.push(remove("account", id), ...(heroesOf.get(id) ?? []).map((hero) => remove("hero", hero.id)));
    records.delete(id);
  }
  const kept = entries.filter((entry) => {
    const link = pairs.get(entry);
    return !link || records.has(link.accountId) || fingerprintOf(link) !== fingerprintOf(entry);
  });
  const fresh = kept.filter((entry) => !records.has(pairs.get(entry)?.accountId ?? ""));
  const logins = freeLogins(
    fresh.map(wishedLogin),
    [...records.values()].map(({ loginKey }) => loginKey),
  );
  const newAccounts = new Map(
    fresh.map((entry, index) => [
      entry,
      newAccount(backend as Backend, { ...detailsOf(entry), login: logins[index], role: "player" }),
    ]),
  );
  const accounts = kept.map((entry) => {
    const added = newAccounts.get(entry);
    const link = added ? undefined : (pairs.get(entry) as Link);
    return mergeAccount(added ?? (records.get(link?.accountId ?? "") as AccountRecord), entry, link);
  });
  for (const record of createdHere.filter(({ id }) => !present.has(id))) {
    if (input.newPassword(record.passwordHash) !== undefined) accounts.push(mergeAccount(record, undefined, undefined));
    // Its password was only in the memory of a process that was stopped, so it is a guest again.
    else if (opening) revise("account", record, { role: "guest", passwordHash: null, terminalOnly: true });
  }
  for (const [index, account] of lastPlayedFirst(accounts).entries()) {
    const added = account.was && newAccounts.get(account.was);
    const order = (opening || added) && { playedAt: 0, createdAt: index };
    const fields = {
      ...detailsOf(account),
      ...order,
      mapsCompleted: account.mapsCompleted,
      passwordHash: fileToken(account.accountId),
    };
    if (added) changes.push(add("account", { ...added, ...fields }));
    else revise("account", records.get(account.accountId) as AccountRecord, fields);
  }
  return { accounts, changes };
}

export function linksOf({ accounts }: Reconciled): Link[] {
  return accounts.map((account) => ({
    ...detailsOf(account),
    accountId: account.accountId,
    mapsCompleted: account.mapsCompleted,
    heroes: account.heroes.map((hero) => ({ ...heroFacts(hero), heroId: hero.heroId, counted: hero.counted })),
  }));
}
