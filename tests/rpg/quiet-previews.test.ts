import { expect, test } from "vitest";
import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { botTools } from "../../src/bots/tools.ts";
import { previewPlay } from "../../src/rpg/duel/preview.ts";
import { playOf } from "../../src/rpg/plays.ts";
import { HERO_CLASSES } from "../../src/rpg/setup.ts";
import { game, seeds, setupOf } from "./scene.ts";

test("a preview that skips the trial says what the trial would", () => {
  let compared = 0;
  for (const [index, seed] of seeds(60).entries()) {
    const level = index % 2 === 0 ? 1 : 12;
    const state = game.create(setupOf({ mode: "classic", seed, class: HERO_CLASSES[index % 3], level }));
    const ask = rpgBots.random(botTools(seed));
    while (game.status(state) === "playing") {
      const view = game.view(state);
      for (const { command, preview } of view.duel ? view.options.filter(({ refusal }) => !refusal) : []) {
        expect(preview).toEqual(previewPlay(state, state.course.duel, playOf(state, command)));
        compared++;
      }
      game.apply(state, ask({ view, legal: game.legal(state) }));
    }
  }
  expect(compared).toBeGreaterThan(1000);
});
