import { expect, test } from "vitest";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { bestiaryWords } from "../../src/text/rpg/bestiary.ts";
import { english } from "../support/text.ts";

test("a full bestiary shows no raw key, for Classic's enemies either", () => {
  const tallies = Object.fromEntries(rpgContent.enemies.map(({ id }) => [id, { met: 1, beaten: 1 }]));
  const lines = bestiaryWords(english, tallies).entries.map((entry) => JSON.stringify(entry.lines));
  expect(lines.filter((line) => /\w\.[\w-]+\.(name|about)/.test(line))).toEqual([]);
  expect(lines.join()).toContain(rpgContent.lands[0].name);
});
