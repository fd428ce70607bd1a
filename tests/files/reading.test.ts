import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { account, codes, hero, meaning, open, places, said } from "./support.ts";

const named = (bytes: number[]) =>
  Buffer.concat([Buffer.from('[{"password":"p","name":"'), Buffer.from(bytes), Buffer.from('"}]')]);

describe("encodings", () => {
  it.each([
    ["windows-1252", [0x5a, 0x6f, 0xe9, 0x92, 0x73, 0x80], "Zoé’s€"],
    ["windows-1250", [0xaa, 0x74, 0x65, 0x66, 0xe3, 0x6e, 0x69, 0xfe, 0xe3], "Ştefăniţă"],
    ["windows-1251", [0xc8, 0xe2, 0xe0, 0xed], "Иван"],
  ])("reads %s, with a warning", async (encoding, bytes, name) => {
    const { value, warnings } = await open(named(bytes));
    expect(value.accounts[0].name).toBe(name);
    expect(said(warnings)).toContain(encoding);
  });

  it("refuses UTF-8 with a damaged byte, rather than garble the rest", async () => {
    expect(places((await open(named([0xc8, 0x98, 0x74, 0xff]))).errors)).toEqual(["1:28 files.text.broken"]);
  });

  it.each([
    ["", "files.text.empty"],
    ["Dear diary, today I fought a toad.", "files.kind.unknown"],
    ['{"name": "left-pad", "version": "1.0.0"}', "files.kind.unknown-json"],
    [gzipSync("{}".repeat(99)), "files.text.compressed"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 73]), "files.text.binary"],
  ])("says what an unknown file is not (%#)", async (content, code) => {
    const { kind, errors } = await open(content);
    expect([kind, codes(errors)]).toEqual(["unknown", [code]]);
  });
});

describe("an accounts file", () => {
  it("needs no wrapper, no list and no optional field", async () => {
    const lean = { email: "a@b.c", password: "p", characters: { profession: "rogue" } };
    const heroes = [{ name: "", class: "rogue", level: 1, experience: 0 }];
    const accounts = [
      { email: "a@b.c", password: "p", name: "", country: "", favoriteGames: [], mapsCompleted: 0, heroes },
    ];
    for (const form of [lean, [lean], { accounts: lean }, { accounts: [lean, null], version: 2 }]) {
      expect(meaning(await open(form))).toEqual({ kind: "accounts", errors: [], value: { accounts } });
    }
  });

  it("keeps every digit of a numeric password", async () => {
    expect((await open('[{"password": 12345678901234567890}]')).value.accounts[0].password).toBe(
      "12345678901234567890",
    );
  });

  it("tells all faults at once, each with its place and its fix", async () => {
    const { value, errors, warnings } = await open(`{"accounts": [
{"credentials": {"email": "a", "pasword": "x"}, "contry": "Peru", "maps_completed": "1.000",
 "characters": [{"name": "🦅", "profession": "Rouge", "level": -2},
  {"name": "B", "level": 3, "Level": 4}]}]}`);
    expect(value).toBeNull();
    expect(places(errors)).toEqual([
      "2:32 files.field.misspelt",
      "2:85 files.field.number",
      "3:45 files.field.choice-near",
      "3:63 files.field.number",
      "4:3 files.field.missing",
      "4:29 files.field.twice",
    ]);
    expect(said(errors)).toMatch(/Did you mean "password".*Did you mean "Rogue"/s);
    expect(said(warnings)).toContain('Did you mean "country"');
  });

  it("goes on past a missing comma to the faults behind it", async () => {
    const { errors } = await open('[{"password": "p"\n"characters": [{"profession": "Bard"}]}]');
    expect(places(errors)).toEqual(["2:1 files.json.comma", "2:31 files.field.choice"]);
  });

  it.each([
    ["{'accounts': []}", "1:2 files.json.quotes"],
    ['{"accounts": [{"name": “Ana”}]}', "1:24 files.json.quotes"],
    ['{"accounts": [{"name": Ana}]}', "1:24 files.json.symbol"],
    ['{"accounts": [{"name": "C:\\x"}]}', "1:24 files.json.escape"],
    ['{"accounts": []}}', "1:17 files.json.after-end"],
    ['{"accounts": [\n<<<<<<< HEAD\n]}', "2:1 files.json.conflict"],
  ])("explains %s", async (text, first) => {
    expect(places((await open(text)).errors)[0]).toBe(first);
  });

  it("tells each stray word once", async () => {
    const { errors } = await open('[{"name": NaN\n},\n{"country": Peru\n}]');
    expect(places(errors)).toEqual(["1:11 files.json.symbol", "3:13 files.json.symbol"]);
  });

  it("never quotes a password in an error", async () => {
    for (const field of [
      '"password": hunter2',
      '"password" "hunter2"',
      `"password": 'hunter2'`,
      '"password": "hunter2\\x"',
      '"password": ["hunter2"]',
      '"password": "hunter2\n',
      '"credentials": "a hunter2"',
    ]) {
      const { errors } = await open(`[{"name": "A", ${field}}]`);
      expect(errors.length, field).toBeGreaterThan(0);
      expect(said(errors)).not.toContain("hunter2");
    }
  });

  it("drops control characters and escape sequences", async () => {
    const { value, warnings } = await open([account("a", "p", { name: "\u001b[31mRed\u009b2J\u0007\u202e" })]);
    expect([value.accounts[0].name, codes(warnings)]).toEqual(["Red2J", ["files.field.controls"]]);
    expect(said((await open([account("a", "p", { characters: [hero("A", 1, 0, "\u009b2J")] })])).errors)).not.toMatch(
      /\p{Cc}/u,
    );
  });
});

