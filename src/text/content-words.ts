import { rpgContent } from "../rpg/built-in.ts";
import { rpgWords } from "../rpg/words.ts";
import { wingsContent } from "../wings/built-in.ts";
import { wingsWords } from "../wings/words.ts";
import type { Catalogue } from "./text.ts";

/** The English names and stories, which stand in the content itself just as they do in a pack. */
export function builtInWords(): Catalogue {
  return Object.assign(rpgWords(rpgContent), wingsWords(wingsContent));
}
