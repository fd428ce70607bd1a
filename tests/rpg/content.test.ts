import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { expect, test } from "vitest";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { STATUSES } from "../../src/rpg/effects.ts";
import { rpgWords } from "../../src/rpg/words.ts";

const { classes, spells, statuses, difficulties, lands, enemies, potions, relics, events, stories } = rpgContent;
const techniques = classes.flatMap((kind) => kind.techniques);
const tables = [
  classes,
  techniques,
  spells,
  statuses,
  difficulties,
  lands,
  enemies,
  potions,
  relics,
  events,
  rpgContent.routes,
  rpgContent.eliteTraits,
];
const campaigners = enemies.filter(({ land, phases }) => !phases && lands.some(({ id }) => id === land));

/** One line for each value that several entries have, naming them. */
function shared<Entry extends { id: string }>(entries: readonly Entry[], valueIn: (entry: Entry) => unknown): string[] {
  const owners = new Map<unknown, string[]>();
  for (const entry of entries) owners.set(valueIn(entry), [...(owners.get(valueIn(entry)) ?? []), entry.id]);
  return [...owners].filter(([, ids]) => ids.length > 1).map(([value, ids]) => `${ids.join(" and ")} share ${value}`);
}

test.each(lands.filter(({ id }) => enemies.some(({ land }) => land === id)))(
  "$id has enough enemies of its own to fill a map, and a boss with phases",
  (land) => {
    expect(campaigners.filter((enemy) => enemy.land === land.id).length).toBeGreaterThanOrEqual(4);
    expect(enemies.some((enemy) => enemy.land === land.id && enemy.phases?.length)).toBe(true);
  },
);

test("every class has techniques, every status has its entry, and every kind of cell has stories", () => {
  expect(classes.filter((kind) => kind.techniques.length === 0)).toEqual([]);
  expect(statuses.map(({ id }) => id).sort()).toEqual(STATUSES.toSorted());
  expect(new Set(stories.map(({ kind }) => kind))).toEqual(new Set(["empty", "enemy", "shop", "finish"]));
});

test("no two enemies share a trait, whatever its numbers, or a special", () => {
  expect(campaigners.filter(({ trait }) => !trait).map(({ id }) => `${id} has no trait`)).toEqual([]);
  const shape = ({ trait }) => JSON.stringify([trait.hooks, trait.modifiers]).replace(/\d+/g, "N");
  expect(shared(campaigners, shape)).toEqual([]);
  const moves = campaigners.flatMap(({ id, specials }) => specials.map(({ name }) => ({ id, name })));
  expect(shared(moves, ({ name }) => name)).toEqual([]);
  expect(enemies.filter(({ specials }) => specials.length !== 3)).toEqual([]);
});

test("ids are unique in their tables, and a technique's or a build's among all classes", () => {
  const builds = classes.flatMap((kind) => kind.builds ?? []);
  for (const table of [...tables, builds, ...events.map(({ choices }) => choices)])
    expect(shared(table, ({ id }) => id)).toEqual([]);
});

test("every icon is one of game-icons.net, and no two entries share one", () => {
  const unknown = tables.flat().filter(({ icon }) => !(icon in gameIcons.icons));
  expect(unknown.map(({ id, icon }) => `${id} has the unknown icon ${icon}`)).toEqual([]);
  expect(shared(tables.flat(), ({ icon }) => icon)).toEqual([]);
});

test("every key has words", () => {
  const words = rpgWords(rpgContent);
  const [{ id, specials }] = campaigners;
  expect(words[`enemy.${id}.move.${specials[0].id}`]).toBe(specials[0].name);
  expect(Object.keys(words).filter((key) => !words[key])).toEqual([]);
});
