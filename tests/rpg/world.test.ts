import { describe, expect, test } from "vitest";
import { below, openStream, seedKey } from "../../src/kernel/random.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { isFight, kindAt } from "../../src/rpg/cells.ts";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import type { RpgContent } from "../../src/rpg/content.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { actsOf, bossesOf } from "../../src/rpg/lands.ts";
import { optionalEnemies } from "../../src/rpg/map/fights.ts";
import { around } from "../../src/rpg/map/fog.ts";
import { routeTo } from "../../src/rpg/map/route.ts";
import { nextSetup } from "../../src/rpg/progress.ts";
import { type CampaignProgress, newCampaign, type RpgSetup } from "../../src/rpg/setup.ts";
import type { RpgState } from "../../src/rpg/state.ts";

const game = rpgGame(rpgContent);
const { lands, enemies, events, routes = [] } = rpgContent;
const acts = actsOf(rpgContent);

function setupOf(progress: Partial<CampaignProgress> = {}, seed = "1"): RpgSetup {
  const campaign = { ...newCampaign("normal"), ...progress };
  return { mode: "campaign", seed, hero: { name: null, class: "warrior", level: 1, experience: 0 }, campaign };
}

/** A set-up for the second map of a land. */
function setupIn(id: string, seed = "1"): RpgSetup {
  const act = acts.findIndex((each) => each.some((land) => land.id === id));
  return setupOf({ map: 4 * act + 2, lands: [...acts.slice(0, act).map(([first]) => first.id), id] }, seed);
}

function play(state: RpgState, command: RpgCommand) {
  const outcome = game.apply(state, command);
  if (!outcome.ok) throw new Error(`${JSON.stringify(command)}: ${JSON.stringify(outcome.refusal)}`);
  return outcome.events;
}

/** Walks to a cell through whatever is in the way, winning every duel and declining every offer. */
function walkTo(state: RpgState, goal: number, until = () => false): void {
  const { width, height, layout } = state.world.generated;
  const isOpen = (_cells: string, cell: number) => kindAt(layout, cell) !== "finish";
  while (!until() && !["route", "ended"].includes(state.map.phase)) {
    const { phase, at } = state.map;
    const way = routeTo({ width, height, cells: layout, at }, (cell) => cell === goal, isOpen);
    if (state.map.duel) {
      Object.assign(state.map.duel.enemy, { health: 1, statuses: [] });
      state.map.body.health = 100_000;
      play(state, { type: "attack" });
      state.map.body.health = state.map.body.maxHealth;
    } else if (phase === "technique" || phase === "relic") play(state, { type: "leave" });
    else if (at === goal || !way) return;
    else play(state, { type: "move", direction: way[0] });
  }
}

const cellsOf = ({ world: { generated } }: RpgState, letter: string): number[] =>
  [...generated.layout].flatMap((each, cell) => (each === letter ? cell : []));

function atFinish(setup: RpgSetup): RpgState {
  const state = game.create(setup);
  walkTo(state, cellsOf(state, "F")[0]);
  return state;
}

const winOne = (state: RpgState, before = state.map.beaten.length): void => {
  const standing = cellsOf(state, "E").find((cell) => state.map.known[cell] !== "e");
  walkTo(state, standing!, () => state.map.beaten.length > before && state.map.phase === "map");
};

describe("the content", () => {
  test("gives each act a choice of lands, each with its own rule, its bosses and at least ten enemies", () => {
    expect(acts.filter((act) => act.length < 2).map(([only]) => only.id)).toEqual([]);
    for (const land of acts.flat()) {
      const natives = enemies.filter((enemy) => enemy.land === land.id);
      expect(natives.filter(({ phases }) => phases).map(({ id }) => id)).toEqual(bossesOf(land));
      expect(natives.filter(({ phases }) => !phases).length, `enemies of ${land.id}`).toBeGreaterThanOrEqual(10);
    }
    const rules = acts.flat().map(({ rule }) => Object.keys(rule ?? {}).join());
    expect(rules).toEqual([...new Set(rules)]);
  });

  test("has every sequel follow a real choice, and every relic that it gives by name", () => {
    const choices = events.flatMap(({ id, choices }) => choices.map((choice) => `${id}.${choice.id}`));
    expect(events.filter(({ after }) => after && !choices.includes(after))).toEqual([]);
    const named = [...JSON.stringify(events).matchAll(/"relic":"([^"]+)"/g)].map(([, id]) => id);
    expect(named.filter((id) => !rpgContent.relics.some((relic) => relic.id === id))).toEqual([]);
  });
});

