import { describe, expect, test } from "vitest";
import { actionOf, commandFor, confirmationFor } from "../../src/play/presenters/adventure/actions.ts";
import type { Bestiary } from "../../src/play/service/shapes.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { CLASSIC_CLASSES, newCampaign } from "../../src/rpg/setup.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { bestiaryWords } from "../../src/text/rpg/bestiary.ts";
import { effectsText } from "../../src/text/rpg/effects.ts";
import { inspectEnemy, intentLine } from "../../src/text/rpg/enemy.ts";
import { eventLines } from "../../src/text/rpg/events.ts";
import { inspectHero, levelUpPassage } from "../../src/text/rpg/hero.ts";
import { inspectCell, mapInWords, surroundingsText } from "../../src/text/rpg/map.ts";
import { heroLabel } from "../../src/text/rpg/names.ts";
import { optionWords } from "../../src/text/rpg/options.ts";
import { places } from "../../src/text/rpg/places.ts";
import { hintText, scenePassage } from "../../src/text/rpg/scene.ts";
import { english } from "../support/text.ts";

const game = rpgGame(rpgContent);
/** A key that was never looked up, or a value that was never given. */
const UNTOLD = /\b[a-z]+\.[a-z-]+\.[a-z]|\b(rpg|menu|story|hint)\.[a-z]|undefined|NaN|\[object|[{}]/;

const stringsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? [value]
    : value && typeof value === "object"
      ? Object.values(value).flatMap(stringsIn)
      : [];

/** Turns of aimless play on every map of the campaign, and on Classic. */
function* turns() {
  let dice = 7;
  for (let map = 0; map <= 13; map++) {
    for (const heroClass of CLASSIC_CLASSES) {
      const hero = { name: null, class: heroClass, level: 1 + map * 2, experience: 90 };
      const campaign = {
        ...newCampaign("easy"),
        map,
        coins: 200,
        potions: rpgContent.potions
          .map(({ id }) => id)
          .slice(map % 4, 7)
          .slice(0, 4),
      };
      const state = game.create(
        map === 0 ? { mode: "classic", seed: heroClass, hero } : { mode: "campaign", seed: heroClass, hero, campaign },
      );
      for (let step = 0; step < 120 && game.status(state) === "playing"; step++) {
        const legal = game.legal(state).filter(({ type }) => !["take-wing", "flee", "decline"].includes(type));
        dice = (dice * 48271) % 2147483647;
        const outcome = game.apply(state, legal[dice % legal.length]!);
        yield { step, view: game.view(state), events: outcome.ok ? outcome.events : [] };
      }
    }
  }
}

describe("whatever happens on a map", () => {
  const played = [...turns()];

  test("is told in whole sentences", { tags: "slow" }, () => {
    const told = new Set<string>();
    for (const { step, view, events } of played) {
      const words = [
        eventLines(english, events),
        levelUpPassage(english, events, view.hero),
        scenePassage(english, view),
        hintText(english, view),
        view.options.map((option) => optionWords(english, view, option)),
        view.duel && [
          intentLine(english, view.duel, view.hero.health),
          inspectEnemy(english, view.duel.enemy, view.duel),
        ],
        step % 20 === 0 && [inspectHero(english, view), mapInWords(english, view), surroundingsText(english, view)],
        step % 20 === 0 && places(english, view).map(({ cell, text }) => [text, inspectCell(english, view, cell)]),
      ];
      for (const sentence of stringsIn(words)) told.add(sentence);
    }
    expect([...told].filter((sentence) => UNTOLD.test(sentence))).toEqual([]);
    expect(new Set(played.map(({ view }) => view.phase)).size).toBeGreaterThanOrEqual(6);
  });

  test("has a key for every option but a potion in the bag, and that key sends it", () => {
    for (const { view } of played) {
      for (const option of view.options) {
        const action = actionOf(view, option);
        if (action) expect(commandFor(view, action)).toEqual(option.command);
        else expect(option.command.type).toBe("drink");
      }
    }
  });

  test("asks before a move that is sure to kill and before staying down or wasting something, and before no safe move", () => {
    const asked = played.flatMap(({ view }) =>
      view.options.map((option) => ({ option, question: confirmationFor(english, { view }, option.command) })),
    );
    const lethal = asked.filter(({ option }) => option.warning === "lethal");
    expect(lethal.length).toBeGreaterThan(0);
    expect(lethal.filter(({ question }) => !question?.includes("the end of you"))).toEqual([]);
    const unwarned = asked.filter(({ option, question }) => !option.warning && question);
    expect(
      unwarned.filter(({ question }) => !/^Give up|no relic|improve nothing|mana pool opens/.test(question!)),
    ).toEqual([]);
  });
});

test("places come nearest first, with a route or what bars it", () => {
  const hero = { name: null, class: "mage", level: 1, experience: 0 } as const;
  const rows = ["nnS#F", "n###?", "nET#?", "?####"];
  const map = { width: 5, height: 4, cells: rows.join(""), at: 0 };
  const view: RpgView = { ...game.view(game.create({ mode: "classic", seed: "", hero })), map, enemies: [] };
  expect(places(english, view).map(({ text }) => text)).toEqual([
    "Shop: 2 east.",
    "Nearest fog: 3 south.",
    "Enemy: 2 south, 1 east.",
    "Finish: 4 east, beyond the fog.",
    "Treasure: 2 south, 2 east, behind enemy.",
  ]);
  expect(surroundingsText(english, view)).toBe(
    "North: edge of the map. East: your own trail. South: your own trail. West: edge of the map.",
  );
});

test("an effect says whom it touches", () => {
  const effects = [
    { type: "damage", amount: 6, hits: 2, element: "fire" },
    { type: "status", status: "slow", amount: 1, on: "foe" },
    { type: "heal", amount: 5, if: { selfBelow: 40 } },
  ] as const;
  expect(effectsText(english, effects)).toBe(
    "2 × 6 fire damage, inflict Slow for 1 turn, heal 5 if you are under 40% health",
  );
  expect(effectsText(english, effects, "enemy")).toBe(
    "2 × 6 fire damage, you get Slow for 1 turn, it heals 5 if the enemy is under 40% health",
  );
});

test("a hidden name is never shown, and a shown one is only text", () => {
  expect(heroLabel(english, { name: "Ana", hidden: true, class: "mage", level: 2 })).toBe(
    "Mighty Magician, level 2 Mage",
  );
  expect(heroLabel(english, { name: "\x1b[2J{x}", class: "mage", level: 2 })).toBe("\ufffd[2J{x}, level 2 Mage");
});

test("the bestiary gives a name for a meeting, and the trait for a win", () => {
  const kind = rpgContent.enemies.find(({ trait }) => trait)!;
  const pageFor = (bestiary: Bestiary) => {
    const { title, lines } = bestiaryWords(english, bestiary).entries.find((entry) => entry.kind === kind)!;
    return stringsIn([title, lines]).join("\n");
  };
  expect(pageFor({})).not.toContain(kind.name);
  expect(pageFor({ [kind.id]: { met: 1, beaten: 0 } })).toContain(kind.name);
  expect(pageFor({ [kind.id]: { met: 1, beaten: 0 } })).not.toContain(kind.trait!.about);
  expect(pageFor({ [kind.id]: { met: 2, beaten: 1 } })).toContain(kind.trait!.about);
});

test("there are 120 stories, 40 of them for Classic, each short enough for a panel", () => {
  const { stories, lands } = rpgContent;
  expect(new Set(stories.map(({ text }) => text)).size).toBeGreaterThanOrEqual(120);
  expect(stories.filter(({ land }) => !land).length).toBeGreaterThanOrEqual(40);
  expect(stories.filter(({ text }) => text.length > 150)).toEqual([]);
  for (const { id } of lands)
    expect(new Set(stories.filter(({ land }) => land === id).map(({ kind }) => kind)).size).toBe(4);
});
