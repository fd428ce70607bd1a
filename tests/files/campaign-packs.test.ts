import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { modeRulesFor } from "../../src/bots/mode.ts";
import { playGame } from "../../src/bots/play-game.ts";
import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { addGame, emptyTally } from "../../src/bots/tally.ts";
import { reportPage } from "../../src/cli/sim/report.ts";
import { loadEdition } from "../../src/editions/editions.ts";
import { PACK_LIMITS } from "../../src/formats/pack/limits.ts";
import { checkSuited, rulebookOf } from "../../src/play/files/rulebook.ts";
import { setOutAsGuest } from "../../src/play/presenters/adventure/start.ts";
import { classChoices, heroCard } from "../../src/play/presenters/heroes.ts";
import { textWithPack } from "../../src/play/presenters/pack-text.ts";
import { actsOf, bossesOf } from "../../src/rpg/lands.ts";
import { newCampaign } from "../../src/rpg/setup.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";
import { backupOf, codes, contents, HIVE, open, restoring, said, upload } from "./support.ts";

const hive = () => JSON.parse(HIVE);
const copies = (entry, count: number) => Array.from({ length: count }, (_, at) => ({ ...entry, id: `copy-${at}` }));
const ids = (entries) => entries.map(({ id }) => id);

function pngOf(side: number): string {
  const bytes = Buffer.from(hive().enemies[0].image.split(",")[1], "base64");
  bytes.writeUInt32BE(side, 20);
  return `data:image/png;base64,${bytes.toString("base64")}`;
}

