import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { readCatalogue } from "../../src/cli/languages.ts";
import { packagePath } from "../../src/cli/package-root.ts";
import { builtInWords } from "../../src/text/content-words.ts";

/** A code kept for private use. */
export const PSEUDO = "qaa";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const LOOK_ALIKES = "åƀçđéƒğĥíĵķĺɱñöþǫŕšŧüṽŵẋýž";

// Lists and dates are Intl's to translate, and it knows no pseudo-language.
const FROM_INTL = "and Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec AM PM";

const disguise = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => {
    const alike = LOOK_ALIKES[LATIN.indexOf(letter.toLowerCase())]!;
    return letter < "a" ? alike.toUpperCase() : alike;
  });

function disguiseAll(elements: MessageFormatElement[]): MessageFormatElement[] {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = disguise(element.value);
    if ("options" in element) for (const { value } of Object.values(element.options)) disguiseAll(value);
  }
  return elements;
}

/** English with no plain letter left, so that any plain word on a screen came from outside the catalogue. */
export function pseudoCatalogue(): Record<string, string> {
  const messages = Object.entries(readCatalogue("en")).map(([key, message]) => [
    key,
    message.includes("{") ? printAST(disguiseAll(parse(message, { ignoreTag: true }))) : disguise(message),
  ]);
  return Object.fromEntries([
    ...messages,
    ...Object.entries(builtInWords()).map(([key, text]) => [key, disguise(text)]),
  ]);
}

/** The words of a screen that are in no catalogue, apart from `allowed` ones such as the names that a test typed. */
export function untranslated(screen: string, allowed: readonly string[] = []): string[] {
  const known = new Set([FROM_INTL, ...allowed].flatMap((text) => text.match(/[A-Za-z]{2,}/g) ?? []));
  return [...new Set(screen.match(/[A-Za-z]{2,}/g))].filter((word) => !known.has(word));
}

/** Copies `parts` of this package into `folder`, and adds the pseudo-language just as a translator would: by a folder. */
export function copyWithPseudo(folder: string, parts: readonly string[] = ["dist"]): void {
  for (const part of ["package.json", "locales", ...parts])
    cpSync(packagePath(part), join(folder, part), { recursive: true });
  symlinkSync(packagePath("node_modules"), join(folder, "node_modules"));
  mkdirSync(join(folder, "locales", PSEUDO));
  // The browser fetches the lessons' words from a file of their own.
  const lessons = JSON.parse(readFileSync(packagePath("locales/en/workshop.json"), "utf8"));
  for (const file of ["common.json", "workshop.json"]) {
    const words = Object.entries(pseudoCatalogue()).filter(([key]) => key in lessons === (file === "workshop.json"));
    writeFileSync(join(folder, "locales", PSEUDO, file), JSON.stringify(Object.fromEntries(words)));
  }
}
