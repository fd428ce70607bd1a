import { readdirSync, readFileSync } from "node:fs";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, it } from "vitest";
import { offeredLanguages, readCatalogue } from "../../src/cli/languages.ts";
import { builtInWords } from "../../src/text/content-words.ts";

const english = readCatalogue("en");
const content = builtInWords();

function* walk(elements: MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element;
    if ("options" in element) for (const { value } of Object.values(element.options)) yield* walk(value);
  }
}

const partsOf = (message: string) => [...walk(parse(message, { ignoreTag: true }))];

/** Each placeholder with its kind. A language may count with a plural where another just prints the number. */
function placeholders(message: string): string[] {
  const named = partsOf(message).flatMap((part) => {
    if (part.type === TYPE.number || part.type === TYPE.plural) return [`${part.value}: number`];
    if (part.type === TYPE.select) return [`${part.value}: ${Object.keys(part.options).sort()}`];
    return part.type === TYPE.argument ? [`${part.value}: text`] : [];
  });
  return [...new Set(named)].sort();
}

it("holds no message that the game never says", { tags: "slow" }, () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) => /\.tsx?$/.test(file));
  const paths = [...files.map((file) => `src/${file}`), "scripts/old-browsers.ts"];
  const source = paths.map((path) => readFileSync(path, "utf8")).join("\n");
  // A key may be put together, as in `rpg.refusal.${type}`. Each piece must then be a word of the source or content.
  const patterns = [...source.matchAll(/`([a-z]+\.[\w.-]*(?:\$\{[^}`]+\}[\w.-]*)+)`/g)].map(
    ([, template]) => new RegExp(`^${template!.replaceAll(".", "\\.").replace(/\$\{[^}]+\}/g, "([\\w.-]+)")}$`),
  );
  const words = new Set(`${source} ${Object.keys(content)}`.split(/[^\w]+/));
  const isBuilt = (key: string) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .join(".")
        .split(/[.-]/)
        .every((word) => words.has(word) || /\d$/.test(word)),
    );
  expect(Object.keys(english).filter((key) => !source.includes(`"${key}"`) && !isBuilt(key))).toEqual([]);
});

it.each(offeredLanguages())("gives each key of %s once", (lang) => {
  const keys = readdirSync(`locales/${lang}`).flatMap(
    (file) => readFileSync(`locales/${lang}/${file}`, "utf8").match(/^ {2}"[^"]+":/gm) ?? [],
  );
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

it("writes every English message in valid ICU, apart from the content's keys", () => {
  for (const [key, message] of Object.entries(english)) {
    expect(() => partsOf(message), key).not.toThrow();
    expect(content[key], key).toBeUndefined();
  }
});

describe.each(offeredLanguages().filter((lang) => lang !== "en"))("the %s catalogue", (lang) => {
  const catalogue = readCatalogue(lang);
  const messages = Object.entries(catalogue).filter(([key]) => key in english);

  it("has every message and every text of the content, and no other", () => {
    const wanted = { ...content, ...english };
    expect(Object.keys(wanted).filter((key) => wanted[key] && !catalogue[key])).toEqual([]);
    expect(Object.keys(catalogue).filter((key) => !(key in wanted))).toEqual([]);
  });

  it("has the placeholders of the English", () => {
    const differs = ([key, message]: [string, string]) =>
      `${placeholders(message)}` !== `${placeholders(english[key]!)}`;
    expect(messages.filter(differs)).toEqual([]);
  });

  it("has every plural form that the language needs beyond one and other", () => {
    const { pluralCategories } = new Intl.PluralRules(lang).resolvedOptions();
    const lacks = (part: MessageFormatElement) =>
      part.type === TYPE.plural && pluralCategories.some((form) => form !== "one" && !(form in part.options));
    expect(messages.filter(([, message]) => partsOf(message).some(lacks))).toEqual([]);
  });

  it("writes ș and ț with a comma below, and leaves no sentence in English", () => {
    expect(Object.entries(catalogue).filter(([, text]) => /[şţŞŢ]/.test(text))).toEqual([]);
    const isSentence = (text: string) => /[a-z]{3,} [a-z]{3,} [a-z]{3,}/.test(text.replace(/\{.*\}/, ""));
    const copied = ([key, text]: [string, string]) => isSentence(text) && text === (english[key] ?? content[key]);
    expect(Object.entries(catalogue).filter(copied)).toEqual([]);
  });
});
