import fc from "fast-check";
import { expect, test } from "vitest";
import { UnreadableSnapshot } from "../../src/kernel/game.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { RPG_COMMANDS } from "../../src/rpg/commands.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { CLASSIC_CLASSES } from "../../src/rpg/setup.ts";
import { commandOf, duel, firstGame, game, scene, seeds, setupOf, turnsOf } from "./scene.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** States from all through games of both modes, in every phase. */
const states = seeds(24).flatMap((seed, index) => {
  const map = 1 + (index % 16);
  const state = game.create(
    setupOf({
      seed,
      map,
      level: 2 * map,
      class: CLASSIC_CLASSES[index % 3],
      mode: index < 16 ? "campaign" : "classic",
    }),
  );
  const seen = new Map();
  for (const { view } of turnsOf(index % 4 === 1 ? "skilled" : "random", state, seed, 600)) {
    seen.set(`${view.phase} ${view.steps % 3}`, game.clone(state));
  }
  return [...seen.values(), state];
});

test("the sample reaches every phase", () => {
  const phases = Object.values(RPG_COMMANDS).flatMap((command) => command.phases);
  expect(new Set(states.map((state) => game.view(state).phase))).toEqual(new Set([...phases, "ended"]));
});

test("a saved and restored twin has the same view, and plays on in the same way", () => {
  for (const state of states) {
    const snapshot = game.save(state);
    expect(throughJson(snapshot)).toStrictEqual(snapshot);
    expect(JSON.stringify(snapshot)).not.toMatch(/\d\.\d/);
    const [original, twin] = [game.clone(state), game.restore(throughJson(snapshot))];
    expect(game.view(twin)).toEqual(game.view(original));
    for (const { command } of turnsOf("random", original, "twin", 10)) game.apply(twin, command);
    expect(game.hash(twin)).toBe(game.hash(original));
  }
});

test("every legal command is accepted, and touches neither the original of a clone nor an earlier view", () => {
  for (const state of states) {
    const before = game.hash(state);
    for (const command of game.legal(state)) {
      const twin = game.clone(state);
      const view = game.view(twin);
      const shown = JSON.stringify(view);
      expect(game.apply(twin, command).ok).toBe(true);
      expect(JSON.stringify(view)).toBe(shown);
    }
    expect(game.hash(state)).toBe(before);
  }
});

test("an unavailable option is refused for the reason it gives, and changes nothing", () => {
  for (const state of states) {
    const before = game.hash(state);
    for (const { command, refusal } of game.view(state).options) {
      if (refusal) expect(game.apply(state, command)).toEqual({ ok: false, refusal });
    }
    expect(game.hash(state)).toBe(before);
  }
});

test("any command at all is answered without throwing, and a refusal changes nothing", () => {
  const types =
    "move travel explore attack cast technique guard flee drink buy choose leave take-wing fly revive toString".split(
      " ",
    );
  const field = fc.oneof(
    fc.anything(),
    fc.integer({ min: -2, max: 200 }),
    fc.constantFrom("length", "__proto__", "fire", "north"),
  );
  const fields = ["direction", "cell", "element", "technique", "potion", "slot", "index", "moves"];
  const shaped = fc
    .tuple(fc.constantFrom(...types), field)
    .map(([type, value]) => ({ type, ...Object.fromEntries(fields.map((name) => [name, value])) }));
  fc.assert(
    fc.property(fc.nat(states.length - 1), fc.oneof(shaped, shaped, shaped, fc.anything()), (index, command) => {
      const twin = game.clone(states[index]);
      return game.apply(twin, command as any).ok || game.hash(twin) === game.hash(states[index]);
    }),
    { numRuns: 3000 },
  );
});

test("a view is the same whatever lies under the fog, and whatever the dice will do", () => {
  expect(scene("PN#ESF NN#NNN", { mode: "campaign" }).view).toEqual(scene("PNXRSF NNTVAN").view);
  expect(scene("PNE SNF", { mode: "classic" }).view).toEqual(scene("PFN EES", { mode: "classic" }).view);
  for (const state of states) {
    const twin = game.clone(state);
    twin.menu = null;
    twin.map.dice = [1, 2, 3, 4];
    if (twin.map.duel && !twin.world.mode.tactics) twin.map.duel.intent = (twin.map.duel.intent + 1) % 4;
    const shown = JSON.stringify(game.view(twin));
    expect(shown).toBe(JSON.stringify(game.view(state)));
    expect(shown).not.toMatch(/seed \d/);
    for (const word of state.world.generated.key) expect(shown).not.toContain(String(word));
  }
});

test("the largest map saves small", () => {
  const state = game.create({ ...setupOf({ mode: "classic" }), size: { width: 200, height: 200 } });
  game.apply(state, commandOf("explore"));
  expect(JSON.stringify(game.save(state)).length).toBeLessThan(25_000);
  expect(game.hash(game.restore(game.save(state)))).toBe(game.hash(state));
});

test("a damaged or newer save is reported as such", () => {
  const snapshot = firstGame.save(duel({ enemy: "yeti" }).state);
  const reason = (change, rules = firstGame) => {
    const copy = throughJson(snapshot);
    change(copy);
    try {
      return rules.view(rules.restore(copy)).phase;
    } catch (error) {
      return error instanceof UnreadableSnapshot ? error.reason : error;
    }
  };
  expect(reason(() => {})).toBe("duel");
  expect(reason((copy) => copy.version++)).toBe("newer");
  const damages = [
    (copy) => delete copy.version,
    (copy) => delete copy.state,
    (copy) => delete copy.state.map.duel,
    (copy) => copy.state.map.body.health++,
    (copy) => Object.assign(copy.state.generated, { layout: "N99999999999" }),
  ];
  for (const damage of damages) expect(reason(damage)).toBe("damaged");
  expect(reason(() => {}, rpgGame({ ...rpgContent, enemies: [] }))).toBe("damaged");
});
