import { expect, test } from "vitest";
import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { loadText, offeredLanguages } from "../../src/cli/languages.ts";
import { DEFAULT_SETTINGS } from "../../src/play/service/settings.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import type { Board } from "../../src/terminal/adventure/board.ts";
import { drawBoard } from "../../src/terminal/adventure/draw.ts";
import { enemyGlyphs, glyphOf } from "../../src/terminal/art/enemy-glyphs.ts";
import { Canvas } from "../../src/terminal/screen/canvas.ts";
import { inspectCell } from "../../src/text/rpg/map.ts";
import { nameOf } from "../../src/text/rpg/names.ts";
import { game, scene, setupOf } from "../rpg/scene.ts";
import { english } from "../support/text.ts";

function rowsOf(view: RpgView, text = english, pointer?: Board["pointer"]): string[] {
  const canvas = new Canvas(80, 23);
  drawBoard(canvas, canvas, {
    ui: { text, settings: DEFAULT_SETTINGS } as any,
    text,
    view,
    log: [],
    selected: 0,
    pointer,
  });
  return Array.from({ length: 23 }, (_, y) => canvas.chars.slice(y * 80, y * 80 + 80).join(""));
}

/** On these maps the hero has a technique in every slot, and on the others only those of the start. */
const FULL_SLOTS = [2, 5, 8, 12];

/** The views of a hero of each class who picks at random, and is kept alive, early and late in the campaign. */
function sampleViews(): RpgView[] {
  return rpgContent.classes.flatMap(({ id, techniques: known }, index) =>
    [1, 3, 6, 10, 14, ...FULL_SLOTS].flatMap((map) => {
      const techniques = known.slice(map - 1, map + 3).map(({ id }) => ({ id, rank: map % 4 }));
      const build = FULL_SLOTS.includes(map) ? { techniques } : {};
      const state = game.create(setupOf({ seed: id, class: id, map, level: 2 * map, ...build }));
      const walk = rpgBots.basic({ random: () => 0 });
      const views: RpgView[] = [];
      for (let step = 0; step < 70 && game.status(state) === "playing" && !state.flight; step++) {
        state.map.body.health = state.map.body.maxHealth;
        const [view, legal] = [game.view(state), game.legal(state)];
        const moves = legal.filter(({ type }) => type !== "flee");
        game.apply(state, view.duel ? moves[(step * 7 + index) % moves.length] : walk({ view, legal }));
        views.push(view);
      }
      return views;
    }),
  );
}
const views = sampleViews();

test.each(offeredLanguages())("at 80×24 a duel's frames hold still between rounds, in %s", { tags: "slow" }, (lang) => {
  const text = loadText(lang);
  const framesOf = (view: RpgView) => rowsOf(view, text).map((row) => row.replace(/[^╭╰├┴]/g, ""));
  const frames = views.map((view) => view.duel && framesOf(view).join());
  const later = views.flatMap((view, at) =>
    view.duel && views[at - 1]?.duel?.round === view.duel.round - 1 ? [at] : [],
  );
  const moved = later.filter((at) => frames[at] !== frames[at - 1]);
  expect(later.length).toBeGreaterThan(600);
  expect(moved.map((at) => `${views[at].duel?.enemy.id}, round ${views[at].duel?.round}`)).toEqual([]);
});

test("no two enemies of a land share a glyph, nor do any two kinds in sight", () => {
  for (const { id } of rpgContent.lands) {
    const letters = rpgContent.enemies
      .filter(({ land }) => land === id)
      .map((kind) => glyphOf(english, kind.id).letter);
    expect(new Set(letters).size).toBe(letters.length);
  }
  for (const view of views) {
    const letters = [...enemyGlyphs(english, view).values()].map(({ letter }) => letter);
    expect(new Set(letters).size).toBe(new Set(view.enemies.map(({ id }) => id)).size);
  }
});

test("a campaign map shows each enemy by its glyph, with a legend, and Classic keeps its letter", () => {
  const view = views.find(({ phase, enemies, hint }) => phase === "map" && !hint && enemies.length === 2)!;
  const screen = rowsOf(view).join("\n");
  for (const [id, { letter }] of enemyGlyphs(english, view)) {
    expect(screen).toMatch(new RegExp(`[▚▙]${letter}[▞▟]`));
    expect(screen).toContain(`${letter} ${nameOf(english, "enemy", id)}`);
  }
  const classic = scene("PEF", { mode: "classic" });
  classic.play("east");
  while (classic.view.duel) classic.fall();
  classic.play("revive");
  expect(rowsOf(classic.view).join("\n")).toContain("▚E▞");
});

test("the cursor leaves an enemy's level whole, and a cell says what it is before the land's rule", () => {
  const view = views.find(({ phase, enemies }) => phase === "map" && enemies[0]?.level > 10)!;
  const pointingAt = (cell: number): string =>
    rowsOf(view, english, { cell, way: "", passage: inspectCell(english, view, cell) }).join("\n");
  const [{ cell, level }] = view.enemies;
  const timesShown = (screen: string): number => screen.replace(/\(level \d+/, "").split(String(level)).length;
  expect(timesShown(pointingAt(cell))).toBeGreaterThanOrEqual(timesShown(rowsOf(view).join("\n")));

  const fog = view.map.cells.indexOf("?");
  const [opening] = english.say("rpg.about.unknown").split(" ");
  expect(pointingAt(fog)).toMatch(new RegExp(`╭─ Fog ─+╮\\n.*│ ${opening}`));
});
