import { type FileHero, MAX_MAPS, type ReadAccount, type ReadHero } from "../../formats/accounts/read.ts";
import type { WantedAccount, WantedHero } from "../../formats/accounts/write.ts";
import { hashData } from "../../kernel/hash.ts";
import { newAccount } from "../../play/accounts/account.ts";
import { detailsOf, newHero } from "../../play/files/import-accounts/import.ts";
import { fingerprintOf, heroFacts } from "../../play/files/import-accounts/match.ts";
import { freeLogins, wishedLogin } from "../../play/files/logins.ts";
import { groupBy } from "../../play/files/pairing.ts";
import { standing } from "../../play/files/tally.ts";
import type { Realm } from "../../play/realm.ts";
import type { AccountRecord, HeroRecord } from "../../play/records.ts";
import { add, type Change, remove, update } from "../../play/store.ts";
import { LEVEL_EXPERIENCE, MAX_LEVEL } from "../../rpg/setup.ts";
import { type HeroLink, type Link, linkAccounts, linkHeroes } from "./links.ts";
import { fileToken, isNewToken } from "./passwords.ts";

/** The file as it is now, the records as they are now, and the links that say what both were when they last agreed. */
export interface Sides {
  entries: ReadAccount[];
  links: Link[];
  accounts: AccountRecord[];
  heroes: HeroRecord[];
  /** The heroes who are in the middle of a map. */
  away: ReadonlySet<string>;
  /** The heroes whose maps have ended since the file was last written. */
  returned: ReadonlySet<string>;
  /** A write was under way when the game was stopped, so the file may already have what it is owed. */
  interrupted: boolean;
  /** Whether the records are to take the file's order. */
  opening: boolean;
  newPassword(token: string | null): string | undefined;
}

type SettledHero = WantedHero & HeroLink & { returnedAt: number };
type Settled = WantedAccount<SettledHero> & { accountId: string; returnedAt: number };

export interface Agreement {
  accounts: Settled[];
  changes: Change[];
}

const isSame = (one: unknown, other: unknown): boolean => hashData(one) === hashData(other);

/** What was edited here goes to the file, unless someone has edited the same thing there. */
const merged = <Value>(base: Value, ours: Value, theirs: Value): Value => (isSame(base, theirs) ? ours : theirs);

const lastReturnedFirst = <Played extends { returnedAt: number }>(list: Played[]): Played[] =>
  list.sort((one, other) => other.returnedAt - one.returnedAt);

/** What was won here is added to what the file says, so that nobody's progress overwrites another's. */
function grown(theirs: FileHero, ours: HeroRecord, counted: number, interrupted: boolean): Partial<FileHero> {
  const gain = standing(ours) - counted;
  if (gain <= 0 || (interrupted && standing(ours) === standing(theirs))) return {};
  if (standing(theirs) === counted) return { level: ours.level, experience: ours.experience };
  const total = standing(theirs) + gain;
  return { level: Math.min(MAX_LEVEL, Math.floor(total / LEVEL_EXPERIENCE)), experience: total % LEVEL_EXPERIENCE };
}