describe("a pack of version 2", () => {
  it("adds a class, a technique, an act, a route and an elite trait, with their texts", async () => {
    const { value, warnings, errors } = await open(HIVE);
    expect(said([...warnings, ...errors])).toBe("");
    const { rpgContent: content, words } = rulebookOf(value);
    expect(ids(actsOf(content)[0])).toEqual(["clover"]);
    const added = [content.classes, content.classes[0]!.techniques, content.routes, content.eliteTraits];
    expect(added.map((table) => ids(table).at(-1))).toEqual(["beekeeper", "hive-toss", "bee-line", "waxed"]);
    expect(words!.en).toMatchObject({ "technique.hive-toss.name": "Hive toss", "elite.waxed.name": "Waxed" });
  });

  it("leaves the game's other texts to their translations", async () => {
    expect(rulebookOf((await open({ pack: 2, routes: hive().routes })).value).words).toEqual({
      en: { "route.bee-line.name": "The bee line", "route.bee-line.about": "Straight, and sweet." },
    });
  });

  it("gives a land one more boss, with no need to replace the land", async () => {
    const { value } = await open({ pack: 2, enemies: [{ ...hive().enemies[1], land: "fen" }] });
    expect(bossesOf(rulebookOf(value).rpgContent.lands[0]!)).toEqual(["bell-hag", "eel-bishop", "old-queen"]);
  });

  it("is not laid over edition 1", async () => {
    const rulebook = rulebookOf((await open(HIVE)).value, await loadEdition(1));
    expect(() => checkSuited(rulebook)).toThrow(expect.objectContaining({ key: "packs.edition" }));
  });

  const fourStages = (pack) => ({ ...pack.lands[0], act: 1, stages: Array(4).fill(pack.lands[0].stages[0]) });
  it.each<[string, (pack: any) => unknown]>([
    ["files.field.choice-near", (pack) => Object.assign(pack.techniques[0], { class: "warior" })],
    ["files.field.choice-near", (pack) => Object.assign(pack.relics[0], { builds: ["sting"] })],
    ["files.field.choice", (pack) => Object.assign(pack.lands[0], { otherBosses: ["highwayman"] })],
    ["files.field.missing", (pack) => delete pack.lands[0].boss && pack.enemies.pop()],
    ["files.field.number", (pack) => Object.assign(pack.classes[0], { health: 0 })],
    ["files.field.number", (pack) => Object.assign(pack.lands[0].stages[0], { width: 500 })],
    ["files.pack.id-twice", (pack) => Object.assign(pack.techniques[0], { id: "honey" })],
    ["files.pack.id-twice", (pack) => pack.lands.push({ ...pack.lands[0], id: "wilds" })],
    ["files.pack.not-in-duel", (pack) => pack.classes[0].techniques[0].effects.push({ type: "relic" })],
    ["files.pack.needs-duel", (pack) => pack.routes[0].gift.push({ type: "damage", amount: 5 })],
    ["packs.land.boss-stage", (pack) => delete pack.lands[0].stages[0].boss],
    ["packs.land.crowded", (pack) => Object.assign(pack.lands[0].stages[0], { enemies: 12 })],
    ["packs.land.stages", (pack) => Object.assign(pack.lands[0], { act: 2 })],
    ["packs.land.full-act", (pack) => pack.lands.push(...copies(fourStages(pack), 5))],
    ["packs.image.not-png", (pack) => Object.assign(pack.relics[0], { image: "data:image/svg+xml,<svg/>" })],
    ["packs.image.not-png", (pack) => Object.assign(pack.relics[0], { image: "https://example.org/bee.png" })],
    [
      "packs.image.not-png",
      (pack) => Object.assign(pack.relics[0], { image: `data:image/png;base64,${"A".repeat(64)}` }),
    ],
    ["packs.image.large", (pack) => Object.assign(pack.relics[0], { image: pngOf(257) })],
    [
      "packs.image.many",
      (pack) => pack.relics.push(...copies({ name: "R", image: pngOf(16).slice(0, 62).padEnd(50_000, "A") }, 20)),
    ],
  ])("is refused with %s alone", async (code, spoil) => {
    const pack = hive();
    spoil(pack);
    expect(codes((await open(pack)).errors)).toEqual([code]);
  });

  it.each(["classes", "techniques", "lands", "routes", "eliteTraits"])("has a limit on its %s", async (table) => {
    const { errors } = await open({ ...hive(), [table]: copies(hive()[table][0], PACK_LIMITS[table] + 1) });
    expect(errors).toContainEqual(
      expect.objectContaining({ values: expect.objectContaining({ key: table, most: PACK_LIMITS[table] }) }),
    );
  });

  it.each([
    ["packs.icon.near", { icon: "crowned-skul" }],
    ["packs.icon.unknown", { icon: "xylophone-of-doom" }],
    ["packs.icon.beside-image", { image: pngOf(16) }],
    ["packs.icon.drawn", { id: "bell-hag" }],
  ])("warns with %s", async (code, fields) => {
    const { warnings, errors } = await open({ pack: 2, enemies: [{ ...hive().enemies[1], land: "fen", ...fields }] });
    expect(codes([...warnings, ...errors])).toEqual([code]);
  });
});

describe("a hero of a pack's class", () => {
  async function beekeeper() {
    const backend = testBackend({ hosted: true });
    const service = visitor(backend);
    await service.playAsGuest();
    const { item } = await upload(service, "hive.json", HIVE);
    const hero = await service.createHero({ name: "Ana", class: "beekeeper", packId: item.packId });
    return { backend, service, item, hero };
  }

  it("is offered with the pack, and only to those who have it", async () => {
    const { backend, service, item, hero } = await beekeeper();
    expect(classChoices(await textWithPack(english, service, item.packId)).at(-1)!.title).toBe("Beekeeper");
    expect(heroCard(english, hero).label).toContain("Beekeeper");
    const other = visitor(backend);
    await other.register({ login: "bob", password: "feathers" });
    const missing = { key: "files.pack.missing" };
    await expect(other.packContent({ packId: item.packId })).rejects.toMatchObject(missing);
    await expect(other.createHero({ name: "", class: "beekeeper", packId: item.packId })).rejects.toMatchObject(
      missing,
    );
  });

  it("keeps the pack when it leaves the shelf, and through both kinds of backup", async () => {
    const { backend, service, item } = await beekeeper();
    await service.removeFromShelf({ itemId: item.id });
    const fresh = testBackend();
    expect(await restoring(fresh, await backupOf(backend))).toMatchObject({ errors: [], warnings: [] });
    expect(await contents(fresh.store)).toEqual(await contents(backend.store));

    const elsewhere = visitor(testBackend({ hosted: true }));
    await elsewhere.playAsGuest();
    const { file } = await service.downloadData();
    expect(await upload(elsewhere, "mine.json", file)).toMatchObject({ errors: [], warnings: [] });
    const { view } = await elsewhere.startMap({ heroId: (await elsewhere.profile())!.heroes[0]!.id, mode: "campaign" });
    expect([view.journey!.land, view.hero.techniques]).toEqual(["clover", ["loose-bees", "smoke-pot"]]);
  });

  it("is not taken for a guest's game that names no class", async () => {
    const { service } = await beekeeper();
    expect((await setOutAsGuest(service, { mode: "campaign" })).view.hero.class).toBe("warrior");
  });
});

