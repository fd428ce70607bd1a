import type { FileAccount, FileHero, ReadAccount } from "../../../formats/accounts/read.ts";
import { Findings } from "../../../formats/findings.ts";
import type { Reading } from "../../../formats/problem.ts";
import { newAccount } from "../../service/accounts/account.ts";
import type { Backend } from "../../service/backend.ts";
import { newId } from "../../service/ids.ts";
import { LIMITS } from "../../service/limits.ts";
import type { AccountRecord, HeroRecord } from "../../service/records.ts";
import { Refused } from "../../service/refused.ts";
import { add, type Change, retrying, update } from "../../service/store.ts";
import type { ImportCounts } from "../api.ts";
import { freeLogins, wishedLogin } from "../logins.ts";
import type { FileValues } from "../open-file.ts";
import { groupBy } from "../pairing.ts";
import type { OriginRecord } from "../records.ts";
import { count, type OnProgress, totalExperience } from "../tally.ts";
import { fingerprintOf, heroFacts, type Known, type Match, matcher, pairHeroes, unchanged } from "./match.ts";

/** As many as Node hashes at once. */
const CONCURRENT_HASHES = 4;

export function newHero(accountId: string, hero: FileHero, createdAt: number): HeroRecord {
  return {
    ...heroFacts(hero),
    id: newId(),
    revision: 1,
    accountId,
    hidden: false,
    campaign: null,
    createdAt,
    playedAt: 0,
  };
}

export function detailsOf({
  email,
  name,
  country,
  favoriteGames,
}: Omit<FileAccount, "password" | "heroes">): Pick<AccountRecord, "email" | "name" | "country" | "favoriteGames"> {
  return { email, name, country, favoriteGames };
}

/** Adds the heroes that an account lacks, and raises those who are further along in the file. */
function heroChanges(
  { account, origin }: Known,
  stored: HeroRecord[],
  entry: FileAccount,
  tally: ImportCounts,
): { changes: Change[]; heroes: OriginRecord["heroes"] } {
  const imported = new Map(origin?.heroes.map((hero) => [hero.heroId, hero]));
  const asImported = stored.map((record) => ({ ...heroFacts(imported.get(record.id) ?? record), record }));
  const pairs = pairHeroes(entry.heroes, asImported);
  const taken = new Set([...pairs.values()].map(({ record }) => record));
  const renamed = pairHeroes(
    entry.heroes.filter((hero) => !pairs.has(hero)),
    stored.filter((record) => !taken.has(record)),
  );
  const changes: Change[] = [];
  const first = Math.max(account.createdAt, ...stored.map(({ createdAt }) => createdAt + 1));
  const heroes = entry.heroes.map((hero, index) => {
    const known = pairs.get(hero)?.record ?? renamed.get(hero);
    const record = known ?? newHero(account.id, hero, first + index);
    const isAhead = totalExperience(hero) > totalExperience(record);
    if (!known) changes.push(add("hero", record));
    if (isAhead) changes.push(update("hero", record, { level: hero.level, experience: hero.experience }));
    count(tally, "heroes", !known ? "added" : isAhead ? "updated" : "kept");
    return { ...heroFacts(hero), heroId: record.id };
  });
  if (stored.length + entry.heroes.length - pairs.size - renamed.size > LIMITS.heroes) {
    throw new Refused("invalid", "play.hero.many", { most: LIMITS.heroes });
  }
  return { changes, heroes };
}

function accountChanges(
  known: Known,
  isNew: boolean,
  stored: HeroRecord[],
  entry: FileAccount,
  tally: ImportCounts,
): Change[] {
  const { account, origin } = known;
  const { changes, heroes } = heroChanges(known, stored, entry, tally);
  const isChanged = changes.length > 0 || entry.mapsCompleted > account.mapsCompleted;
  const mapsCompleted = Math.max(account.mapsCompleted, entry.mapsCompleted);
  count(tally, "accounts", isNew ? "added" : isChanged ? "updated" : "kept");
  if (isNew) changes.unshift(add("account", { ...account, mapsCompleted }));
  else if (isChanged) changes.push(update("account", account, { mapsCompleted }));
  const seen = { fingerprint: fingerprintOf(entry), email: entry.email, name: entry.name, heroes };
  if (!origin) {
    changes.push(add("origin", { ...seen, id: account.id, accountId: account.id, passwordHash: account.passwordHash }));
  } else if (isChanged || origin.fingerprint !== seen.fingerprint) changes.push(update("origin", origin, seen));
  return changes;
}

