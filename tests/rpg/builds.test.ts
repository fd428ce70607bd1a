import { describe, expect, test } from "vitest";
import { feeds, keywordsOf } from "../../src/rpg/build/keywords.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { classIds } from "../../src/rpg/classes.ts";
import { progressOf } from "../../src/rpg/progress.ts";
import { duel, game, plainOf, scene, seeds, statuses } from "./scene.ts";

const plainContent = plainOf(rpgContent);
const BUILD = { slots: 4, picks: 1, offered: { learn: 3, improve: 2 }, ranks: 3, growth: 20 };
const SERVICES = {
  relic: { common: 70, uncommon: 70, rare: 70 },
  improve: 50,
  improveAgain: 20,
  lift: 100,
  liftCurse: 40,
};
const entry = (id: string, fields: object) => ({ id, name: id, about: id, icon: "", ...fields });
const hit = (amount: number, fields = {}) => ({ type: "damage", amount, ...fields });
const self = (status: string, amount: number, fields = {}) => ({
  type: "status",
  status,
  amount,
  on: "self",
  ...fields,
});
const foe = (status: string, amount: number, fields = {}) => self(status, amount, { on: "foe", ...fields });

/** A hero of 100 health and 10 power with no gift, and with these techniques and relics, so that tuning breaks nothing. */
function staged(techniques: Record<string, object> = {}, relics: Record<string, object> = {}): any {
  const own = Object.entries(techniques).map(([id, fields]) => entry(id, { cooldown: 0, ...fields }));
  const content = {
    ...plainContent,
    modes: plainContent.modes.map((mode) => (mode.build ? { ...mode, build: BUILD, services: SERVICES } : mode)),
    tuning: { ...plainContent.tuning, steady: 2, boons: 60 },
    classes: plainContent.classes.map((kind) => ({
      ...kind,
      gift: { name: "", about: "" },
      techniques: [...own, ...kind.techniques],
    })),
    relics: [...plainContent.relics, ...Object.entries(relics).map(([id, fields]) => entry(id, fields))],
  };
  return { content, techniques: own.map(({ id }) => ({ id, rank: 0 })), relics: Object.keys(relics) };
}

const FOUR = Object.fromEntries(["a", "b", "c", "d"].map((id) => [id, { cooldown: 3, effects: [hit(100)] }]));
const offers = ({ view }) => view.options.flatMap(({ offer }) => offer ?? []);

function afterWin(staging = staged(), rows = "PEEF") {
  const won = scene(rows, staging);
  won.play("east");
  won.win();
  return won;
}

describe("a pick", () => {
  test("follows the first win of a map only, and fills a free slot", () => {
    const won = afterWin();
    expect(offers(won).map(({ type }) => type)).toEqual(["learn", "learn", "learn", "improve", "improve"]);
    const { technique } = offers(won)[1];
    expect(won.refusal("east")).toEqual({ type: "not-now", phase: "technique" });
    expect(won.refusal("choose 5")).toEqual({ type: "no-such-choice", count: 5 });
    won.play("choose 1", "east");
    expect(won.hero.techniques).toEqual(["cleave", "shield-bash", technique]);
    won.win();
    expect(won.view.phase).toBe("map");
  });

  test("with full slots asks what to forget, can be stepped back from, and hands the rank on", () => {
    const staging = staged(FOUR);
    staging.techniques[2].rank = 2;
    const won = afterWin(staging);
    const before = offers(won);
    won.play("choose 0", "leave");
    expect(offers(won)).toEqual(before);
    won.play("choose 0", "choose 2");
    expect(won.hero.build!.techniques[2]).toEqual({ id: before[0].technique, rank: 2 });
    expect(won.hero.techniques).toHaveLength(4);
  });

  test("can be left, and is the same for a veteran as for a new hero", () => {
    const [fresh, veteran] = [afterWin(), afterWin({ ...staged(), level: 20 })];
    expect(offers(veteran)).toEqual(offers(fresh));
    veteran.play("leave");
    expect([veteran.view.phase, veteran.hero.techniques]).toEqual(["map", ["cleave", "shield-bash"]]);
  });

  test("and a shrine keep out what is locked", () => {
    const warrior = rpgContent.classes[0]!.techniques.map(({ id }) => `technique.${id}`);
    const open = ["technique.ram", "relic.gong"];
    const locked = [...warrior, ...rpgContent.relics.map(({ id }) => `relic.${id}`)].filter(
      (key) => !open.includes(key),
    );
    const won = afterWin({ ...staged(), locked }, "PERF");
    expect(won.view.pick!.learn).toEqual(["ram"]);
    won.play("leave", "east");
    expect(won.view.relics).toEqual(["gong"]);
  });

  test("goes on to the next map, and is undone by a loss", () => {
    const campaignAfter = (...lines: string[]) => {
      const won = afterWin({ ...staged(), oneMap: true }, "PEF");
      won.play("choose 3", ...lines);
      return progressOf(won.state).campaign!.techniques;
    };
    expect(campaignAfter("east")![0]).toEqual({ id: "cleave", rank: 1 });
    expect(campaignAfter("surrender")).toEqual([]);
  });
});

