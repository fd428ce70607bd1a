import type { IntlMessageFormat } from "intl-messageformat";
import type { RpgContent } from "../rpg/content.ts";
import { formatsFor } from "./formats.ts";
import type { MessageKey } from "./keys.ts";
import { printable } from "./printable.ts";

export type Values = Readonly<Record<string, string | number>>;

/** Texts by key: ICU messages for the interface, plain texts for content. */
export type Catalogue = Readonly<Record<string, string>>;

/** The texts that a pack or a stories file brings, by language. "en" serves wherever another is missing. */
export type Words = Readonly<Record<string, Catalogue>>;

/** Everything that a player reads, in one language. */
export interface Text {
  readonly lang: string;
  say(key: MessageKey, values?: Values): string;
  /** A text of the content, such as "enemy.bog-imp.name". It is never read as ICU. */
  content(key: string): string;
  number(value: number): string;
  list(items: readonly string[]): string;
  /** A day and time, from milliseconds since 1970. */
  date(time: number): string;
  /** The same language, with a game's own words laid over the built-in ones. */
  withWords(words: Words | null): Text;
  /** The content of the game in hand, for whatever a screen shows beside words. The newest edition's by default. */
  readonly rpg: RpgContent;
  /** The same language, for a game with content of its own. `null` changes nothing. */
  withContent(content: RpgContent | null): Text;
}

const lookUp = (catalogue: Catalogue | undefined, key: string): string | undefined =>
  catalogue && Object.hasOwn(catalogue, key) ? catalogue[key] : undefined;

/** `catalogue` holds the language's texts laid over the English ones. */
export function textOf(lang: string, catalogue: Catalogue, newest: RpgContent): Text {
  const formats = new Map<string, IntlMessageFormat>();
  const { message: compile, number, list, date } = formatsFor(lang, [...(catalogue["common.digits"] ?? "")]);

  function say(key: MessageKey, values: Values = {}): string {
    const message = lookUp(catalogue, key) ?? key;
    if (!message.includes("{")) return message;
    let format = formats.get(key);
    if (!format) {
      format = compile(message);
      formats.set(key, format);
    }
    const safe: Record<string, string | number> = {};
    for (const [name, value] of Object.entries(values)) {
      safe[name] = typeof value === "string" ? printable(value) : value;
    }
    return String(format.format(safe));
  }

  function textFor(words: Words | null, rpg: RpgContent): Text {
    return {
      lang,
      say,
      rpg,
      withWords: (others) => textFor(others, rpg),
      withContent: (content) => textFor(words, content ?? rpg),
      content: (key) =>
        printable(lookUp(words?.[lang], key) ?? lookUp(words?.en, key) ?? lookUp(catalogue, key) ?? key),
      number,
      list,
      date,
    };
  }

  return textFor(null, newest);
}
