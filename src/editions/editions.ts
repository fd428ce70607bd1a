import { rpgContent } from "../rpg/built-in.ts";
import type { RpgContent } from "../rpg/content.ts";
import { wingsContent } from "../wings/built-in.ts";
import type { WingsContent } from "../wings/content.ts";
import type { EditionWords } from "./words.ts";

/** The content of both games as one release had it. A game stays in the edition that it began in. */
export interface Edition {
  /** Also the `rulesVersion` of both games. */
  number: number;
  rpg: RpgContent;
  wings: WingsContent;
  /** What this edition says differently from the newest. Laid over the catalogue, under a pack's words. */
  words: EditionWords | null;
}

export interface Editions {
  /** What new games take. */
  newest: Edition;
  /** Gives the same object each time. Rejects with `UnknownEdition`. */
  load(number: number): Promise<Edition>;
}

/** The edition of whatever was stored with none. */
export const FIRST_EDITION = 1;
export const NEWEST_EDITION = 2;

/** Something names an edition that this program lacks: a later program's, unless the number is nonsense. */
export class UnknownEdition extends Error {
  readonly edition: number;
  readonly newest: number;

  constructor(edition: number, newest: number) {
    super(`There is no edition ${edition} here: the newest is edition ${newest}`);
    this.edition = edition;
    this.newest = newest;
  }
}

/** Each is imported only when something asks for it. */
const EARLIER: Record<number, () => Promise<{ edition: Edition }>> = { 1: () => import("./edition-1.ts") };

const newest: Edition = { number: NEWEST_EDITION, rpg: rpgContent, wings: wingsContent, words: null };

export async function loadEdition(number: number): Promise<Edition> {
  if (number === NEWEST_EDITION) return newest;
  if (!Object.hasOwn(EARLIER, number)) throw new UnknownEdition(number, NEWEST_EDITION);
  return (await (EARLIER[number] as () => Promise<{ edition: Edition }>)()).edition;
}

export const builtInEditions: Editions = { newest, load: loadEdition };
