import type { Text } from "../text.ts";

/** How a line is coloured. The words say the same without it. */
export type Tone = "plain" | "good" | "bad" | "story" | "notable" | "quiet";

export interface Line {
  text: string;
  tone: Tone;
}

/** What fills a panel or a page. */
export interface Passage {
  title: string;
  lines: Line[];
}

export const line = (text: string, tone: Tone = "plain"): Line => ({ text, tone });

/** Short phrases in a row, with no "and". */
export function phrases(text: Text, items: readonly string[]): string {
  return items.length === 0 ? "" : items.reduceRight((rest, first) => text.say("rpg.comma", { first, rest }));
}

/** For a phrase that opens a line. */
export function capitalised(text: Text, phrase: string): string {
  return phrase.replace(/^\p{Ll}/u, (letter) => letter.toLocaleUpperCase(text.lang));
}

/** "Name: about", for any entry of the content, such as "relic.lantern". */
export function described(text: Text, key: string): string {
  const [name, about] = [text.content(`${key}.name`), text.content(`${key}.about`)];
  // A pack may leave the description out.
  return about ? text.say("rpg.named", { name, about }) : name;
}
