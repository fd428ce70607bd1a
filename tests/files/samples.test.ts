import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { codes, meaning, open, places, STARTER, said, sample, samplePath } from "./support.ts";

const heroesOf = ({ value }) => value.accounts.flatMap(({ heroes }) => heroes);

describe("the sample files", () => {
  it.each([
    ["original", 3, 8, []],
    ["resaved", 3, 8, []],
    ["bare-array", 3, 10, ["files.accounts.level-zero"]],
    ["mixed-types", 4, 8, []],
    ["same-email", 3, 8, ["files.accounts.same-email"]],
  ])("accounts/%s.json has %i accounts and %i heroes", async (name, accounts, heroes, warnings) => {
    const opened = await open(sample(`accounts/${name}.json`));
    expect([opened.kind, opened.value.accounts.length, heroesOf(opened).length]).toEqual([
      "accounts",
      accounts,
      heroes,
    ]);
    expect(codes(opened.warnings)).toEqual(warnings);
  });

  it("reads values whatever their type, and leaves 160 experience as it is", async () => {
    const opened = await open(sample("accounts/mixed-types.json"));
    expect(opened.value.accounts[1].password).toBe("123456");
    expect(heroesOf(opened)[0]).toMatchObject({ name: "Bram Oakhand", class: "warrior", level: 1, experience: 160 });
    expect(meaning(await open(sample("accounts/resaved.json")))).toEqual(
      meaning(await open(sample("accounts/original.json"))),
    );
  });

  it("places the end of a file that was cut short", async () => {
    const { kind, value, errors } = await open(sample("accounts/cut-short.json"));
    expect([kind, value, places(errors)]).toEqual(["accounts", null, ["51:24 files.json.cut-short"]]);
  });

  it.each([
    ["original", [3, 2, 1, 1], []],
    ["bare-array-no-shop", [3, 2, 0, 1], ["files.stories.none"]],
  ])("stories/%s.json", async (name, counts, warnings) => {
    const opened = await open(sample(`stories/${name}.json`));
    expect(Object.values<string[]>(opened.value).map((told) => told.length)).toEqual(counts);
    expect(codes(opened.warnings)).toEqual(warnings);
  });

  it.each([
    ["garden", 2, 2, 0],
    ["numbered-crlf", 2, 2, 0],
    ["ragged", 2, 2, 1],
    ["no-eagles", 0, 0, 0],
    ["tunnel", 2, 2, 0],
  ])("mazes/%s.lay", async (name, powerUps, eagles, warnings) => {
    const opened = await open(sample(`mazes/${name}.lay`));
    expect(opened).toMatchObject({ kind: "maze", value: { width: 15, height: 7, seeds: 42, powerUps, eagles } });
    expect(opened.warnings).toHaveLength(warnings);
  });

  it("explains the two broken mazes", async () => {
    expect(said((await open(sample("mazes/walled-in-seed.lay"))).errors)).toContain("row 2, column 8");
    expect(said((await open(sample("mazes/no-start.lay"))).errors)).toContain("no P");
  });
});

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const ANY_FILE = {
  "a byte order mark": (text) => `\ufeff${text}`,
  "UTF-16 LE": (text) => utf16(`\ufeff${text}`),
  "UTF-16 BE": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16 with no mark": utf16,
  CRLF: (text) => text.replace(/\r?\n/g, "\r\n"),
  CR: (text) => text.replace(/\r?\n/g, "\r"),
  "blank lines around it": (text) => `\n\n${text}\n\n\n`,
};

const rewritten = (change) => (text) => JSON.stringify(JSON.parse(text, change), null, "\t");
const rekeyed = (rename) =>
  rewritten((key, value) =>
    value?.constructor === Object && key !== "ro"
      ? Object.fromEntries(Object.entries(value).map(([name, part]) => [rename(name), part]))
      : value,
  );
const pretty = rewritten(undefined);
const JSON_FILE = {
  "keys in capitals": rekeyed((key) => key.toUpperCase()),
  "spaces in keys": rekeyed((key) => ` ${key.replace("_", " ")} `),
  "keys in camel case": rekeyed((key) => key.replace(/_(.)/, (_, letter) => letter.toUpperCase())),
  "words in another case": rewritten((key, value) =>
    ["profession", "type", "kind", "on"].includes(key) ? ` ${value.toUpperCase()} ` : value,
  ),
  "numbers as texts": rewritten((_, value) => (typeof value === "number" ? String(value) : value)),
  "texts as numbers": rewritten((_, value) =>
    /^[1-9]\d*$/.test(value) && typeof value === "string" ? Number(value) : value,
  ),
  comments: (text) => `// mine\n${pretty(text).replace(/,\n/g, ", // note\n/* more */")}\n/* end */`,
  "a Markdown fence": (text) => `\`\`\`json\n${text}\n\`\`\`\n`,
  "trailing commas": (text) => pretty(text).replace(/([^[{])(\n\t*[\]}])/g, "$1,$2"),
  "indentation from a web page": (text) => pretty(text).replace(/\t/g, "\u00a0"),
  "escaped letters": (text) =>
    text.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
};

describe("an ordinary re-saving", () => {
  const files = ["accounts", "stories", "mazes"]
    .flatMap((folder) => readdirSync(samplePath(folder)).map((name) => `${folder}/${name}`))
    .filter((name) => !/cut-short|no-start|walled/.test(name))
    .map((name) => [name, sample(name).replace("\ufeff", "")]);
  it.each([...files, ["pack.json", STARTER], ["a map", "PNS\nNEF\n"]])("of %s gives the same", async (name, text) => {
    const clean = meaning(await open(text));
    expect(clean.errors).toEqual([]);
    for (const [how, resave] of Object.entries({ ...ANY_FILE, ...(name.endsWith(".json") && JSON_FILE) })) {
      expect(meaning(await open(resave(text))), how).toEqual(clean);
    }
  });
});