async function forEachConcurrently<Item>(
  items: Item[],
  work: (item: Item) => Promise<void>,
  onProgress: OnProgress,
): Promise<void> {
  const queue = items.values();
  let done = 0;
  const worker = async (): Promise<void> => {
    for (const item of queue) {
      await work(item);
      onProgress(++done, items.length);
    }
  };
  await Promise.all(Array.from({ length: CONCURRENT_HASHES }, worker));
}

/** Imports every account of the file, or none. All the slow hashing is done before the one transaction. */
export function importAccounts(
  backend: Backend,
  file: FileValues["accounts"],
  onProgress: OnProgress,
): Promise<Reading<ImportCounts>> {
  const { store, hasher } = backend;
  // Kept across retries, since hashing is slow.
  const hashes = new Map<ReadAccount, string>();
  const verified = new Map<string, boolean>();

  async function passwordMatches(password: string, hash: string | null): Promise<boolean> {
    if (hash === null || password === "") return hash === null && password === "";
    const key = `${hash} ${password}`;
    verified.set(key, verified.get(key) ?? (await hasher.verify(password, hash)));
    return verified.get(key) === true;
  }

  async function matchAll(known: Known[], findings: Findings): Promise<Map<ReadAccount, Match>> {
    const matches = new Map<ReadAccount, Match>(unchanged(file.accounts, known));
    const claimed = new Set(matches.values());
    const find = matcher(
      known.filter((each) => !claimed.has(each)),
      passwordMatches,
    );
    const matchEntry = async (entry: ReadAccount): Promise<void> => {
      const found = await find(entry);
      const match = claimed.has(found) ? "ambiguous" : found;
      matches.set(entry, match);
      if (typeof match === "object") claimed.add(match);
      else if (match !== "new") findings.fail(entry.node.start, `files.import.${match}`, { login: wishedLogin(entry) });
      else if (entry.password !== "" && !hashes.has(entry) && !findings.failed) {
        hashes.set(entry, await hasher.hash(entry.password));
      }
    };
    await forEachConcurrently(
      file.accounts.filter((entry) => !matches.has(entry)),
      matchEntry,
      onProgress,
    );
    return matches;
  }

  return retrying(async () => {
    const findings = new Findings(file.source.text);
    const accounts = (await store.find("account")).sort((one, other) => one.createdAt - other.createdAt);
    const origins = new Map((await store.find("origin")).map((origin) => [origin.accountId, origin]));
    const players = accounts.filter(({ role }) => role !== "guest");
    const matches = await matchAll(
      players.map((account) => ({ account, origin: origins.get(account.id) })),
      findings,
    );
    if (findings.failed) return findings.reading<ImportCounts>(null);

    const heroes = groupBy(
      (await store.find("hero")).sort((one, other) => one.createdAt - other.createdAt),
      (hero) => hero.accountId,
    );
    const fresh = file.accounts.filter((entry) => matches.get(entry) === "new");
    const logins = freeLogins(
      fresh.map(wishedLogin),
      accounts.map(({ loginKey }) => loginKey),
    );
    const first = Math.max(backend.now(), (accounts.at(-1)?.createdAt ?? 0) + 1);
    for (const [index, entry] of fresh.entries()) {
      const login = logins[index] as string;
      if (login !== entry.email) findings.warn(entry.node.start, "files.import.login", { login });
      const secret = { passwordHash: hashes.get(entry) ?? null, terminalOnly: entry.password === "" };
      const fields = { ...detailsOf(entry), ...secret, login, createdAt: first + index, playedAt: 0 };
      matches.set(entry, { account: newAccount(backend, { ...fields, role: "player" }), origin: undefined });
    }
    const tally: ImportCounts = {};
    const added = new Set(fresh);
    const changes = file.accounts.flatMap((entry) => {
      const known = matches.get(entry) as Known;
      return accountChanges(known, added.has(entry), heroes.get(known.account.id) ?? [], entry, tally);
    });
    await store.commit(changes);
    return findings.reading(tally);
  });
}
