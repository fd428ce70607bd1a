import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packJsonSchema } from "../../src/formats/pack/schema.ts";
import { rulebookOf } from "../../src/play/files/rulebook.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { ACTIONS, ELEMENTS, OUTSIDE_DUELS, STATS, STATUSES, TRIGGERS } from "../../src/rpg/effects.ts";
import { CLASSIC_CLASSES, newCampaign } from "../../src/rpg/setup.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { codes, open, pathOf, places, STARTER, said, sample } from "./support.ts";

const starter = () => JSON.parse(STARTER);
const { enemies, potions, relics, events, stories } = rpgContent;

describe("a pack", () => {
  it("has the same form as the built-in content", async () => {
    const { classes, lands, routes, eliteTraits } = rpgContent;
    const tables = { enemies, potions, relics, events, stories, classes, lands, routes, eliteTraits };
    const builtIn = { pack: 2, name: "All", ...tables, mazes: wingsContent.mazes };
    const { value, warnings, errors } = await open(builtIn);
    expect(said([...warnings, ...errors])).toBe("");
    expect(value).toEqual(builtIn);
    expect(rulebookOf(value).rpgContent).toEqual(rpgContent);
  });

  it("has a published schema that is up to date (vitest -u writes it)", async () => {
    await expect(packJsonSchema()).toMatchFileSnapshot(pathOf("../schema/pack.schema.json"));
  });

  it("is refused when a list is too long or too short, by the name of its entry", async () => {
    const pack = JSON.parse(sample("packs/five-choices.json"));
    expect(said((await open(pack)).errors)).toContain('"doors.choices" must have from 1 to 4 entries, and has 5.');
    pack.events[0].choices = [];
    expect(codes((await open(pack)).errors)).toEqual(["files.field.count"]);
  });

  it("adds entries, replaces them by id, and brings their texts", async () => {
    const pack = starter();
    pack.potions = [{ ...potions[0], name: "Soup", price: 1 }];
    const { rpgContent: content, wingsContent: flights, words } = rulebookOf((await open(pack)).value);
    expect(content.enemies.map(({ id }) => id)).toEqual([...enemies.map(({ id }) => id), "moth-knight"]);
    expect([content.potions.length, content.potions[0]!.price, flights.mazes.at(-1)!.id]).toEqual([
      potions.length,
      1,
      "lampshade",
    ]);
    expect(words).toMatchObject({
      en: { "potion.health.name": "Soup" },
      ro: { "enemy.moth-knight.name": "Cavalerul-molie" },
    });
  });

  it("has all its faults told at once, in place", async () => {
    const text = STARTER.replace('"health": 90', '"helth": 90')
      .replace('"amount": 150', '"amount": 1e9')
      .replace('"hit"', '"win"')
      .replace("NNNF", "NNXF")
      .replace("%P..", "%...");
    const { errors, warnings } = await open(text);
    const at = (piece: string, offset = 0) => {
      const lines = text.slice(0, text.indexOf(piece) + offset).split("\n");
      return `${lines.length}:${lines.at(-1)!.length + 1}`;
    };
    expect(places(warnings)).toEqual([`${at('"helth"')} files.field.misspelt`]);
    expect(places(errors)).toEqual([
      `${at("1e9")} files.field.number`,
      `${at('"status", "status": "burn"')} files.pack.needs-duel`,
      `${at("NNXF", 2)} files.map.letter`,
      `${at("%%%%%%%%%%%")} wings.maze.no-bird`,
    ]);
  });

  const boss = enemies.find(({ phases }) => phases)!;
  const moved = (table, from, to) =>
    table.filter(({ land }) => (land ?? from) === from).map((each) => ({ ...each, land: to }));
  it.each<[string, (pack: any) => unknown]>([
    ["files.newer", (pack) => Object.assign(pack, { pack: 3 })],
    ["files.field.choice-near", (pack) => Object.assign(pack, { events: [{ ...events[0], after: "odd-egg.worm" }] })],
    ["files.pack.id", (pack) => Object.assign(pack.enemies[0], { id: "moth knight" })],
    ["files.pack.id-twice", (pack) => pack.relics.push(pack.relics[0])],
    ["files.field.exactly", (pack) => pack.enemies[0].specials.pop()],
    ["files.field.empty", (pack) => Object.assign(pack.enemies[0], { name: " " })],
    ["files.field.choice-near", (pack) => Object.assign(pack.enemies[0], { land: "peak" })],
    [
      "files.field.choice",
      (pack) => pack.relics[0].hooks.push({ on: "win", effects: [{ type: "potion", potion: "soup" }] }),
    ],
    ["files.pack.not-in-duel", (pack) => pack.enemies[0].specials[0].effects.push({ type: "relic" })],
    ["files.pack.hits", (pack) => pack.enemies[0].specials[0].effects.push({ type: "damage", amount: 1, hits: 10 })],
    [
      "files.pack.relic-effects",
      (pack) => pack.relics.push(...Array.from({ length: 500 }, (_, id) => ({ ...pack.relics[0], id }))),
    ],
    ["files.pack.immune-and-weak", (pack) => pack.enemies[0].weak.push("earth")],
    ["files.pack.not-a-boss", (pack) => Object.assign(pack.enemies[0], { phases: [] })],
    ["files.pack.boss-phases", (pack) => Object.assign(pack.enemies[0], { id: boss.id })],
    ["files.pack.empty-land", (pack) => Object.assign(pack, { enemies: moved(enemies, "wilds", "fen") })],
    [
      "files.pack.staple",
      (pack) => Object.assign(pack, { potions: [{ ...potions[0], effects: [{ type: "damage", amount: 9 }] }] }),
    ],
    [
      "files.pack.wind-outside",
      (pack) =>
        Object.assign(pack.mazes[0], { winds: [{ direction: "east", column: 9, row: 1, width: 3, height: 1 }] }),
    ],
  ])("is refused with %s", async (code, spoil) => {
    const pack = starter();
    spoil(pack);
    expect(codes((await open(pack)).errors)).toEqual([code]);
  });

  it("still opens when its own enemy has the id of a later boss", async () => {
    const pack = starter();
    pack.enemies.push({ ...pack.enemies[0], id: "wasp-queen" });
    const { errors, warnings } = await open(pack);
    expect([errors, codes(warnings)]).toEqual([[], ["files.pack.boss-id"]]);
  });

  it("is refused when it leaves a land with no event", async () => {
    const { errors } = await open({ pack: 1, events: events.map((event) => ({ ...event, land: "fen" })) });
    expect(new Set(codes(errors))).toEqual(new Set(["files.pack.empty-land"]));
  });

  it("of version 1 still opens", async () => {
    const { value, warnings } = await open(readFileSync(pathOf("fixtures/pack/version-1.json")));
    expect(warnings).toEqual([]);
    expect(rulebookOf(value).rpgContent.events.at(-1)).toMatchObject({
      id: "lamplighter",
      choices: [{ risk: { chance: 30 } }],
    });
  });
});

