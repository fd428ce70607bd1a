import { expect, test } from "vitest";
import { duel, game, plainContent, scene, statuses } from "./scene.ts";

/** What a fixed run of moves comes to, round by round. */
function transcript(enemy: string, content, relics: string[] = [], heroClass = "rogue") {
  const staged = scene("PNENSF NNNNNN NNNNNN", {
    enemy,
    content,
    relics,
    class: heroClass as "rogue",
    level: 10,
    potions: ["fury"],
  });
  const own = { rogue: ["envenom", "sidestep"], warrior: ["cleave", "brace"], mage: ["starfall", "mirror"] }[
    heroClass
  ]!;
  const lines = [
    "attack",
    "attack",
    `technique ${own[0]}`,
    "guard",
    "cast ice",
    `technique ${own[1]}`,
    "drink fury",
    "cast fire",
    "attack",
  ];
  staged.set({ health: 60 }).play("east");
  const told: unknown[] = [staged.hero.health];
  staged.play("east");
  for (const [index, line] of lines.entries()) {
    const { enemy: foe } = staged.state.map.duel!;
    foe.maxHealth = 3000;
    staged.set({ health: index % 2 ? 70 : 150, enemyHealth: index < 5 ? 2500 : 900 });
    told.push(
      staged.round(line, index === 1 ? 1 : 0),
      staged.hero.coins,
      staged.view.options.map(({ refusal }) => refusal),
    );
  }
  staged.set({ health: 50, mana: 0 }).win();
  staged.play("east", "east");
  return [...told, staged.hero.health, staged.hero.mana, staged.hero.coins, staged.view.shop];
}

test.each(plainContent.enemies.filter(({ trait }) => trait).map(({ id }) => id))(
  "the trait of %s changes a duel",
  (id) => {
    const enemies = plainContent.enemies.map((enemy) => ({ ...enemy, trait: undefined }));
    expect(transcript(id, plainContent)).not.toEqual(transcript(id, { ...plainContent, enemies }));
  },
);

test.each(plainContent.relics.map(({ id, class: heroClass }) => [id, heroClass]))(
  "%s changes a map",
  (id, heroClass) => {
    expect(transcript("dummy", plainContent, [id!], heroClass)).not.toEqual(
      transcript("dummy", plainContent, [], heroClass),
    );
  },
);

test("bristles punish three cuts three times, and a dead boar not at all", () => {
  const boar = () => duel({ class: "rogue", level: 3, enemy: "thorn-boar" });
  expect(boar().round("technique flurry").taken - boar().round("attack").taken).toBe(2 * 3);
  expect(boar().set({ enemyHealth: 1 }).round("attack").taken).toBe(0);
});

test("a guard keeps a cutpurse out, and he cannot steal what is not there", () => {
  const staged = duel({ enemy: "reed-bandit", coins: 4 });
  const purse = ["guard", "attack", "attack"].map((line) => staged.round(line) && staged.hero.coins);
  expect(purse).toEqual([4, 1, 0]);
});

test("a trait's own blow is shown with the move, in the round that it comes", () => {
  const staged = duel({ class: "mage", enemy: "powder-goblin" });
  for (const _ of [1, 2, 3]) staged.round("guard");
  expect(staged.set({ intent: 0 }).view.duel!.intent).toMatchObject({
    effects: [{ amount: 8 }, { amount: 30 }],
    damage: 38,
  });
});

test("relics combine: the fang poisons, and then the mask bites", () => {
  const second = (relics: string[]) => {
    const staged = duel({ class: "mage", level: 30, relics }).set({ enemyHealth: 999 });
    staged.round("technique starfall");
    return staged.round("technique siphon").dealt;
  };
  const gain = (relics: string[]) => second(relics) - second([]);
  expect(gain(["viper-fang", "plague-mask"])).toBeGreaterThan(gain(["viper-fang"]) + gain(["plague-mask"]));
});

test("a boss changes between rounds, after making the move that it showed", () => {
  const staged = scene("PBF", { enemy: "bell-hag" });
  staged.play("east");
  const events = staged.set({ enemyHealth: Math.ceil(staged.enemy.maxHealth / 2), intent: 1 }).play("attack");
  const order = events.flatMap((event) =>
    event.type === "enemy-moved" ? event.move : event.type === "boss-phase" ? event.text : [],
  );
  expect(order).toEqual(["clapper", "enemy.bell-hag.phase.1"]);
  expect(staged.enemy).toMatchObject({ phase: 1, immune: ["fire"], weak: ["ice"] });
  expect(staged.enemy.moves[1].id).toBe("undertow");
  expect(statuses(staged.enemy.statuses).shield).toBeGreaterThan(0);
});

test("a preview says which ailments a boss will shed, in the round that changes it and in no other", () => {
  const staged = scene("PBF", { enemy: "bell-hag" });
  staged.play("east");
  staged.state.map.duel!.enemy.statuses = ["burn", "poison"].map((id: any) => ({ id, amount: 2 }));
  expect(staged.set({ intent: 1 }).option("attack").preview).not.toHaveProperty("sheds");
  staged.set({ enemyHealth: Math.ceil(staged.enemy.maxHealth / 2) });
  expect(staged.option("attack").preview!.sheds).toEqual(["burn"]);
  staged.play("attack");
  expect(Object.keys(statuses(staged.enemy.statuses))).toEqual(["poison", "shield"]);
});

test("hooks that answer each other come to an end", () => {
  const hooks = ["hit", "struck"].map((on) => ({ on, effects: [{ type: "damage", amount: 10 }] }));
  const enemies = plainContent.enemies.map((enemy) => ({ ...enemy, trait: { name: "Echo", about: "", hooks } }));
  const staged = duel({ content: { ...plainContent, enemies } as any, relics: ["bramble-cloak"] });
  expect(staged.round("attack").taken).toBe(12);
  expect(game.status(staged.state)).toBe("playing");
});
