import { describe, expect, test } from "vitest";
import { modeRulesFor } from "../../src/bots/mode.ts";
import { SIM_MODES, type SimMode } from "../../src/bots/plan.ts";
import { botTools } from "../../src/bots/tools.ts";
import { distancesFrom, neighbour } from "../../src/kernel/grid.ts";
import { openStream, seedKey } from "../../src/kernel/random.ts";
import { RPG_COMMANDS } from "../../src/rpg/commands.ts";
import { around } from "../../src/rpg/map/fog.ts";
import { openWorld } from "../../src/rpg/start.ts";
import { book, planFor } from "./games.ts";

const POSITIONS = 1000;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Seeded positions of real games, in which the hero is strong enough to get far and the moves are often random. */
function positionsOf(mode: SimMode) {
  const plan = planFor(mode, mode === "wings" ? {} : { levels: [1, 12], difficulty: "easy" });
  if (mode === "wings") plan.mazes = [...plan.mazes, { label: "endless", choice: { type: "endless" } }];
  const rules: any = modeRulesFor(plan, book);
  const { game, model } = rules;
  const positions: any[] = [];
  for (let index = 0; positions.length < POSITIONS; index++) {
    const tools = botTools(`${index}`, model);
    const bot = rules.bot("basic")(tools);
    let setup = rules.setup(index);
    if (mode === "campaign") setup.campaign.map = 1 + (index % 12);
    let state = game.create(setup);
    for (let step = 0; step < 400 && setup; step++) {
      const [view, legal] = [game.view(state), game.legal(state)];
      const isCommon = ["map", "duel", "flight", "patrol", "hunt"].includes(view.phase);
      if (!isCommon || tools.random(6) === 0) positions.push(game.clone(state));
      if (legal.length > 0) {
        const wanders = tools.random(mode === "wings" ? 10 : 3) === 0;
        game.apply(state, wanders ? legal[tools.random(legal.length)] : bot({ view, legal }));
        // A hero who is never hurt for long meets every phase.
        if (state.map?.duel && index % 3 > 0) state.map.duel.enemy.health = Math.min(state.map.duel.enemy.health, 30);
        if (state.map) state.menu = null;
      } else {
        setup = rules.next(setup, state);
        if (setup) state = game.create(setup);
      }
    }
  }
  return { game, model, positions };
}

/** A flight's snapshot holds its dice, which a model must not share. */
const shown = (view) => JSON.stringify(view, (key, value) => (key === "snapshot" ? undefined : value));

const offerIn = ({ relics, pick }) => String([relics, pick?.learn, pick?.improve]);

/** The same position in a game with other dice, and with nothing but empty ground under the fog. */
function withOtherSecrets(game, state) {
  const twin = game.clone(state);
  const key = seedKey("another");
  if (!state.map) return { ...twin, key, whims: openStream(key, "whims") };
  const { generated, contentIndex, mode } = state.world;
  const layout = generated.layout.replace(/./g, (letter, cell) => (state.map.known[cell] === "?" ? "N" : letter));
  twin.map.dice = openStream(key, "duel");
  if (twin.map.duel && !mode.tactics) twin.map.duel.intent = (twin.map.duel.intent + 1) % 4;
  if (twin.flight) twin.flight = { ...twin.flight, key, whims: openStream(key, "whims") };
  const world = { ...openWorld(contentIndex, { ...generated, layout }), enemies: state.world.enemies };
  return { ...twin, world, menu: null };
}

