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

export function readCatalogue(lang: string): Catalogue {
  const files = readdirSync(packagePath("locales", lang)).filter((file) => file.endsWith(".json"));
  return Object.assign(
    {},
    ...files.map((file) => JSON.parse(readFileSync(packagePath("locales", lang, file), "utf8"))),
  );
}

export function loadText(lang: string): Text {
  return createText(lang, { ...builtInWords(), ...readCatalogue("en"), ...(lang === "en" ? {} : readCatalogue(lang)) });
}
