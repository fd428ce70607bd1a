import { expect, test } from "vitest";
import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { botTools } from "../../src/bots/tools.ts";
import { previewAction } from "../../src/rpg/duel/preview.ts";
import { heroActionOf } from "../../src/rpg/hero-actions.ts";
import { CLASSIC_CLASSES } from "../../src/rpg/setup.ts";
import { game, seeds, setupOf } from "./scene.ts";

test("a preview that skips the trial says what the trial would", () => {
  let compared = 0;
  for (const [index, seed] of seeds(60).entries()) {
    const level = index % 2 === 0 ? 1 : 12;
    const state = game.create(setupOf({ mode: "classic", seed, class: CLASSIC_CLASSES[index % 3], level }));
    const ask = rpgBots.random(botTools(seed));
    while (game.status(state) === "playing") {
      const view = game.view(state);
      for (const { command, preview } of view.duel ? view.options.filter(({ refusal }) => !refusal) : []) {
        expect(preview).toEqual(previewAction(state, state.map.duel, heroActionOf(state, command)));
        compared++;
      }
      game.apply(state, ask({ view, legal: game.legal(state) }));
    }
  }
  expect(compared).toBeGreaterThan(1000);
});