describe("routes", () => {
  test.each(routes)("$id holds what it says, and four or five fights, on every map", { tags: "slow" }, ({ id }) => {
    const only: RpgContent = { ...rpgContent, routes: routes.filter((route) => route.id === id) };
    const rules = rpgGame(only);
    for (let map = 1; map <= 15; map++) {
      if (map === 12) continue;
      const setup = setupOf({ map }, id);
      const state = rules.create(setup);
      walkTo(state, cellsOf(state, "F")[0]);
      const [route] = game.view(state).routes!;
      play(state, { type: "leave" });
      const next = rules.create(nextSetup(setup, state)!);
      const count = (letter: string) => cellsOf(next, letter).length;
      expect(route).toMatchObject({
        ...{ enemies: count("E"), elites: count("X"), treasures: count("T"), shops: count("S") },
        ...{ events: count("V"), wells: count("W"), aeries: count("A"), bossNext: count("B") === 1 },
      });
      expect([4, 5]).toContain(count("E") + count("X") + count("B"));
      if (route.bossNext && route.boss) expect(next.world.generated.dealt[cellsOf(next, "B")[0]]).toBe(route.boss);
    }
  });

  test.each([1, 4, 8])("after map %i offer both lands, and the one taken opens with its story", (map) => {
    const setup = setupOf({ map });
    const state = atFinish(setup);
    const offered = acts[Math.floor(map / 4)].map(({ id }) => id);
    expect(game.view(state)).toMatchObject({ phase: "route", status: "playing" });
    expect(game.view(state).routes?.map(({ land }) => land)).toEqual(offered);
    expect(game.apply(state, { type: "choose", index: 2 })).toMatchObject({ refusal: { type: "no-such-choice" } });
    const restored = game.restore(JSON.parse(JSON.stringify(game.save(state))));
    play(restored, { type: "choose", index: 1 });
    const next = game.view(game.create(nextSetup(setup, restored)!));
    expect(next).toMatchObject({ journey: { land: offered[1], map: map + 1 }, opening: `land.${offered[1]}.opening` });
  });

  test("never offer a land that is locked", () => {
    const { routes: offered = [] } = game.view(atFinish(setupOf({ map: 4, locked: ["land.seabed"] })));
    expect(offered.map(({ land }) => land)).toEqual(["forge", "forge", "forge"]);
    expect(new Set(offered.map(({ id }) => id)).size).toBe(3);
  });

  test("are not offered after the ending or a single map, and giving up among them keeps the win", () => {
    const last = atFinish(setupOf({ map: 12 }));
    expect(game.view(last).routes).toBeUndefined();
    play(last, { type: "leave" });
    expect(game.status(last)).toBe("won");
    expect(game.status(atFinish(setupOf({ map: 2, oneMap: true })))).toBe("won");
    const state = atFinish(setupOf());
    play(state, { type: "surrender" });
    expect(game.status(state)).toBe("won");
  });

  test("give their gift at the start of the map", () => {
    const coins = (route?: string) => game.view(game.create(setupOf({ map: 2, route }))).hero.coins;
    expect(coins("market")).toBeGreaterThan(coins());
  });
});

describe("enemies", () => {
  const maps = Array.from({ length: 20 }, (_, seed) => game.create(setupOf({ map: 7 }, String(seed))));

  test("differ in level only where they can be left, and every elite has a second trait", () => {
    const levels = new Set<number>();
    for (const state of maps) {
      const { generated } = state.world;
      state.map.known = generated.layout;
      for (const { cell, level, rank, eliteTrait } of game.view(state).enemies) {
        levels.add(level);
        if (!optionalEnemies(generated).includes(cell)) expect(level).toBe(generated.level);
        expect(eliteTrait !== undefined).toBe(rank === "elite");
      }
    }
    expect(levels.size).toBeGreaterThanOrEqual(3);
  });

  test("give the reward that they show", () => {
    const content = structuredClone(rpgContent);
    content.fights!.rewards = [{ weight: 1, effects: [{ type: "coins", amount: 700 }] }];
    const state = rpgGame(content).create(setupOf({ map: 2 }));
    const [cell] = Object.entries(state.world.generated.fights!).find(([, { reward }]) => reward)!;
    walkTo(state, Number(cell), () => state.map.at === Number(cell));
    expect(game.view(state).duel?.enemy.reward).toEqual([{ type: "coins", amount: 700 }]);
    const before = state.map.hero.coins;
    walkTo(state, Number(cell));
    expect(state.map.hero.coins - before).toBeGreaterThanOrEqual(700);
  });

  test("keep to the roster once it is full", () => {
    const seen = enemies.flatMap(({ id, land, phases }) => (land === "fen" && !phases ? id : [])).slice(3);
    for (const seed of "abcde") {
      const { dealt, layout } = game.create(setupOf({ map: 3, seen }, seed)).world.generated;
      const met = Object.entries(dealt).filter(([cell]) => isFight(kindAt(layout, Number(cell))));
      expect(met.filter(([, id]) => !seen.includes(id))).toEqual([]);
    }
  });
});

/** The enemies and events of a campaign in which everything is met, by routes drawn from the seed. */
function everythingMet(seed: string): { fights: string[]; meetings: string[] } {
  const met = { fights: [] as string[], meetings: [] as string[] };
  const dice = openStream(seedKey(seed), "routes");
  for (let setup: RpgSetup | null = setupOf({}, seed); setup; ) {
    const state = game.create(setup);
    const { dealt, layout } = state.world.generated;
    for (const [cell, id] of Object.entries(dealt)) (layout[Number(cell)] === "V" ? met.meetings : met.fights).push(id);
    state.map.known = layout;
    walkTo(state, cellsOf(state, "F")[0]);
    if (state.map.routes) play(state, { type: "choose", index: below(dice, state.map.routes.length) });
    setup = nextSetup(setup, state);
  }
  return met;
}