const one = fc.constantFrom;
const edge = (least: number, most: number) => fc.oneof(one(least, most), fc.integer({ min: least, max: most }));
const some = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 8 });
const maybe = (fields) => fc.record(fields, { requiredKeys: [] });
const kind = (type: string, fields = {}, optional = {}) =>
  fc.record(
    { type: fc.constant(type), ...fields, ...optional, if: condition },
    { requiredKeys: ["type", ...Object.keys(fields)] as any },
  );
const [status, side, element] = [one(...STATUSES), one("self", "foe"), one(...ELEMENTS)];
const condition = fc.oneof(
  maybe({ selfBelow: edge(1, 100), not: one(true) }),
  maybe({ action: one(...ACTIONS), every: edge(1, 3) }),
  maybe({ foeHas: status }),
);
const anywhere = [
  kind("heal", { amount: edge(1, 100) }),
  kind("hurt", { amount: edge(1, 1000), on: side }),
  kind("mana", { amount: edge(-100, 100), on: side }),
  kind("coins", { amount: edge(-1000, 1000) }),
];
const inDuel = fc.oneof(
  kind("damage", { amount: edge(1, 1000) }, { hits: one(1, 2, 3, 10), element, drain: edge(1, 100), per: status }),
  { arbitrary: kind("status", { status, amount: edge(1, 1000), on: side }), weight: 4 },
  kind("clear", { statuses: some(status, 1), on: side }),
  kind("refresh", { amount: edge(-10, 10) }),
  ...anywhere,
);
const outside = fc.oneof(
  kind("experience", { amount: edge(1, 1000) }),
  kind("potion", { potion: one("brew", "mana") }),
  kind("relic"),
  kind("reveal"),
  kind("boon", { stat: one("health", "power"), amount: edge(-50, 50) }),
  ...anywhere,
);
const hook = one(...TRIGGERS).chain((on) =>
  fc.record({ on: one(on), effects: some(OUTSIDE_DUELS.includes(on) ? outside : inDuel) }),
);
const entry = (id: string, fields) => fc.record({ id: one(id), name: one(id), ...fields });
const perk = { hooks: some(hook), modifiers: some(fc.record({ stat: one(...STATS), percent: edge(-90, 500) })) };
const specials = fc.tuple(...["a", "b", "c"].map((id) => entry(id, { cost: edge(0, 100), effects: some(inDuel) })));
const enemy = {
  health: edge(10, 1000),
  power: edge(10, 1000),
  specials,
  trait: fc.record({ name: one("T"), ...perk }),
};
const choice = entry("c", { label: one("L"), result: one("R"), effects: some(outside) }).map(
  ({ name, ...rest }: any) => rest,
);
const anyPack = fc.record({
  enemies: fc.tuple(entry("stray", enemy), entry("roamer", { ...enemy, land: one("wilds") })),
  potions: fc.tuple(entry("brew", { price: edge(1, 1000), weight: edge(1, 100), effects: some(inDuel, 1) })),
  relics: fc.tuple(entry("charm", { ...perk, starting: one(true) }), entry("token", perk)),
  events: fc.tuple(...events.slice(0, 6).map(({ id }) => entry(id, { choices: fc.tuple(choice) }))),
});