test("each improvement adds to a technique, and the last shortens its rest", () => {
  const at = (rank: number) => duel({ ...staged(FOUR), techniques: [{ id: "a", rank }] }).option("technique a");
  expect([0, 1, 3].map(at)).toMatchObject([
    { cooldown: 3, effects: [hit(10)] },
    { cooldown: 3, effects: [hit(12)] },
    { cooldown: 2, effects: [hit(16)] },
  ]);
});

test("a boss offers relics with drawbacks, and then a pick", () => {
  const won = afterWin(staged(), "PBF");
  expect(won.view.relics!.map((id) => rpgContent.relics.find((relic) => relic.id === id)!.rarity)).toEqual(
    Array(3).fill("boss"),
  );
  won.play("leave");
  expect(won.view.phase).toBe("technique");
});

test("shrines offer no boss relic, curse or other class's relic", () => {
  const offered = seeds(60).flatMap((seed) => {
    const shrine = scene("PRF", { seed, content: plainContent });
    shrine.play("east");
    return shrine.view.relics!;
  });
  const unfit = rpgContent.relics.filter((relic) => relic.drawback || (relic.class ?? "warrior") !== "warrior");
  expect(unfit.filter(({ id }) => offered.includes(id))).toEqual([]);
});

describe("a shop", () => {
  const RELICS = {
    helm: { rarity: "boss", modifiers: [{ stat: "power", percent: 50 }], drawback: { forbids: "guard" } },
    tooth: { rarity: "curse", drawback: { modifiers: [{ stat: "carry", percent: -50 }] } },
  };
  function shop(coins: number) {
    const inside = scene("PSEF", { ...staged({}, RELICS), coins });
    inside.play("east");
    return inside;
  }

  test("sells a relic and a lesson once each, and never restocks", () => {
    const inside = shop(125);
    expect(inside.view.services!.map(({ offer, price }) => `${offer.type} ${price}`)).toEqual([
      "relic 70",
      "improve 50",
      "lift 100",
      "lift 40",
    ]);
    inside.play("choose 0", "choose 1");
    expect([inside.hero.coins, inside.hero.relics.length]).toEqual([5, 3]);
    expect(inside.refusal("choose 3")).toMatchObject({ type: "too-dear" });
    inside.play("west", "east");
    inside.set({ coins: 500 });
    expect([inside.refusal("choose 0"), inside.refusal("choose 1")]).toEqual(Array(2).fill({ type: "sold-out" }));
  });

  test("lifts a drawback and leaves the relic, or takes a curse away", () => {
    const [kept, lifted, cured] = [shop(100), shop(100), shop(100)];
    kept.play("east");
    expect(kept.refusal("guard")).toEqual({ type: "forbidden", relic: "helm" });
    lifted.play("choose 2", "east", "guard");
    expect(lifted.hero.power).toBe(15);
    cured.play("choose 3");
    expect([cured.hero.relics, cured.hero.maxWeight]).toEqual([["helm"], 2 * kept.hero.maxWeight]);
  });

  test("in Classic sells only potions", () => {
    const inside = scene("PSF", { mode: "classic", content: rpgContent });
    inside.play("east");
    expect([inside.view.services, inside.refusal("choose 0").type]).toEqual([undefined, "not-now"]);
  });
});

