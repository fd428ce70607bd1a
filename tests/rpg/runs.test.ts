import { describe, expect, it } from "vitest";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { classIds } from "../../src/rpg/classes.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { nextSetup, progressOf } from "../../src/rpg/progress.ts";
import { MAX_LADDER } from "../../src/rpg/runs/rules.ts";
import { runSetup } from "../../src/rpg/runs/setup.ts";
import { variantOf } from "../../src/rpg/runs/variants.ts";
import { newCampaign, type RpgSetup } from "../../src/rpg/setup.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { gentle, playMap } from "../runs/playing.ts";
import { plainOf, scene } from "./scene.ts";

const game = rpgGame(rpgContent);
const hero = { name: null, class: "warrior", level: 1, experience: 0 };

describe("a short run", () => {
  it.each(classIds(rpgContent, "run"))(
    "takes a %s through one map in each act, to one boss, with mana",
    (heroClass) => {
      const content = gentle(rpgContent);
      const easy = rpgGame(content);
      const views = [];
      const bosses = [];
      for (let setup: RpgSetup | null = runSetup(content, { class: heroClass, seed: "three" }); setup; ) {
        const state = easy.create(setup);
        bosses.push(easy.view(state).enemies.some(({ rank }) => rank === "boss"));
        views.push(playMap(easy, state));
        setup = nextSetup(setup, state);
      }
      expect(views.map(({ journey, status }) => [journey?.act, status])).toEqual([1, 2, 3].map((act) => [act, "won"]));
      expect(bosses).toEqual([false, false, true]);
      expect(views.at(-1)).toMatchObject({ summary: { ending: true, closing: "run.closing" } });
      expect(views[1]?.hero.mana).not.toBeNull();
    },
  );

  it("names no boss that it will not meet, and offers nothing once the last has fallen", () => {
    const content = gentle(rpgContent);
    const easy = rpgGame(content);
    const seen: RpgView[] = [];
    for (let setup: RpgSetup | null = runSetup(content, { class: "rogue", seed: "three" }); setup; ) {
      const state = easy.create(setup);
      playMap(easy, state, (view) => seen.push(view) < 0);
      setup = nextSetup(setup, state);
    }
    const routes = seen.flatMap((view) => view.routes ?? []);
    expect(new Set(routes.map(({ boss, bossNext }) => `${boss !== null} ${bossNext}`))).toEqual(
      new Set(["false false", "true true"]),
    );
    const lastBlow = seen.findLastIndex(({ duel }) => duel?.enemy.rank === "boss");
    expect(seen[lastBlow + 1]?.phase).toBe("map");
  });

  it("leaves the last boss's pick out even when it is the map's first win", () => {
    const won = scene("PBF", { map: 12, content: plainOf(rpgContent) });
    won.play("east");
    won.win();
    expect(won.view.phase).toBe("map");
  });

  it("loans its hero, whatever the set-up brings", () => {
    const view = game.view(game.create({ mode: "run", seed: "s", hero: { ...hero, level: 99 } }));
    expect(view.hero).toMatchObject({ level: rpgContent.run?.level, coins: rpgContent.run?.coins, mana: null });
    expect(view.opening).toBe("run.opening");
  });
});

describe("the ladder and help", () => {
  const campaign = (fields: object): RpgSetup => ({
    mode: "campaign",
    seed: "steps",
    hero,
    campaign: { ...newCampaign("normal"), ...fields },
  });

  it("has fifteen steps, each of which changes a rule, and not only the enemies' strength", () => {
    expect(rpgContent.ladder).toHaveLength(MAX_LADDER);
    for (const [below, rule] of rpgContent.ladder!.entries()) {
      const rulesAt = (ladder: number) => {
        const { tuning, modes, lands } = variantOf(rpgContent, "run", { ladder });
        return JSON.stringify([tuning, modes, lands.map(({ stages }) => ({ ...stages[0], menace: 0 }))]);
      };
      expect(rule.hero ?? rule.enemy ?? rulesAt(below) !== rulesAt(below + 1), rule.id).toBeTruthy();
    }
  });

  it("shields enemies from step 1 on, in a game that was saved and restored too", () => {
    const shieldAt = (ladder: number) => {
      const state = game.restore(game.save(game.create(campaign({ ladder }))));
      const { duel } = playMap(game, state, (view) => view.duel !== null);
      return duel?.enemy.statuses.find(({ id }) => id === "shield")?.amount ?? 0;
    };
    expect(shieldAt(1)).toBeGreaterThan(shieldAt(0));
    expect(shieldAt(5)).toBeGreaterThan(shieldAt(0));
  });

  it("has no technique ready in the first round from step 13 on, and has them in the second", () => {
    const readyAt = (ladder: number, round: number) => {
      const { options } = playMap(game, game.create(campaign({ ladder })), ({ duel }) => duel?.round === round);
      return options.filter(({ command, refusal }) => command.type === "technique" && !refusal).length;
    };
    expect([readyAt(12, 1), readyAt(13, 1), readyAt(13, 2)]).toEqual([2, 0, 2]);
  });

  it("weakens enemies with each level of help, which fades by one with each map that is won", () => {
    const healthAt = (help: number) => game.view(game.create(campaign({ help }))).enemies[0]!.maxHealth;
    for (let help = 1; help <= rpgContent.help!.length; help++) expect(healthAt(help)).toBeLessThan(healthAt(help - 1));
    const state = game.create(campaign({ help: 6 }));
    expect(playMap(game, state)).toMatchObject({ status: "won", journey: { help: 6 } });
    expect(progressOf(state).campaign?.help).toBe(5);
  });
});