function faultIn(value: any): unknown {
  if (typeof value === "number") return Number.isSafeInteger(value) ? undefined : String(value);
  return typeof value === "object" && value ? Object.values(value).map(faultIn).find(Boolean) : undefined;
}

it(
  "no pack that passes its check can crash or hang a game, or spoil its save",
  { tags: "slow" },
  async () => {
    const who = fc.record({
      name: one(null),
      class: one(...CLASSIC_CLASSES),
      level: one(1, 12, 9999),
      experience: one(0),
    });
    const picks = fc.array(fc.nat(), { minLength: 150, maxLength: 150 });
    const plays = fc.asyncProperty(
      anyPack,
      who,
      one("campaign", "campaign", "classic"),
      picks,
      async (pack, hero, mode, picked) => {
        const { value, errors } = await open(pack);
        fc.pre(!codes(errors).includes("files.pack.hits"));
        expect(said(errors)).toBe("");
        const { rpg } = rulebookOf(value);
        const campaign = { ...newCampaign("normal"), map: 1 + (picked[0]! % 15), potions: ["brew", "brew"] };
        const state = rpg.create({ mode, seed: String(picked[1]), hero, campaign } as any);
        for (const pick of picked) {
          const legal = rpg.legal(state);
          if (rpg.status(state) !== "playing") break;
          const outcome = rpg.apply(state, legal[pick % legal.length]!);
          expect([outcome.ok, faultIn([outcome, rpg.view(state)])]).toEqual([true, undefined]);
        }
        expect(rpg.hash(rpg.restore(JSON.parse(JSON.stringify(rpg.save(state)))))).toBe(rpg.hash(state));
      },
    );
    await fc.assert(plays, { numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true });
  },
  600_000,
);
