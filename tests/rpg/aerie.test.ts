import { expect, test } from "vitest";
import { rpgModel } from "../../src/bots/model/rpg.ts";
import { skilledWith } from "../../src/bots/rpg/skilled.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { nextSetup, progressOf } from "../../src/rpg/progress.ts";
import { hasPassedEagle, retuned } from "../../src/wings/aerie.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { firstEdition } from "../support/editions.ts";
import { game, plainOf, type Scene, scene, seeds, setupOf, turnsOf } from "./scene.ts";

const content = plainOf(rpgContent);
const LAST_MAP = 12;
const rarityOf = (id: string) => rpgContent.relics.find((relic) => relic.id === id)!.rarity;
const commandsOf = ({ view }: Scene) => view.options.map(({ command }) => command.type);

function at(rows: string, staging = {}) {
  const staged = scene(rows, { content, ...staging });
  staged.play("east");
  return staged;
}

function flyWell(staged: Scene) {
  staged.play("take-wing");
  const moves: any[] = [];
  const start = game.clone(staged.state);
  for (const { view, command } of turnsOf("skilled", staged.state)) {
    if (!view.flight) break;
    moves.push(...(command as any).moves);
  }
  const { wings } = start.world.contentIndex;
  const flight = wings.clone(start.flight!);
  const events = moves.flatMap((move) => (wings.apply(flight, move) as any).events);
  return { view: wings.view(flight), passed: events.some(({ type }) => type === "eagle-passed") };
}

function tumble(staged: Scene) {
  staged.play("take-wing");
  game.apply(staged.state, { type: "fly", moves: Array(20).fill({ type: "run", ticks: 3600 }) });
}

test("the ground way gives a relic and coins, or the mishap that it showed, and only once", () => {
  const outcomes = seeds(40).map((seed) => {
    const staged = at("PAF", { seed, coins: 0, map: 3 });
    const { id, risk } = staged.view.aerie!.ground!;
    expect([id, risk.chance]).toEqual(["scree", 40]);
    const { result } = staged.play("choose 0")[0] as any;
    expect(staged.view.relics!.map(rarityOf)).not.toContain("feather");
    staged.play("leave", "west", "east");
    expect(staged.view.phase).toBe("map");
    return { result, hurt: staged.hero.health < staged.hero.maxHealth, paid: staged.hero.coins > 0 };
  });
  expect(new Set(outcomes.map((each) => JSON.stringify(each)))).toEqual(
    new Set([
      JSON.stringify({ result: "aerie.scree.result", hurt: false, paid: true }),
      JSON.stringify({ result: "aerie.scree.risk", hurt: true, paid: true }),
    ]),
  );
});

test("edition 1 has no ground way and no flight home", () => {
  const first = { content: plainOf(firstEdition.rpg) };
  const staged = at("PAF", first);
  expect(commandsOf(staged)).toEqual(["take-wing", "leave"]);
  expect(game.apply(staged.state, { type: "choose", index: 0 }).ok).toBe(false);
  expect(at("PF", { ...first, map: LAST_MAP }).view.status).toBe("won");
});

test("a won flight earns a relic and then a feather, and scouts exactly when it passed over an eagle", () => {
  const scouted = seeds(5).map((seed) => {
    const staged = at("PAF", { seed });
    const { view, passed } = flyWell(staged);
    expect(hasPassedEagle(wingsContent, view)).toBe(passed);
    expect(staged.view.relics!.map(rarityOf)).not.toContain("feather");
    staged.play("leave");
    expect(staged.view.relics!.map(rarityOf)).toEqual(["feather", "feather", "feather"]);
    staged.play("choose 0", "east", "leave");
    expect(nextSetup(setupOf({ seed }), staged.state)!.campaign!.scouted).toBe(passed || undefined);
    return passed;
  });
  expect(scouted).toContain(true);
});

test("a scouted map shows its places but not its ground, also on a second try, and the next one does not", () => {
  const state = game.create(setupOf({ map: 3, scouted: true }));
  const hidden = [...state.world.generated.layout].filter((_, cell) => state.map.known[cell] === "?");
  expect(new Set(hidden)).toEqual(new Set("N#"));
  game.apply(state, { type: "surrender" });
  expect(progressOf(state).campaign!.scouted).toBe(true);
  const staged = at("PF", { scouted: true });
  staged.play("leave");
  expect(progressOf(staged.state).campaign).not.toHaveProperty("scouted");
});

test("relics change a flight, within the limits of any tuning", () => {
  const tuningWith = (relics: string[]) => {
    const staged = at("PAF", { relics });
    staged.play("take-wing");
    return staged.view.flight!.view.memory!.tuning;
  };
  const usual = tuningWith([]);
  expect(tuningWith(["lark-feather", "marcels-feather"])).toEqual({ ...usual, powerSeconds: usual.powerSeconds + 6 });
  expect(retuned(wingsContent, [{ birdSpeed: 500, holdSeconds: -50 }]).gentlest).toMatchObject({
    birdSpeed: 160,
    holdSeconds: 1,
  });
});

test("every feather has a power in duels and one in flight", () => {
  const feathers = rpgContent.relics.filter(({ rarity }) => rarity === "feather");
  expect(feathers).not.toEqual([]);
  const lacking = feathers.filter(({ flight, hooks, modifiers }) => !flight || !(hooks ?? modifiers));
  expect(lacking.map(({ id }) => id)).toEqual([]);
});

test("the story is won with the same score however the hero comes home", () => {
  const ways: [(staged: Scene) => unknown, string | null][] = [
    [flyWell, null],
    [tumble, "aerie.home.tumbled"],
    [(staged) => staged.play("leave"), "aerie.home.walked"],
    [(staged) => staged.play("take-wing", "surrender"), "aerie.home.walked"],
  ];
  const scores = ways.map(([goHome, closing]) => {
    const staged = at("PF", { map: LAST_MAP });
    expect(commandsOf(staged)).toEqual(["take-wing", "leave"]);
    expect(game.apply(staged.state, { type: "move", direction: "west" }).ok).toBe(false);
    goHome(staged);
    expect(staged.view).toMatchObject({ status: "won", flight: null, summary: { ending: true, closing } });
    return staged.view.summary!.score;
  });
  expect(new Set(scores).size).toBe(1);
});

test("the forward model offers the same ground way, and a grounded bot takes it", () => {
  const state = game.create(setupOf({ map: 2 }));
  const decide = skilledWith({ grounded: true })({ random: () => 0 });
  Object.assign(state.map, { phase: "aerie", at: state.world.generated.layout.indexOf("A") });
  state.map.known = state.world.generated.layout;
  const view = game.view(state);
  const model = rpgModel(rpgContent);
  expect(model.view(model.fromView(view, 1)).aerie).toEqual(view.aerie);
  expect(decide({ view, legal: game.legal(state) })).toEqual({ type: "choose", index: 0 });
});