describe("in a duel", () => {
  const fight = (techniques: Record<string, object[]>, relics = {}) =>
    duel(staged(Object.fromEntries(Object.entries(techniques).map(([id, effects]) => [id, { effects }])), relics));

  test("bleeding adds to every hit, and thorns answer every hit", () => {
    const met = fight({ cut: [foe("bleed", 30), self("thorns", 20)], flurry: [hit(50, { hits: 3 })] });
    expect(met.round("technique cut", 2).dealt).toBe(3 * 2);
    expect(met.round("technique flurry").dealt).toBe(3 * (5 + 3) + 2);
  });

  test("an amount may be a share of a status or of wounds, as it stands at that moment", () => {
    const met = fight({ ram: [self("shield", 200), hit(50, { of: "shield" })], spite: [hit(50, { of: "wounds" })] });
    expect(met.round("technique ram").dealt).toBe(10);
    expect(met.set({ health: 40 }).round("technique spite").dealt).toBe(30);
  });

  test("an echo doubles one technique, and mending halves", () => {
    const met = fight({ call: [self("echo", 1), self("regen", 80)], blow: [hit(100)] });
    expect(met.set({ health: 50 }).round("technique call").taken).toBe(10 - 8);
    expect(met.round("technique blow")).toEqual({ dealt: 20, taken: 10 - 4 });
    expect(met.round("technique blow").dealt).toBe(10);
  });

  test("a stunned enemy is steady for two turns", () => {
    const met = fight({ bash: [foe("stun", 1)] });
    expect([1, 2, 3, 4].map(() => met.round("technique bash").taken)).toEqual([0, 10, 10, 0]);
  });

  test("a technique with a cost needs it, pays it and sets off `spend`", () => {
    const techniques = {
      find: { effects: [self("seed", 3)] },
      dive: { spends: { status: "seed", amount: 2 }, effects: [hit(100)] },
    };
    const met = duel(staged(techniques, { can: { hooks: [{ on: "spend", effects: [hit(50)] }] } }));
    expect(met.refusal("technique dive")).toEqual({ type: "too-few", status: "seed", amount: 2 });
    met.round("technique find");
    expect([met.round("technique dive").dealt, statuses(met.hero.statuses)]).toEqual([15, { seed: 1 }]);
  });

  test("a hook marked `once` acts once, however often it is previewed", () => {
    const met = fight({}, { charm: { hooks: [{ on: "act", once: true, effects: [hit(100)] }] } });
    expect(met.option("attack").preview!.damage).toBe(20);
    expect([met.round("attack").dealt, met.round("attack").dealt]).toEqual([20, 10]);
  });

  test("`block` answers a hit that takes nothing, and a relic can amplify a status", () => {
    const bell = {
      hooks: [{ on: "block", effects: [hit(70)] }],
      modifiers: [{ stat: "status", status: "shield", percent: 50 }],
    };
    const met = fight({ wall: [self("shield", 100)] }, { bell });
    expect([met.round("technique wall"), met.round("attack")]).toEqual([
      { dealt: 7, taken: 0 },
      { dealt: 10, taken: 5 },
    ]);
  });

  test.each([
    [{ untilRound: 1 }, [20, 0, 10]],
    [{ fromRound: 3 }, [10, 0, 20]],
    [{ after: "guard" }, [10, 0, 20]],
    [{ rank: "strong" }, [10, 0, 10]],
  ])("the condition %j holds when it should", (condition, dealt) => {
    const staging = staged({}, { charm: { modifiers: [{ stat: "dealt", percent: 100, if: condition }] } });
    staging.content.tuning.guard = [];
    const met = duel(staging);
    expect(["attack", "guard", "attack"].map((line) => met.round(line).dealt)).toEqual(dealt);
  });

  test.each(rpgContent.statuses.filter(({ id }) => id !== "stun"))("$id stops at its cap", ({ id, unit, most }) => {
    const met = fight({ heap: Array(2).fill(self(id, 1000, { pierce: true })) });
    const [given, again] = met.play("technique heap").filter((event) => event.type === "status");
    expect(given).toMatchObject({ status: id, amount: Math.min(most!, unit === "points" ? 100 : 1000) });
    expect(again?.status).not.toBe(id);
  });
});

