import type { FileAccount, FileHero, ReadAccount, ReadHero } from "../../formats/accounts/read.ts";
import { fingerprintOf, pairHeroes } from "../../play/files/import-accounts/match.ts";
import { pairUp } from "../../play/files/pairing.ts";

/** `counted` is how much of the record's total experience has been written to the file. */
export type HeroLink = FileHero & { heroId: string; counted: number };

/** Which record an entry of the file is, and what the entry said when it was last seen. Never its password. */
export type Link = Omit<FileAccount<HeroLink>, "password"> & { accountId: string };

type ListedAccount = Omit<FileAccount, "password">;

const heroNames = ({ heroes }: ListedAccount): string[] => heroes.map((hero) => `${hero.class} ${hero.name}`).sort();

/** The file has no ids, and other programs reorder and edit it, so each entry goes with the link most like it. */
export function linkAccounts(entries: readonly ReadAccount[], links: readonly Link[]): Map<ReadAccount, Link> {
  // An empty value must match nothing, not even another empty one.
  const given = (value: { length: number }): unknown => (value.length > 0 ? value : Math.random());
  return pairUp<ListedAccount, ReadAccount, Link>(entries, links, [
    fingerprintOf,
    (entry) => [entry.email, entry.name, heroNames(entry)],
    (entry) => [entry.email, entry.name],
    (entry) => [entry.email, given(heroNames(entry))],
    (entry) => [entry.name, given(heroNames(entry))],
  ]);
}

export function linkHeroes(heroes: readonly ReadHero[], links: readonly HeroLink[]): Map<ReadHero, HeroLink> {
  const pairs = pairHeroes(heroes, links);
  const taken = new Set(pairs.values());
  const renamed = pairUp<FileHero, ReadHero, HeroLink>(
    heroes.filter((hero) => !pairs.has(hero)),
    links.filter((link) => !taken.has(link)),
    [(hero) => [hero.class, hero.level, hero.experience]],
  );
  return new Map([...pairs, ...renamed]);
}
