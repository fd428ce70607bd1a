import { expect, test } from "vitest";
import { HERO_CLASSES } from "../../src/rpg/setup.ts";
import { tourCommand, tourSetup } from "../../src/rpg/tour.ts";
import { game, Scene, seeds } from "./scene.ts";

function walk(state) {
  const events = [];
  for (let command = tourCommand(game.view(state)); command; command = tourCommand(game.view(state))) {
    const outcome = game.apply(state, command);
    if (!outcome.ok || events.length > 2000) throw new Error(`The tour is stuck at ${JSON.stringify(command)}`);
    events.push(...outcome.events);
  }
  return events;
}

test.each(HERO_CLASSES)("a %s finishes the tour with everything used, on 200 seeds", (heroClass) => {
  for (const seed of seeds(200)) {
    const state = game.create(tourSetup(heroClass, seed));
    const events = walk(state);
    const all = (type: string, field: string) =>
      events.filter((event) => event.type === type).map((event) => event[field]);
    expect(all("moved", "direction").join(" ")).toBe("east east east east south south south south");
    expect(all("bought", "potion")).toEqual(["mana", "health"]);
    expect(all("cast", "element")).toEqual(["fire", "ice", "earth"]);
    expect(all("drank", "potion")).toEqual(["mana", "health"]);
    expect(all("attacked", "enemy").length).toBeGreaterThan(0);
    expect(game.view(state)).toMatchObject({ status: "won", deeds: [] });
  }
});

test("a hero who keeps falling gets up on the spot, and the fight goes on", () => {
  const staged = new Scene(game.create(tourSetup("mage", "falls")));
  staged.play("east", "east", "east", "buy 0", "buy 1", "east", "south", "south", "south");
  for (let fall = 0; fall < 3; fall++) {
    staged.set({ health: 1, enemyHealth: 1, intent: 0 }).play("attack", "revive");
    expect(staged.view).toMatchObject({ phase: "duel", map: { at: 19 }, duel: { enemy: { health: 1 } } });
  }
  walk(staged.state);
  expect(staged.view.status).toBe("won");
});
