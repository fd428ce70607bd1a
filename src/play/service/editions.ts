import { builtInEditions, type Edition, type Editions, FIRST_EDITION } from "../../editions/editions.ts";
import type { Backend } from "./backend.ts";
import { Refused } from "./refused.ts";
import type { InEdition } from "./stored.ts";

export const editionOf = ({ edition = FIRST_EDITION }: InEdition): number => edition;

export const editionsOf = ({ editions = builtInEditions }: Pick<Backend, "editions">): Editions => editions;

export const newestEdition = (backend: Backend): number => editionsOf(backend).newest.number;

/** Refuses, by its number, an edition that only a later program has. */
export function checkEdition(backend: Backend, edition: number): void {
  const newest = newestEdition(backend);
  if (edition > newest) throw new Refused("conflict", "editions.newer.game", { edition, newest });
}

/** The numbers of all editions, newest first. */
export const editionNumbers = ({ newest }: Editions): number[] =>
  Array.from({ length: newest.number }, (_, older) => newest.number - older);

/** Newest first. For a backup, which may hold records of any. */
export const loadEveryEdition = (editions: Editions = builtInEditions): Promise<Edition[]> =>
  Promise.all(editionNumbers(editions).map((number) => editions.load(number)));

/** The record's own among those loaded. */
export const editionFor = (record: InEdition, loaded: readonly Edition[]): Edition | undefined =>
  loaded.find(({ number }) => number === editionOf(record));
