import { readdirSync, readFileSync } from "node:fs";
import { builtInWords } from "../text/content-words.ts";
import { type Catalogue, createText, type Text } from "../text/text.ts";
import { packagePath } from "./package-root.ts";

/** Each folder of locales/ is a language, so adding one takes no code. */
export function offeredLanguages(): string[] {
  return readdirSync(packagePath("locales"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
}

function cataloguesOf(lang: string): Catalogue[] {
  const folder = packagePath("locales", lang);
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return files.map((file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8")));
}

export const readCatalogue = (lang: string): Catalogue => Object.assign({}, ...cataloguesOf(lang));

export function loadText(lang: string): Text {
  // Into one object, since each copy of some thousands of keys adds a millisecond to every start.
  return createText(lang, Object.assign(builtInWords(), ...[...new Set(["en", lang])].flatMap(cataloguesOf)));
}