/** Works out what the file and the records should both say. It touches neither. */
export function reconcile(realm: Pick<Realm, "now">, sides: Sides): Agreement {
  const { entries, links, interrupted, opening } = sides;
  const changes: Change[] = [];
  const heroesOf = groupBy(sides.heroes, ({ accountId }) => accountId);

  function revise(table: "account" | "hero", record: AccountRecord | HeroRecord, fields: object): void {
    if (!isSame(record, { ...record, ...fields })) changes.push(update(table, record, fields));
  }

  function linked(record: HeroRecord, facts: FileHero, was: ReadHero | undefined): SettledHero {
    return { ...heroFacts(facts), was, heroId: record.id, counted: standing(facts), returnedAt: 0 };
  }

  function settleHero(was: ReadHero, link: HeroLink, record: HeroRecord): SettledHero {
    const name = merged(link.name, record.name, was.name);
    // The open map goes on from the level that it began with, and the file hears of it at the end.
    if (sides.away.has(record.id)) return { ...linked(record, { ...was, name }, was), counted: link.counted };
    const hero = linked(record, { ...was, name, ...grown(was, record, link.counted, interrupted) }, was);
    const hasReturned = sides.returned.has(record.id) || standing(record) > link.counted;
    return { ...hero, returnedAt: hasReturned ? Math.max(1, record.playedAt) : 0 };
  }

  function settleHeroes(accountId: string, theirs: ReadHero[], known: HeroLink[]): SettledHero[] {
    const records = new Map(heroesOf.get(accountId)?.map((hero) => [hero.id, hero]));
    const knownIds = new Set(known.map(({ heroId }) => heroId));
    const made = [...records.values()]
      .filter(({ id }) => !knownIds.has(id))
      .sort((one, other) => one.createdAt - other.createdAt);
    const landed = interrupted ? made.map((record) => linked(record, record, undefined)) : [];
    const pairs = linkHeroes(theirs, [...known, ...landed]);
    const heroes = theirs.flatMap((was, index): SettledHero[] => {
      const link = pairs.get(was);
      const record = link && records.get(link.heroId);
      if (link && record) return [settleHero(was, link, record)];
      // Deleted here, and untouched there.
      if (link && isSame(heroFacts(link), heroFacts(was))) return [];
      const fresh = newHero(accountId, was, index);
      changes.push(add("hero", fresh));
      return [linked(fresh, was, was)];
    });
    const present = new Set(heroes.map(({ heroId }) => heroId));
    for (const record of made) if (!present.has(record.id)) heroes.push(linked(record, record, undefined));
    for (const id of knownIds) if (records.has(id) && !present.has(id)) changes.push(remove("hero", id));
    for (const [index, hero] of lastReturnedFirst(heroes).entries()) {
      const record = records.get(hero.heroId);
      const facts = sides.away.has(hero.heroId) ? { name: hero.name } : heroFacts(hero);
      if (record) revise("hero", record, { ...facts, ...(opening && { playedAt: 0, createdAt: index }) });
    }
    return heroes;
  }

  function settle(record: AccountRecord, was: ReadAccount | undefined, link: Link | undefined): Settled {
    const ours = { ...detailsOf(record), mapsCompleted: record.mapsCompleted };
    const theirs = was ?? { ...ours, email: ours.email || record.login, password: "", heroes: [] };
    const base = link ?? theirs;
    const isTold = !link || (interrupted && ours.mapsCompleted === theirs.mapsCompleted);
    const heroes = settleHeroes(record.id, theirs.heroes, link?.heroes ?? []);
    return {
      email: link ? merged(base.email, ours.email, theirs.email) : theirs.email,
      name: merged(base.name, ours.name, theirs.name),
      country: merged(base.country, ours.country, theirs.country),
      favoriteGames: merged(base.favoriteGames, ours.favoriteGames, theirs.favoriteGames),
      password: sides.newPassword(record.passwordHash) ?? theirs.password,
      mapsCompleted: Math.min(MAX_MAPS, theirs.mapsCompleted + (isTold ? 0 : ours.mapsCompleted - base.mapsCompleted)),
      heroes,
      was,
      accountId: record.id,
      returnedAt: heroes[0]?.returnedAt ?? 0,
    };
  }

  const records = new Map(sides.accounts.map((account) => [account.id, account]));
  const linkedIds = new Set(links.map(({ accountId }) => accountId));
  const made = sides.accounts.filter(({ id, passwordHash }) => !linkedIds.has(id) && isNewToken(passwordHash));
  const landed = (interrupted ? made : []).map(
    (record): Link => ({
      ...detailsOf(record),
      email: record.email || record.login,
      mapsCompleted: record.mapsCompleted,
      heroes: [],
      accountId: record.id,
    }),
  );
  const pairs = linkAccounts(entries, [...links, ...landed]);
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
  const newcomers = new Map(
    fresh.map((entry, index) => [
      entry,
      newAccount(realm as Realm, { ...detailsOf(entry), login: logins[index], role: "player" }),
    ]),
  );
  const accounts = kept.map((entry) => {
    const newcomer = newcomers.get(entry);
    const link = newcomer ? undefined : (pairs.get(entry) as Link);
    return settle(newcomer ?? (records.get(link?.accountId ?? "") as AccountRecord), entry, link);
  });
  for (const record of made.filter(({ id }) => !present.has(id))) {
    if (sides.newPassword(record.passwordHash) !== undefined) accounts.push(settle(record, undefined, undefined));
    // Its password went with the program that was stopped, so it is a guest again.
    else if (opening) revise("account", record, { role: "guest", passwordHash: null, terminalOnly: true });
  }
  for (const [index, account] of lastReturnedFirst(accounts).entries()) {
    const newcomer = account.was && newcomers.get(account.was);
    const order = (opening || newcomer) && { playedAt: 0, createdAt: index };
    const fields = {
      ...detailsOf(account),
      ...order,
      mapsCompleted: account.mapsCompleted,
      passwordHash: fileToken(account.accountId),
    };
    if (newcomer) changes.push(add("account", { ...newcomer, ...fields }));
    else revise("account", records.get(account.accountId) as AccountRecord, fields);
  }
  return { accounts, changes };
}

export function linksOf({ accounts }: Agreement): Link[] {
  return accounts.map((account) => ({
    ...detailsOf(account),
    accountId: account.accountId,
    mapsCompleted: account.mapsCompleted,
    heroes: account.heroes.map((hero) => ({ ...heroFacts(hero), heroId: hero.heroId, counted: hero.counted })),
  }));
}
