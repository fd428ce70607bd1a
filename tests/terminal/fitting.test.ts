import { expect, test } from "vitest";
import { loadText, offeredLanguages } from "../../src/cli/languages.ts";
import { DEFAULT_SETTINGS } from "../../src/play/service/settings.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import type { RpgEvent } from "../../src/rpg/events.ts";
import { newCampaign } from "../../src/rpg/setup.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { drawBoard } from "../../src/terminal/adventure/draw.ts";
import { Canvas } from "../../src/terminal/screen/canvas.ts";
import { enemyTraits, intentLine } from "../../src/text/rpg/enemy.ts";
import { scenePassage } from "../../src/text/rpg/scene.ts";
import { duel as stagedDuel } from "../rpg/scene.ts";
import { english } from "../support/text.ts";
import { rules } from "./player.ts";
import { skilledBot } from "./staging.ts";

/** What a skilled player sees on every map of the campaign, thinned out to one view of each sort. */
function sampleViews(): RpgView[] {
  const views = new Map<string, RpgView>();
  for (let map = 1; map <= 13; map++) {
    for (const { id: heroClass, techniques: known } of rpgContent.classes) {
      // Every slot is full, and each map tries other techniques.
      const techniques = known.slice(map - 1, map + 3).map(({ id }) => ({ id, rank: map % 4 }));
      const hero = { name: null, class: heroClass, level: 2 * map, experience: 0 };
      const state = rules.create({
        mode: "campaign",
        seed: heroClass,
        hero,
        campaign: { ...newCampaign("normal"), map, techniques },
      });
      const bot = skilledBot();
      for (let view = rules.view(state); view.status === "playing"; view = rules.view(state)) {
        const { phase, duel, event, relics, hint, options } = view;
        const sort = duel
          ? [duel.enemy.id, duel.intent?.id, duel.intent?.effects.length, heroClass, map]
          : [phase, event?.id, relics, hint, phase !== "map" && options.length];
        if (phase !== "flight") views.set(String(sort), view);
        rules.apply(state, bot(view));
      }
    }
  }
  const tallest = [...views.values()].findLast(({ phase, map }) => phase === "map" && map.height === 9)!;
  return [...views.values(), ...rpgContent.stories.map(({ id }) => ({ ...tallest, story: `story.${id}` }))];
}

const views = sampleViews();

test.each(offeredLanguages())("at 80×24 no story, choice, note, trait or shown move is cut, in %s", (lang) => {
  const text = loadText(lang);
  const ui: any = { text, settings: DEFAULT_SETTINGS };
  const cut = new Map<string, string>();
  for (const view of views) {
    const canvas = new Canvas(80, 23);
    drawBoard(canvas, canvas, { ui, text, view, log: [], selected: 0 });
    const rows = Array.from({ length: 23 }, (_, y) => canvas.chars.slice(y * 80, y * 80 + 80).join(""));
    const { duel } = view;
    const sentences = duel
      ? [
          { text: scenePassage(text, view).title },
          intentLine(text, duel, view.hero.health),
          ...enemyTraits(text, duel.enemy),
        ]
      : scenePassage(text, { ...view, opening: null }).lines;
    const shown = rows.join("\n");
    const words = sentences.flatMap((sentence) => sentence.text.split(" "));
    if (words.some((word) => !shown.includes(word)) || (shown.includes("…") && !words.join("").includes("…")))
      cut.set(duel?.enemy.id ?? view.story ?? view.phase, rows.join("\n"));
  }
  expect(views.length).toBeGreaterThan(250);
  expect([...cut.keys()], [...cut.values()].slice(0, 3).join("\n")).toEqual([]);
});

test.each(offeredLanguages())("a blow that a trait adds to the shown move is named and counted in, in %s", (lang) => {
  const text = loadText(lang);
  const staged = stagedDuel({ enemy: "bell-hag" });
  while (staged.view.duel!.round < 4) staged.round("guard");
  const duel = staged.set({ intent: 0 }).view.duel!;
  const told = intentLine(text, duel, Infinity).text;
  expect(told).toContain(text.content("enemy.bell-hag.trait.name"));
  expect(told).toContain(text.number(duel.intent!.damage));
});

test("a crowded duel still tells the last round", () => {
  const ui: any = { text: english, settings: DEFAULT_SETTINGS };
  const log: RpgEvent[][] = [[{ type: "enemy-stunned", enemy: "yeti" }]];
  const view = views.find(({ duel, hero }) => duel?.round === 2 && hero.class === "mage" && hero.level >= 10)!;
  const canvas = new Canvas(80, 23);
  drawBoard(canvas, canvas, { ui, text: english, view, log, selected: 0 });
  expect(canvas.chars.join("")).toMatch(/▸Yeti.*┴┴/);
});