test("events can give and take relics, lift curses and queue offers, and boons have a cap", () => {
  const staging = staged({}, { plain: {}, tooth: { rarity: "curse", drawback: {} } });
  const boon = { type: "boon", stat: "power", amount: 50 };
  const effects = [
    { type: "lose-relic" },
    { type: "lift" },
    { type: "relic", relic: "gong" },
    boon,
    boon,
    { type: "improve" },
    { type: "relic", rarity: "rare" },
  ];
  staging.content.events = [entry("all", { choices: [{ id: "all", label: "", result: "", effects }] })];
  const met = scene("PVF", { ...staging, event: "all" });
  met.play("east", "choose 0");
  expect([met.hero.relics, met.hero.power, met.view.pick!.learn]).toEqual([["gong"], 16, []]);
  met.play("choose 0");
  expect(game.view(met.state).phase).toBe("relic");
});

describe("the content", () => {
  test.each(rpgContent.classes)(
    "gives the $id three builds whose pieces feed one another",
    ({ id, builds, techniques }) => {
      expect(techniques.filter(({ starting }) => !starting).length, "techniques to learn").toBeGreaterThanOrEqual(12);
      expect(builds?.length ?? 0, "builds").toBeGreaterThanOrEqual(3);
      const relics = rpgContent.relics.filter((relic) => (relic.class ?? id) === id);
      for (const build of builds!) {
        const [own, carried] = [techniques, relics].map((table: any[]) =>
          table.filter((each) => each.builds?.includes(build.id)),
        );
        expect(own!.length, `techniques that serve ${build.id}`).toBeGreaterThanOrEqual(4);
        expect(carried!.length, `relics that serve ${build.id}`).toBeGreaterThanOrEqual(4);
        const pieces = [...own!, ...carried!].map(keywordsOf);
        expect(
          pieces.filter((piece) => pieces.some((other) => other !== piece && feeds(other, piece))).length,
          `pieces of ${build.id} that gain from a keyword that another gives`,
        ).toBeGreaterThanOrEqual(2);
      }
    },
  );

  test("has 80 relics to find, tags only builds that exist, and gives boss relics and curses a drawback", () => {
    const { relics, classes } = rpgContent;
    expect(relics.filter(({ rarity }) => rarity !== "curse").length).toBeGreaterThanOrEqual(80);
    const builds = classes.flatMap((kind) => kind.builds!.map(({ id }) => id));
    const tags = [...relics, ...classes.flatMap((kind) => kind.techniques)].flatMap((each) => each.builds ?? []);
    expect(tags.filter((tag) => !builds.includes(tag))).toEqual([]);
    expect(
      relics.filter(({ rarity, drawback }) => (rarity === "boss" || rarity === "curse") !== Boolean(drawback)),
    ).toEqual([]);
  });

  test("keeps the Falconer out of Classic, and has the bird gather a seed each turn", () => {
    expect(classIds(rpgContent, "classic")).not.toContain("falconer");
    const met = duel({ class: "falconer", content: plainContent });
    const before = statuses(met.hero.statuses).seed;
    met.round("attack");
    expect(statuses(met.hero.statuses).seed).toBe(before + 1);
  });
});