it("a report says how each of the pack's entries fared", async () => {
  const { value: pack } = await open(HIVE);
  const book = rulebookOf(pack);
  const heroes = { classes: ["beekeeper"], levels: [1], difficulty: "normal" };
  const plan: any = { ...heroes, mode: "campaign", seed: "1", games: 2, maxSteps: 400, size: null, mazes: [] };
  const loaded: any = { bot: rpgBots.basic, untrusted: false };
  const runner = { plan, rules: modeRulesFor(plan, book), loaded, logged: false, notesEntries: true, onStep() {} };
  const tally = emptyTally();
  for (const index of [0, 1]) addGame(tally, index, await playGame(runner, index));
  const text = english.withWords(book.words);
  const page = reportPage({ text, plan, wings: book.wings, pack }, [{ bot: "basic", tally }]);
  for (const row of ["Beekeeper (2 games)", "The Clover Meadow (2 games)", "Drone (2 games", "Hive toss (in no game)"])
    expect(page).toContain(row);
});

it(
  "no class, stage or route that passes its check can crash a game, or spoil its save",
  { tags: "slow" },
  async () => {
    const edge = (least: number, most: number) => fc.constantFrom(least, most);
    const kinds = ["shops", "events", "wells", "treasures", "shrines", "aeries"];
    const counts = (each) => Object.fromEntries(kinds.map((kind) => [kind, each]));
    const changes = fc.record({
      kind: fc.record({ health: edge(20, 1000), power: edge(1, 200), carry: edge(1, 100) }),
      stage: fc.record({ width: edge(7, 21), height: edge(5, 15), enemies: edge(0, 3), ...counts(edge(0, 1)) }),
      cells: fc.record({ enemies: edge(-12, 2), ...counts(edge(-12, 2)) }),
      gift: fc.subarray(["relic", "technique", "improve", "lift", "lose-relic", "reveal"]),
      picks: fc.array(fc.nat(), { minLength: 120, maxLength: 120 }),
    });
    const plays = fc.asyncProperty(changes, async ({ kind, stage, cells, gift, picks }) => {
      const pack = hive();
      Object.assign(pack.classes[0], kind);
      Object.assign(pack.lands[0].stages[0], stage);
      Object.assign(pack.routes[0], { cells, gift: gift.map((type) => ({ type })) });
      const { value, errors } = await open(pack);
      fc.pre(!codes(errors).includes("packs.land.crowded"));
      const { rpg } = rulebookOf(value);
      const hero = { name: null, class: "beekeeper", level: 1, experience: 0 };
      const campaign = { ...newCampaign("normal"), route: "bee-line" };
      const state = rpg.create({ mode: "campaign", seed: String(picks[0]), hero, campaign });
      for (const pick of picks) {
        if (rpg.status(state) !== "playing") break;
        const legal = rpg.legal(state);
        expect(rpg.apply(state, legal[pick % legal.length]!).ok).toBe(true);
        rpg.view(state);
      }
      expect(rpg.hash(rpg.restore(JSON.parse(JSON.stringify(rpg.save(state)))))).toBe(rpg.hash(state));
    });
    await fc.assert(plays, { numRuns: 25, seed: 1, endOnFailure: true });
  },
  120_000,
);