test.each([..."abcd"])(
  "campaign %s has at most 60 fights, and 45%% of the enemies and events",
  { tags: "slow" },
  (seed) => {
    const { fights, meetings } = everythingMet(seed);
    expect(fights.length).toBeLessThanOrEqual(60);
    const campaigners = enemies.filter(({ land }) => lands.some(({ id }) => id === land));
    expect(new Set(fights).size).toBeLessThanOrEqual(0.45 * campaigners.length);
    expect(meetings.length).toBeLessThanOrEqual(0.45 * events.length);
    expect(new Set(meetings).size).toBe(meetings.length);
  },
);

describe("events", () => {
  const eventOn = (state: RpgState) => state.world.generated.dealt[cellsOf(state, "V")[0]];
  const meeting = (id: string): RpgSetup =>
    setupOf({ map: 2, recent: events.flatMap((each) => (each.id === id ? [] : each.id)) });

  test("remember a choice, and its sequel comes on the next map", () => {
    const setup = meeting("snared-crane");
    const state = game.create(setup);
    walkTo(state, cellsOf(state, "V")[0]);
    play(state, { type: "choose", index: 0 });
    walkTo(state, cellsOf(state, "F")[0]);
    play(state, { type: "leave" });
    const next = nextSetup(setup, state)!;
    expect(eventOn(game.create({ ...next, campaign: { ...next.campaign!, route: undefined, recent: [] } }))).toBe(
      "crane-returns",
    );
    const sequels = events.flatMap(({ id, after }) => (after ? id : []));
    for (const seed of "abcdefgh") expect(sequels).not.toContain(eventOn(game.create(setupOf({ map: 3 }, seed))));
  });

  test("refuse a trade to a hero who has no relic to give", () => {
    const state = game.create(meeting("relic-swapper"));
    walkTo(state, cellsOf(state, "V")[0]);
    expect(game.apply(state, { type: "choose", index: 0 })).toMatchObject({ refusal: { type: "nothing-to-trade" } });
  });
});

describe("a land's rule", () => {
  const ruleOf = (id: string) => lands.find((land) => land.id === id)!.rule!;
  const fog = (state: RpgState) => state.map.known.split("?").length - 1;
  const mightOn = (state: RpgState, cell: number) => {
    const known = game.clone(state);
    known.map.known = state.map.known.replace(/\?/g, (_, at) => state.world.generated.layout[at]);
    return game.view(known).enemies.find((enemy) => enemy.cell === cell)?.statuses[0]?.amount ?? 0;
  };
  const guardOf = (state: RpgState) =>
    game.view(game.create(setupIn(state.world.generated.journey!.land))).enemies.at(-1)!.cell;

  test("brings the fog back after a win in the fen", () => {
    const state = game.create(setupIn("fen"));
    walkTo(state, cellsOf(state, "E")[0], () => state.map.phase === "duel");
    state.map.known = state.map.known.replace(/\?/g, (_, cell) => state.world.generated.layout[cell]);
    const before = fog(state);
    walkTo(state, state.map.at);
    expect(fog(state)).toBeGreaterThan(before);
    const { generated } = state.world;
    expect(around(generated, generated.start).map((cell) => state.map.known[cell])).not.toContain("?");
  });

  test("wakes the orchard's enemies with each win", () => {
    const state = game.create(setupIn("orchard"));
    expect(mightOn(state, guardOf(state))).toBe(0);
    winOne(state);
    expect(mightOn(state, guardOf(state))).toBe(ruleOf("orchard").alarm);
  });

  test("charges for ground already walked in the forge, but never the last point", () => {
    const state = game.create(setupIn("forge"));
    const [there] = game.legal(state);
    play(state, there);
    const { start } = state.world.generated;
    const { health } = state.map.body;
    const weak = game.clone(state);
    weak.map.body.health = 1;
    for (const each of [state, weak]) play(each, { type: "travel", cell: start });
    expect([state.map.body.health, weak.map.body.health]).toEqual([health - ruleOf("forge").retread!, 1]);
  });

  test("refills the seabed's wells after a win", () => {
    const state = game.create(setupIn("seabed"));
    const [well] = cellsOf(state, "W");
    state.map.known = `${state.map.known.slice(0, well)}w${state.map.known.slice(well + 1)}`;
    winOne(state);
    expect(state.map.known[well]).toBe("W");
  });

  test("shows two cells each way on the peaks", () => {
    const { map, world } = game.create(setupIn("peaks"));
    expect(map.known[world.generated.start + 2]).not.toBe("?");
    expect(map.known[world.generated.start + 3]).toBe("?");
  });

  test("weakens the loft's guard with each win", () => {
    const state = game.create(setupIn("loft"));
    const before = mightOn(state, guardOf(state));
    winOne(state);
    expect(before - mightOn(state, guardOf(state))).toBe(ruleOf("loft").backing);
  });
});