describe("stories and maps", () => {
  it("reads stories that are grouped by their cell", async () => {
    const { value } = await open({ stories: { empty: ["a", "b"], Enemy: "c", SHOP: [], finish: ["d"] } });
    expect(value).toEqual({ EMPTY: ["a", "b"], ENEMY: ["c"], SHOP: [], FINISH: ["d"] });
  });

  it("points at a misspelt cell type", async () => {
    expect(said((await open([{ type: "FINSH", value: "x" }])).errors)).toContain('Did you mean "FINISH"');
  });

  it.each([
    "P N S\nN E F",
    "pns\nnef\n",
    "# my map\nP,N,S\n\nN,E,F\n",
    '"P";"N";"S"\r\n"N";"E";"F"\r\n;;',
    "P\tN\tS \nN\tE\tF",
  ])("reads the map %j", async (text) =>
    expect(await open(text)).toMatchObject({ kind: "map", value: { rows: ["PNS", "NEF"] } }),
  );

  it("tells all of a map's faults", async () => {
    expect(places((await open("P N N N\nN X N P\nN N N")).errors)).toEqual([
      "1:1 files.map.no-finish",
      "2:3 files.map.letter",
      "2:7 files.map.second-start",
      "3:1 files.map.ragged",
    ]);
  });
});

describe("limits", () => {
  const accounts = (count: number) => `[${Array(count).fill('{"password":"p"}')}]`;
  const nested = (depth: number) => `{"accounts":[],"more":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  const map = (side: number) => `PF${"N".repeat(side - 2)}\n${`${"N".repeat(side)}\n`.repeat(side - 1)}`;
  const story = (length: number) => [{ type: "SHOP", value: "🦅".repeat(length) }];
  const name = (length: number) => [account("a", "p", { name: "অ".repeat(length) })];
  const size = (bytes: number) => '{"accounts":[]}'.padEnd(bytes);

  it.each([
    [accounts, 10_000, "files.limit.accounts"],
    [nested, 64, "files.limit.depth"],
    [map, 200, "files.map.too-large"],
    [story, 5000, "files.field.too-long"],
    [name, 100, "files.field.too-long"],
    [size, 20 * 2 ** 20, "files.limit.size"],
  ])("%o go up to %i", { tags: "slow" }, async (file, most, code) => {
    expect((await open(file(most))).errors).toEqual([]);
    expect(codes((await open(file(most + 1))).errors)).toEqual([code]);
  });

  it.each([
    ["files.limit.values", `${"0,".repeat(2_000_000)}0`],
    ["files.limit.text", `"${"x".repeat(2_000_001)}"`],
  ])("refuse with %s, even under a key that is not read", async (code, items) => {
    const { kind, errors } = await open(`{"accounts": [], "more": [${items}]}`);
    expect([kind, codes(errors)]).toEqual(["accounts", [code]]);
  });

  it("lists a thousand errors, and says that there are more", async () => {
    const { errors } = await open(Array(5000).fill({ type: "?", value: "x" }));
    expect([errors.length, errors.at(-1).code]).toEqual([1001, "files.problem.more"]);
  });
});
