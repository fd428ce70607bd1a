// What the content says that it does, it does.
import { expect, test } from "vitest";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { byId } from "../../src/rpg/content-index.ts";
import { buildStats } from "../../src/rpg/hero-stats.ts";
import { scene } from "./scene.ts";

const campaign = byId(rpgContent.modes, "campaign");
const statsOf = (fields: object) =>
  buildStats(rpgContent, campaign, { ...scene("PF", { content: rpgContent, level: 10 }).state.map.hero, ...fields });

test("every improvement changes its technique for a hero of level 10", () => {
  const idle = rpgContent.classes.flatMap((kind) =>
    kind.techniques.flatMap(({ id }) => {
      const ranks = Array.from({ length: campaign.build!.ranks + 1 }, (_, rank) => {
        const { effects, technique } = statsOf({ class: kind.id, techniques: [{ id, rank }] }).techniques[0]!;
        return JSON.stringify([effects, technique.cooldown]);
      });
      return new Set(ranks).size < ranks.length ? id : [];
    }),
  );
  expect(idle).toEqual([]);
});

test("a relic changes the healing of new ground by about what it says", () => {
  for (const { id, modifiers = [], drawback } of rpgContent.relics) {
    const said = [...modifiers, ...(drawback?.modifiers ?? [])].find(({ stat }) => stat === "rest");
    if (said)
      expect(Math.abs((100 * statsOf({ relics: [id] }).rest) / campaign.rest - 100 - said.percent), id).toBeLessThan(3);
  }
});

test("whatever shakes off most ailments shakes off all of them", () => {
  // Stun never lasts past a turn.
  const ailments = rpgContent.statuses.flatMap(({ id, ailment }) => (ailment && id !== "stun" ? id : [])).sort();
  const lists = [...JSON.stringify(rpgContent).matchAll(/"clear","statuses":(\[.*?\])/g)].map(([, list]) =>
    JSON.parse(list!),
  );
  const sweeping = lists.filter((list) => list.filter((id) => ailments.includes(id)).length > 3);
  expect(new Set(sweeping.map((list) => list.sort().join()))).toEqual(new Set([ailments.join()]));
});

function meeting(event: string, fields = {}) {
  const staged = scene("PVF", { content: rpgContent, event, coins: 100, ...fields });
  staged.play("east");
  return staged;
}

test("an event takes no price for a gain that the hero can't have", () => {
  expect(meeting("washerwoman").refusal("choose 0")).toEqual({ type: "nothing-to-gain" });
  expect(meeting("washerwoman", { relics: ["leaky-purse"] }).option("choose 0").refusal).toBeNull();
  const capped = { boons: { health: rpgContent.tuning.boons, power: 0 } };
  expect(meeting("wishing-well", capped).refusal("choose 0")).toEqual({ type: "nothing-to-gain" });
});

test("an event shows the coins that a relic leaves of its offer", () => {
  const staged = meeting("toad-collects", { relics: ["leaky-purse"] });
  const shown = staged.option("choose 1").effects.find(({ type }) => type === "coins");
  staged.play("choose 1");
  expect(shown).toEqual({ type: "coins", amount: staged.hero.coins - 100 });
  expect(staged.hero.coins).toBeLessThan(190);
});
