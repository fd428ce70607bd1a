import { Refused } from "../../play/service/refused.ts";
import type { RpgContent } from "../../rpg/content.ts";
import { type Catalogue, type Text, textOf } from "../../text/catalogue.ts";
import { chooseLanguage } from "../../text/language.ts";

// Each folder of locales/ is a language. What only a terminal says is left out, and the Workshop loads its own.
const FILES = import.meta.glob<Catalogue>(
  ["../../../locales/*/*.json", "!**/{cli,terminal,plain,workshop,common}.json"],
  {
    import: "default",
  },
);
const COMMON = import.meta.glob<Catalogue>("../../../locales/*/common.json", { import: "default", eager: true });

const languageOf = (path: string): string => path.split("/").at(-2) as string;
const common = new Map(Object.entries(COMMON).map(([path, catalogue]) => [languageOf(path), catalogue]));

/** Each language on offer, with its own name for itself. */
export const LANGUAGES = [...common].map(([lang, words]) => ({ lang, name: words["common.language"] ?? lang }));

/** Texts that the title never shows. They come with the content, so a first visit does not wait for them. */
const PAST_TITLE = /\/(content\b.*|bots|builds|ghost|kit|world)\.json$/;

async function readCatalogue(lang: string, withContent: boolean): Promise<Catalogue> {
  const files = Object.entries(FILES).filter(
    ([path]) => languageOf(path) === lang && (withContent || !PAST_TITLE.test(path)),
  );
  return Object.assign({}, common.get(lang), ...(await Promise.all(files.map(([, load]) => load()))));
}

/** For the title of a first visit, which names nothing of the game's content and so need not wait for it.
 * Its figures still look for a class or a land of their own, and find none. */
const NO_CONTENT = { classes: [], lands: [] } as Partial<RpgContent> as RpgContent;
export const hasContent = (text: Text): boolean => text.rpg !== NO_CONTENT;

/** `extra` holds texts that a page has loaded for itself. */
export async function readText(lang: string, withContent: boolean, extra: Catalogue = {}): Promise<Text> {
  if (!withContent) return textOf(lang, await readCatalogue(lang, false), NO_CONTENT);
  const [{ createText }, { builtInWords }, english, own] = await Promise.all([
    import("../../text/text.ts"),
    import("../../text/content-words.ts"),
    readCatalogue("en", true),
    readCatalogue(lang, true),
  ]);
  return createText(lang, { ...builtInWords(), ...english, ...own, ...extra });
}

const texts = new Map<string, Text>();

/** The texts of the chosen language, or of the browser's when none is chosen. */
export async function languageFor(chosen: string | null, withContent: boolean): Promise<Text> {
  const lang = chooseLanguage([chosen, ...navigator.languages], [...common.keys()]);
  const known = texts.get(lang);
  if (known && (hasContent(known) || !withContent)) return known;
  const text = await readText(lang, withContent).catch(() => {
    throw new Refused("unavailable", "desk.language.offline");
  });
  if (withContent || !texts.has(lang)) texts.set(lang, text);
  return text;
}
