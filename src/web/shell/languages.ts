import { builtInWords } from "../../text/content-words.ts";
import { chooseLanguage } from "../../text/language.ts";
import { type Catalogue, createText, type Text } from "../../text/text.ts";

// Each folder of locales/ is a language. What only a terminal says is left out.
const FILES = import.meta.glob<Catalogue>(["../../../locales/*/*.json", "!**/{cli,terminal,plain,common}.json"], {
  import: "default",
});
const COMMON = import.meta.glob<Catalogue>("../../../locales/*/common.json", { import: "default", eager: true });

const languageOf = (path: string): string => path.split("/").at(-2) as string;
const common = new Map(Object.entries(COMMON).map(([path, catalogue]) => [languageOf(path), catalogue]));

/** Each language on offer, with its own name for itself. */
export const LANGUAGES = [...common].map(([lang, words]) => ({ lang, name: words["common.language"] ?? lang }));

async function readCatalogue(lang: string): Promise<Catalogue> {
  const files = Object.entries(FILES).filter(([path]) => languageOf(path) === lang);
  return Object.assign({}, common.get(lang), ...(await Promise.all(files.map(([, load]) => load()))));
}

const texts = new Map<string, Text>();

/** The texts of the chosen language, or of the browser's when none is chosen. */
export async function languageFor(chosen: string | null): Promise<Text> {
  const lang = chooseLanguage([chosen, ...navigator.languages], [...common.keys()]);
  const known = texts.get(lang);
  if (known) return known;
  const [english, own] = await Promise.all([readCatalogue("en"), readCatalogue(lang)]);
  const text = createText(lang, { ...builtInWords(), ...english, ...own });
  texts.set(lang, text);
  return text;
}
