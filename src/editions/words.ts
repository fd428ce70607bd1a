import type { RpgContent } from "../rpg/content.ts";
import { rpgWords } from "../rpg/words.ts";
import type { WingsContent } from "../wings/content.ts";
import { wingsWords } from "../wings/words.ts";

/** Texts by language and key, in the form that a pack gives them. */
export type EditionWords = Readonly<Record<string, Readonly<Record<string, string>>>>;

type Content = { rpg: RpgContent; wings: WingsContent };

const englishOf = ({ rpg, wings }: Content): Record<string, string> => ({ ...rpgWords(rpg), ...wingsWords(wings) });

/** The English that `earlier` has and `newest` has changed or lost, with the given translations of it. */
export function wordsThatDiffer(earlier: Content, newest: Content, translated: EditionWords = {}): EditionWords | null {
  const now = englishOf(newest);
  const differing = Object.entries(englishOf(earlier)).filter(([key, text]) => now[key] !== text);
  return differing.length > 0 ? { ...translated, en: Object.fromEntries(differing) } : null;
}
