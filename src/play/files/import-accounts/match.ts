import type { FileAccount, FileHero } from "../../../formats/accounts/read.ts";
import { hashData } from "../../../kernel/hash.ts";
import { loginKeyOf } from "../../service/accounts/details.ts";
import type { AccountRecord } from "../../service/records.ts";
import { groupBy, pairUp } from "../pairing.ts";
import type { OriginRecord } from "../records.ts";
import { totalExperience } from "../tally.ts";

export interface Known {
  account: AccountRecord;
  origin: OriginRecord | undefined;
}

/** The stored account that a file's entry matches, or why there is none. */
export type Match = Known | "new" | "other-password" | "ambiguous";

/** Each candidate costs one slow password check. */
const MOST_CANDIDATES = 8;

export const heroFacts = ({ name, class: heroClass, level, experience }: FileHero): FileHero => ({
  name,
  class: heroClass,
  level,
  experience,
});

/** The password is left out, since this hash is a fast one. */
export function fingerprintOf({
  email,
  name,
  country,
  favoriteGames,
  mapsCompleted,
  heroes,
}: Omit<FileAccount, "password">): string {
  return hashData([email, name, country, favoriteGames, mapsCompleted, heroes.map(heroFacts)]);
}

const keyOf = ({ email, name }: { email: string; name: string }): string =>
  email ? `@${loginKeyOf(email)}` : `#${loginKeyOf(name)}`;

const isNamed = ({ account, origin }: Known, name: string): boolean =>
  [account.name, origin?.name].some((each) => each !== undefined && loginKeyOf(each) === loginKeyOf(name));

/** Entries that have not changed since they were imported, which match without a password check. */
export function unchanged<Entry extends FileAccount>(entries: readonly Entry[], known: Known[]): Map<Entry, Known> {
  const fresh = entries.map((entry) => ({ entry, fingerprint: fingerprintOf(entry) }));
  const imported = known.flatMap((each) => (each.origin ? { each, fingerprint: each.origin.fingerprint } : []));
  const pairs = pairUp(fresh, imported, [({ fingerprint }: { fingerprint: string }) => fingerprint]);
  return new Map([...pairs].map(([{ entry }, { each }]) => [entry, each]));
}

/** Finds an entry among accounts of the same e-mail, now or when imported, by its password and then by its name. */
export function matcher(
  known: Known[],
  passwordMatches: (password: string, hash: string | null) => Promise<boolean>,
): (entry: FileAccount) => Promise<Match> {
  const listings = known.flatMap((each) =>
    [...new Set([keyOf(each.account), keyOf(each.origin ?? each.account)])].map((key) => ({ key, each })),
  );
  const byKey = groupBy(listings, ({ key }) => key);
  return async (entry) => {
    const all = byKey.get(keyOf(entry))?.map(({ each }) => each) ?? [];
    const named = all.filter((each) => isNamed(each, entry.name));
    const candidates = all.length > MOST_CANDIDATES ? named : all;
    if (candidates.length > MOST_CANDIDATES) return "ambiguous";
    const verified: Known[] = [];
    for (const each of candidates) {
      for (const hash of new Set([each.account.passwordHash, (each.origin ?? each.account).passwordHash])) {
        if (!verified.includes(each) && (await passwordMatches(entry.password, hash))) verified.push(each);
      }
    }
    const [match, second] = verified.length > 1 ? verified.filter((each) => named.includes(each)) : verified;
    if (verified.length === 0) return named.length > 0 ? "other-password" : "new";
    return match && !second ? match : "ambiguous";
  };
}

/** Heroes match by name and class. Namesakes who have both progressed pair up by level, since files reorder them. */
export function pairHeroes<Left extends FileHero, Right extends FileHero>(
  lefts: readonly Left[],
  rights: readonly Right[],
): Map<Left, Right> {
  const ranked = <Hero extends FileHero>(heroes: readonly Hero[]): Hero[] =>
    heroes.toSorted((one, other) => totalExperience(other) - totalExperience(one));
  return pairUp(ranked(lefts), ranked(rights), [heroFacts, (hero: FileHero) => [loginKeyOf(hero.name), hero.class]]);
}