describe.each(SIM_MODES)("the model of %s", { tags: "slow" }, (mode) => {
  let found: ReturnType<typeof positionsOf> | undefined;
  const sample = () => {
    found ??= positionsOf(mode);
    return found;
  };

  test("shows the view that it was made from, and offers the same commands, after a trip through JSON too", () => {
    const { game, model, positions } = sample();
    for (const [index, state] of positions.entries()) {
      const view = game.view(state);
      const guess = model.fromView(index % 20 ? view : throughJson(view), index);
      if (shown(model.view(guess)) !== shown(view)) expect(model.view(guess)).toEqual(view);
      expect([model.status(guess), model.legal(guess)]).toEqual([game.status(state), game.legal(state)]);
    }
  });

  test("agrees with the real game on every command, once it is lent the real dice, wherever no fog lifts", () => {
    const { game, model, positions } = sample();
    let compared = 0;
    for (const [index, state] of positions.entries()) {
      const before = game.view(state);
      const guess = model.fromView(before, index);
      if (state.map) {
        guess.map.dice = [...state.map.dice];
        if (state.map.duel && !before.duel.intent) guess.map.duel.intent = state.map.duel.intent;
        if (state.flight) guess.flight.whims = [...state.flight.whims];
      } else Object.assign(guess, { key: state.key, whims: [...state.whims] });
      for (const command of game.legal(state)) {
        const real = game.clone(state);
        game.apply(real, command);
        const [after, foreseen] = [game.view(real), model.view(model.next(guess, command))];
        // What a cell gives when it is first dealt with is drawn from the seed, as is a new offer or flight.
        const isDrawn = state.map && before.map.cells !== after.map.cells && !before.duel;
        const isOffered =
          state.map &&
          (after.phase !== before.phase || offerIn(after) !== offerIn(before)) &&
          !["map", "duel", "fallen", "ended", "shop"].includes(after.phase);
        const isBesideFog = state.map && around(after.map, after.map.at).some((cell) => after.map.cells[cell] === "?");
        if (isDrawn || isOffered || (isBesideFog && after.journey)) continue;
        if (after.map?.at !== before.map?.at) foreseen.story = after.story;
        if (shown(foreseen) !== shown(after)) expect(foreseen, JSON.stringify(command)).toEqual(after);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(2 * POSITIONS);
  });

  test("is the same for two games that differ only in what is hidden", () => {
    const { game, model, positions } = sample();
    for (const [index, state] of positions.entries()) {
      // The story is in plain sight, and is drawn with the layout, so the twin must be told the same one.
      const { story } = game.view(state);
      const views = [state, withOtherSecrets(game, state)].map((each) => ({ ...game.view(each), story }));
      const [one, other] = views.map((view) => model.fromView(view, index));
      expect(game.hash(one)).toBe(game.hash(other));
    }
  });

  test("can be played on to an end from anywhere, and never changes the state that it is given", () => {
    const { game, model, positions } = sample();
    const { random } = botTools("rollouts", model);
    for (const state of positions.filter((_, index) => index % 10 === 0)) {
      const [realHash, first] = [game.hash(state), model.fromView(game.view(state), random(1000))];
      const firstHash = game.hash(first);
      let guess = first;
      for (let step = 0; step < 150 && model.status(guess) === "playing"; step++) {
        const legal = model.legal(guess);
        guess = model.next(guess, legal[random(legal.length)]);
      }
      expect([game.hash(first), game.hash(state)]).toEqual([firstHash, realHash]);
    }
  });

  test.runIf(mode !== "wings")("guesses other fog for each sample, with a finish that can be reached", () => {
    const { game, model, positions } = sample();
    for (const [index, state] of positions.entries()) {
      const { layout, ...size } = model.fromView(game.view(state), index).world.generated;
      const steps = distancesFrom(size, state.map.at, (cell, direction) => {
        const next = neighbour(size, cell, direction);
        return layout[next] === "#" ? -1 : next;
      });
      expect(steps[layout.indexOf("F")]).toBeGreaterThanOrEqual(0);
    }
    const layouts = [1, 2, 3].map((each) => model.fromView(game.view(positions[0]), each).world.generated.layout);
    expect(new Set(layouts).size).toBe(3);
  });

  test.runIf(mode === "campaign")("has been tried in every phase", () => {
    const phases = Object.values(RPG_COMMANDS).flatMap((command) => command.phases);
    expect(new Set(sample().positions.map(({ map }) => map.phase))).toEqual(new Set([...phases, "ended"]));
  });
});

test("a model says what is wrong with a command, a sample or a view", () => {
  const { game, model, setup } = modeRulesFor(planFor("wings"), book);
  const view = game.view(game.create(setup(0)));
  expect(() => model.next(model.fromView(view, 0), { type: "dance" })).toThrow(/refuses.*dance.*bad-command/);
  expect(() => model.fromView(view, 0.5)).toThrow("whole number, not 0.5");
  expect(() => model.fromView({ rows: [] }, 0)).toThrow("whole view");
});
