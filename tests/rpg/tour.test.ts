import { expect, test } from "vitest";
import { CLASSIC_CLASSES } from "../../src/rpg/setup.ts";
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

test.each(CLASSIC_CLASSES)("a %s finishes the tour with everything used, on 200 seeds", (heroClass) => {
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

test("the tour finishes from wherever a player has strayed to, and its enemy still waits for every deed", () => {
  for (const [index, seed] of seeds(300).entries()) {
    const state = game.create(tourSetup(CLASSIC_CLASSES[index % 3], seed));
    let dice = index + 1;
    for (let step = 0; step < index % 60 && game.status(state) === "playing"; step++) {
      dice = (dice * 48271) % 2147483647;
      const legal = game.legal(state).filter(({ type }) => type !== "decline");
      game.apply(state, dice % 3 === 0 ? tourCommand(game.view(state)) : legal[dice % legal.length]);
    }
    const hasEnded = game.status(state) !== "playing";
    walk(state);
    expect(game.view(state)).toMatchObject(hasEnded ? { status: "won" } : { status: "won", deeds: [] });
  }
});

test("a hero who left the shop with nothing is lent both potions", () => {
  const staged = new Scene(game.create(tourSetup("rogue", "empty-handed")));
  staged.play("east", "east", "east", "leave", "east", "south", "south", "south");
  expect(staged.view.hero.bag.map(({ id }) => id)).toEqual(["mana", "health"]);
});
