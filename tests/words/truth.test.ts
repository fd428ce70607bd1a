import { expect, test } from "vitest";
import { confirmationFor } from "../../src/play/presenters/adventure/actions.ts";
import { optionWords } from "../../src/text/rpg/options.ts";
import { duel, type Scene, scene } from "../rpg/scene.ts";
import { english } from "../support/text.ts";

const wordsOf = (staged: Scene, line: string) => optionWords(english, staged.view, staged.option(line));

test("a Classic blow is told with its chance of being dodged, and a campaign's without", () => {
  const classic = scene("PEF", { mode: "classic" });
  classic.play("east");
  expect(wordsOf(classic, "attack").brief).toMatch(/^deal \d+, unless it dodges \(50%\)$/);
  expect(wordsOf(classic.set({ enemyHealth: 1 }), "attack").aside).toBe("wins the duel, unless it dodges (50%)");
  expect(wordsOf(duel(), "attack").brief).not.toContain("dodges");
});

test("fleeing names all that it costs", () => {
  const staged = duel().set({ coins: 100 });
  const { cost } = wordsOf(staged, "flee");
  const { health, coins } = staged.hero;
  staged.play("flee");
  expect(cost).toBe(`${health - staged.hero.health} health, ${coins - staged.hero.coins} coins`);
});

test("a cooldown under Slow names the turns that it really takes", () => {
  const staged = duel();
  staged.round("technique cleave");
  staged.state.map.body.statuses = [{ id: "slow", amount: 2 }];
  staged.set({});
  for (const turns of [5, 4, 3, 2, 1]) {
    expect(wordsOf(staged, "technique cleave").unavailable).toMatch(`Ready in ${turns} turn`);
    staged.round("guard");
  }
  expect(staged.option("technique cleave").refusal).toBeNull();
});

test("taking no relic asks first, and giving up names only the relics found on this map", () => {
  const staged = scene("PRF", { relics: ["whetstone"] });
  staged.play("east");
  expect(confirmationFor(english, staged, { type: "leave" })).toContain("no relic");
  const found = english.content(`relic.${staged.view.relics![0]}.name`);
  staged.play("choose 0");
  const question = confirmationFor(
    english,
    { view: staged.view, startingRelics: ["whetstone"] },
    { type: "surrender" },
  );
  expect(question).toContain(`You lose what you found on this map: ${found}.`);
});

test.each([
  [1, /mana pool opens at level 10.*anyway/],
  [10, /^null$/],
])("a shop's mana potion warns a hero of level %i only if they have no pool", (level, wanted) => {
  const shops = Array.from({ length: 20 }, (_, seed) => scene("PSF", { mode: "classic", level, seed: `${seed}` }));
  for (const each of shops) each.set({ coins: 500 }).play("east");
  const staged = shops.find(({ view }) => view.shop!.some(({ id }) => id === "mana"))!;
  const slot = staged.view.shop!.findIndex(({ id }) => id === "mana");
  expect(String(confirmationFor(english, staged, { type: "buy", slot }))).toMatch(wanted);
});
