import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/cli/package-root.ts";
import { builtInEditions, loadEdition, NEWEST_EDITION } from "../../src/editions/editions.ts";
import { wordsThatDiffer } from "../../src/editions/words.ts";
import { rpgContentWith } from "../../src/formats/pack/pack.ts";
import { checkedPack } from "../../src/formats/pack/read.ts";
import * as library from "../../src/index.ts";
import { readReplay } from "../../src/replay/read.ts";
import { verifyInEdition } from "../../src/replay/verify.ts";
import { indexContent } from "../../src/rpg/content-index.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { potionsOn } from "../../src/rpg/map/shop.ts";
import { withTrialEdition } from "../support/editions.ts";

const { newest } = builtInEditions;
const NUMBERS = Array.from({ length: NEWEST_EDITION }, (_, index) => index + 1);
const SETUP = {
  mode: "campaign",
  seed: "editions",
  hero: { name: null, class: "rogue", level: 1, experience: 0 },
} as const;

const idsOf = ({ rpg, wings }) =>
  Object.entries({ ...rpg, mazes: wings.mazes, techniques: rpg.classes.flatMap((kind) => kind.techniques) }).flatMap(
    ([table, entries]) => (Array.isArray(entries) ? entries.map(({ id }) => `${table}.${id}`) : []),
  );

describe.each(NUMBERS)("edition %i", async (number) => {
  const edition = await loadEdition(number);

  test("carries its number, and is loaded once", async () => {
    expect([edition.number, edition.rpg.edition, edition.wings.edition]).toEqual([number, number, number]);
    expect(await loadEdition(number)).toBe(edition);
  });

  test("has no id that the newest has deleted", () => {
    const kept = idsOf(newest);
    expect(idsOf(edition).filter((id) => !kept.includes(id))).toEqual([]);
  });

  test.each(["ro", "bn"])("keeps in %s each text that the newest has changed, and no other", (language) => {
    expect(Object.keys(edition.words?.[language] ?? {}).sort()).toEqual(Object.keys(edition.words?.en ?? {}).sort());
  });
});

test.each([NEWEST_EDITION + 1, 0, Number.NaN])("edition %d is refused by name", async (number) => {
  await expect(loadEdition(number)).rejects.toMatchObject({ edition: number, newest: NEWEST_EDITION });
});

test("an earlier edition keeps the words that a later one changes", () => {
  const later = withTrialEdition(({ rpg }) => Object.assign(rpg.potions[0]!, { about: "Other" })).newest;
  expect(wordsThatDiffer(newest, later)).toEqual({ en: { "potion.health.about": newest.rpg.potions[0]!.about } });
});

test("the aerie flies by its own edition's tuning", () => {
  const later = withTrialEdition(({ rpg }) => rpg.flight!.gentlest.birdSpeed++).newest;
  const speedIn = (rpg) =>
    indexContent(rpg).wings.create({ seed: "", maze: { type: "endless" } }).course.tuning.birdSpeed;
  expect(speedIn(later.rpg)).toBe(speedIn(newest.rpg) + 1);
});

test("a map opens only in its own edition", () => {
  const [now, later] = [rpgGame(newest.rpg), rpgGame(withTrialEdition(() => {}).newest.rpg)];
  expect(() => now.restore(later.save(later.create(SETUP)))).toThrow(/newer version/);
  expect(() => later.restore(now.save(now.create(SETUP)))).toThrow();
});

test("a map saved in version 1 opens as the same game", async () => {
  const game = rpgGame((await loadEdition(1)).rpg);
  const { snapshot, hash } = JSON.parse(
    readFileSync(packagePath("tests", "fixtures", "snapshot", "version-1.json"), "utf8"),
  );
  const state = game.restore(snapshot);
  expect([snapshot.version, game.hash(state), game.view(state).phase]).toEqual([1, hash, "duel"]);
});

test("a released replay verifies under a later edition, and one from a later edition is refused by name", async () => {
  const replay = readReplay(readFileSync(packagePath("tests", "fixtures", "replay", "version-1", "classic.replay")))
    .value!;
  const later = withTrialEdition(({ rpg }) => rpg.relics.push({ ...rpg.relics[0]!, id: "one-more" }));
  expect(await verifyInEdition(replay, null, later)).toMatchObject({ type: "verified" });
  expect(await verifyInEdition({ ...replay, rules: 99 })).toEqual({
    type: "rules-differ",
    recorded: 99,
    current: NEWEST_EDITION,
  });
});

test("what is retired is never dealt or sold, and a pack of edition 1 that names it still plays", () => {
  const later = withTrialEdition(({ rpg }) => {
    for (const entry of [...rpg.potions.slice(1), ...rpg.enemies.filter((_, at) => at % 2)]) entry.retired = true;
  }).newest;
  const pack = JSON.parse(readFileSync(packagePath("tests", "fixtures", "pack", "version-1.json"), "utf8"));
  const gift = { on: "map-start", effects: [{ type: "potion", potion: "mana" }] };
  const relics = [{ id: "gift", name: "Gift", about: "", icon: "", starting: true, hooks: [gift] }];
  const content = rpgContentWith(later.rpg, { ...checkedPack(pack, [later])!, relics } as any);
  const game = rpgGame(content);
  const retired = later.rpg.enemies.filter((enemy) => enemy.retired).map(({ id }) => id);
  for (let seed = 0; seed < 20; seed++) {
    const state = game.create({ ...SETUP, seed: String(seed) });
    expect(Object.values(state.world.generated.dealt).filter((id) => retired.includes(id))).toEqual([]);
    expect(potionsOn(state.world).filter((potion) => potion.retired)).toEqual([]);
    expect(state.map.hero.potions).toContain("mana");
  }
});

test("a program that saved a map with the first release goes on with that campaign", async () => {
  const game = library.rpgGame(library.rpgContent);
  const { snapshot, hash } = JSON.parse(
    readFileSync(packagePath("tests", "fixtures", "snapshot", "version-1.json"), "utf8"),
  );
  const state: any = game.restore(snapshot);
  expect(game.hash(state)).toBe(hash);
  state.map.status = "won";
  const next = library.nextSetup(SETUP, state)!;
  const first = rpgGame((await loadEdition(1)).rpg);
  expect(game.hash(game.create(next))).toBe(first.hash(first.create(next)));
});

test("and what it changed in its copy of the content is changed in that campaign too", async () => {
  const tougher = (content: any) => {
    const [first, ...rest] = content.enemies.map((enemy) => ({ ...enemy, health: 5 * enemy.health }));
    const own = { ...first, id: "own", name: "Own" };
    return { ...content, enemies: [first, ...rest, own], tuning: { ...content.tuning, growth: 9 } };
  };
  const released = rpgGame(tougher((await loadEdition(1)).rpg));
  const saved = released.create(SETUP);
  const restored: any = library.rpgGame(tougher(library.rpgContent)).restore(released.save(saved));
  const { content } = restored.world.contentIndex;
  expect(content).toMatchObject({ edition: 1, tuning: { growth: 9 } });
  expect(content.enemies.map(({ id }) => id)).toEqual(saved.world.contentIndex.content.enemies.map(({ id }) => id));
  expect(content.enemies[0].health).toBe(5 * library.rpgContent.enemies[0]!.health);
  expect(released.hash(restored)).toBe(released.hash(saved));
});
