import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { expect, test } from "vitest";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { STATUSES } from "../../src/rpg/effects.ts";
import { rpgWords } from "../../src/rpg/words.ts";

const { classes, spells, statuses, difficulties, lands, enemies, potions, relics, events, stories } = rpgContent;
const techniques = classes.flatMap((kind) => kind.techniques);
const tables = [classes, techniques, spells, statuses, difficulties, lands, enemies, potions, relics, events];
const repeats = (items: unknown[]) => items.filter((item, index) => items.indexOf(item) !== index);
const campaigners = enemies.filter(({ land, phases }) => !phases && lands.some(({ id }) => id === land));

test("there is enough of everything", () => {
  expect(campaigners.length).toBeGreaterThanOrEqual(24);
  expect(potions.length).toBeGreaterThanOrEqual(6);
  expect(relics.length).toBeGreaterThanOrEqual(24);
  expect(events.length).toBeGreaterThanOrEqual(12);
  expect(stories.length).toBeGreaterThanOrEqual(120);
  expect(classes.map((kind) => kind.techniques.length)).toEqual([4, 4, 4]);
  expect(lands.map(({ boss }) => enemies.find(({ id }) => id === boss)?.phases?.length)).toEqual([1, 2, 2, undefined]);
  expect(statuses.map(({ id }) => id)).toEqual(STATUSES);
});

test("no two enemies share a trait, whatever its numbers, or a special", () => {
  const shape = ({ trait }) => JSON.stringify([trait.hooks, trait.modifiers]).replace(/\d+/g, "");
  expect(repeats(campaigners.map(shape))).toEqual([]);
  expect(repeats(campaigners.flatMap(({ specials }) => specials.map(({ name }) => name)))).toEqual([]);
  expect(enemies.filter(({ specials }) => specials.length !== 3)).toEqual([]);
});

test("ids are unique in their tables, and every icon is real and its own", () => {
  for (const table of [...tables, ...events.map(({ choices }) => choices)])
    expect(repeats(table.map(({ id }) => id))).toEqual([]);
  const icons = tables.flat().map(({ icon }) => icon);
  expect(repeats(icons)).toEqual([]);
  expect(icons.filter((icon) => !(icon in gameIcons.icons))).toEqual([]);
});

test("every key has words", () => {
  const words = rpgWords(rpgContent);
  expect(words["enemy.bell-hag.move.undertow"]).toBe("Undertow");
  expect(Object.keys(words).filter((key) => !words[key])).toEqual([]);
});
