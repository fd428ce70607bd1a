import { expect, test } from "vitest";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { duel, game, scene, seeds, setupOf, statuses, turnsOf } from "./scene.ts";

const HEAVY = 1;
const TRIPLE = 2;
const STING = 3;
const mage = (staging = {}) => duel({ class: "mage", ...staging });

test("the enemy's next move is shown with its numbers", () => {
  expect(mage().set({ intent: TRIPLE }).view.duel!.intent).toEqual({
    id: "triple",
    effects: [{ type: "damage", amount: 5, hits: 3 }],
    damage: 15,
  });
});

test("guarding stops most of a blow and its ailment, and sharpens the next strike once", () => {
  const staged = mage();
  expect(staged.round("guard", HEAVY)).toEqual({ dealt: 0, taken: 12 });
  staged.round("guard", STING);
  expect(statuses(staged.hero.statuses)).toEqual({ focus: 30, spark: 2 });
  expect(staged.round("attack")).toEqual({ dealt: 13, taken: 10 });
  expect(staged.round("attack").dealt).toBe(10);
});

test("poison bites after each turn, and ends with the duel", () => {
  const staged = mage();
  staged.round("attack", STING);
  expect([staged.round("attack").taken, staged.round("attack").taken]).toEqual([13, 13]);
  staged.win();
  expect(staged.hero.statuses).toEqual([]);
});

test("fleeing costs a blow and a quarter of the coins, never kills, and lets the enemy recover", () => {
  const staged = mage({ coins: 40 });
  staged.round("attack");
  expect(staged.option("flee").preview).toMatchObject({ taken: 10, coins: -10 });
  staged.play("flee");
  expect(staged.view).toMatchObject({ hero: { health: 80, coins: 30 }, map: { at: 0 }, enemies: [{ health: 100 }] });
  staged.set({ health: 4 }).play("east", "flee");
  expect(staged.hero.health).toBe(1);
});

test("stalling enrages the enemy, a little more each round", () => {
  const staged = mage();
  expect(staged.view.duel!.enrageIn).toBe(8);
  const taken = Array.from({ length: 12 }, () => staged.round("guard").taken);
  expect(taken).toEqual([4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 7, 8]);
});

test("a move that is sure to kill the hero is flagged, and one that saves them is not", () => {
  const staged = mage().set({ health: 25, intent: HEAVY });
  const warnings = ["attack", "guard", "technique mirror", "drink health"].map((line) => staged.option(line).warning);
  expect(warnings).toEqual(["lethal", null, null, null]);
  expect(staged.set({ enemyHealth: 10 }).option("attack")).toMatchObject({ warning: null, preview: { kills: true } });
});

test("a preview keeps the hero's own doing apart from the enemy's answer", () => {
  const { preview } = mage({ level: 3 }).set({ intent: STING }).option("technique hex");
  expect([statuses(preview!.inflicts), statuses(preview!.gains)]).toEqual([{ exposed: 2 }, { spark: 1 }]);
  expect(statuses(preview!.heroStatuses)).toEqual({ spark: 1, poison: 3 });
});

test("in every land, a round without luck ends exactly as its preview said", { tags: "slow" }, () => {
  let checked = 0;
  for (const [index, seed] of seeds(48).entries()) {
    const map = 1 + (index % 12);
    const heroClass = (["warrior", "rogue", "mage"] as const)[Math.floor(index / 12) % 3];
    const fitting = rpgContent.relics.filter((relic) => (relic.class ?? heroClass) === heroClass);
    const relics = fitting.filter((_, at) => (at + index) % Math.ceil(fitting.length / 6) === 0).map(({ id }) => id);
    const state = game.create(setupOf({ seed, map, level: 2 * map + 2, class: heroClass, relics }));
    for (const { view } of turnsOf("skilled", state)) {
      if (view.phase === "aerie") break;
      for (const { command, preview, warning } of view.duel ? view.options : []) {
        if (!preview || command.type === "flee") continue;
        const twin = game.clone(state);
        const { events } = game.apply(twin, command) as any;
        // A reflected blow may have been doubled, and its event does not say so.
        if (events.some((event) => event.doubled || event.halved || event.by === "reflect")) continue;
        const ended = (type: string) => events.some((event) => event.type === type);
        const health = preview.kills ? null : view.hero.health - preview.taken + preview.healed;
        const goesOn = twin.map.duel !== null;
        const enemyHealth = goesOn ? view.duel!.enemy.health - preview.damage + preview.enemyHealed : null;
        const told = [preview.kills, warning === "lethal", health, enemyHealth];
        const happened = [
          ended("duel-won"),
          ended("fell"),
          preview.kills ? null : twin.map.body.health,
          twin.map.duel?.enemy.health ?? null,
        ];
        if (told.join() !== happened.join()) expect(happened, `${seed}: ${JSON.stringify(command)}`).toEqual(told);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(3000);
});

test("the first map gives advice when it matters, and later maps give none", () => {
  const staged = scene("PNENF", { class: "mage" });
  const hints = [staged.view.hint];
  for (const line of ["east", "east"]) {
    staged.play(line);
    hints.push(staged.view.hint);
  }
  staged.round("attack");
  hints.push(
    staged.set({ intent: 0 }).view.hint,
    staged.set({ intent: HEAVY }).view.hint,
    staged.set({ health: 20 }).view.hint,
  );
  expect(hints).toEqual(["move", "enemy", "intent", "technique", "guard", "potion"]);
  expect(duel({ map: 2 }).view.hint).toBeNull();
});
