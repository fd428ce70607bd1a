import { describe, expect, test } from "vitest";
import { loadText } from "../../src/cli/languages.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { offerWords } from "../../src/text/rpg/build/offers.ts";
import { buildPassages } from "../../src/text/rpg/build/sheet.ts";
import { game, setupOf } from "../rpg/scene.ts";
import { english } from "../support/text.ts";

const viewOf = (staging: object) => game.view(game.create(setupOf(staging)));

describe.each(["en", "ro", "bn"])("in %s", (lang) => {
  const text = loadText(lang);

  test.each(rpgContent.classes)("every offer to the $id says what it does", ({ id, techniques }) => {
    const view = viewOf({ class: id, level: 12 });
    const relics = rpgContent.relics.filter((relic) => (relic.class ?? id) === id);
    const offers: any[] = [
      ...techniques.map(({ id: technique }) => ({ type: "learn", technique, rank: 0 })),
      ...relics.map(({ id: relic }) => ({ type: "relic", relic })),
    ];
    for (const offer of offers) {
      const { label, rules, drawback, changes, partners, about } = offerWords(text, view, offer);
      expect(rules + drawback, label).not.toBe("");
      expect([label, rules, drawback, changes, partners, about].join(" ")).not.toMatch(
        /undefined|NaN|[{}]|[a-z]\.[a-z]/,
      );
    }
  });
});

test("an offer names the numbers that it changes, and what it works with", () => {
  const view = viewOf({ class: "rogue" });
  const words = (relic: string) => offerWords(english, view, { type: "relic", relic });
  expect(words("oak-heart").changes).toMatch(new RegExp(`^Health from ${view.hero.maxHealth} to \\d+\\.$`));
  expect(words("mortar")).toMatchObject({ partners: "Works with Envenom.", keywords: ["poison"] });
  expect(words("berserkers-helm").drawback).toBe("Drawback: You cannot guard.");
});

test("the sheet says what feeds what, and leaves out a lifted drawback", () => {
  const sheet = (staging: object) =>
    buildPassages(english, viewOf({ class: "rogue", relics: ["mortar", "berserkers-helm"], ...staging }))
      .flatMap(({ lines }) => lines.map((line) => line.text))
      .join("\n");
  expect(sheet({})).toMatch(/Drawback.*Poison: Loses.*Comes from Envenom\. Feeds Mortar and pestle\./s);
  expect(sheet({ lifted: ["berserkers-helm"] })).not.toContain("Drawback");
});

test("a replay's hero, whose relic is in a pack that is not at hand, still has a sheet", () => {
  const view = viewOf({});
  const passages = buildPassages(english, { ...view, hero: { ...view.hero, relics: ["from-a-pack"] } });
  expect(passages.map(({ title }) => title)).toContain("Relics");
});
