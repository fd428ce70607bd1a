import type { Bot, Game, Model, Status } from "../kernel/game.ts";
import type { RpgCommand } from "../rpg/commands.ts";
import type { RpgContent } from "../rpg/content.ts";
import type { RpgGame } from "../rpg/game.ts";
import { nextSetup } from "../rpg/progress.ts";
import { newCampaign, type RpgSetup } from "../rpg/setup.ts";
import type { RpgView } from "../rpg/view.ts";
import type { WingsCommand } from "../wings/commands.ts";
import type { WingsContent } from "../wings/content.ts";
import type { WingsGame } from "../wings/game.ts";
import type { WingsSetup } from "../wings/setup.ts";
import type { WingsView } from "../wings/view.ts";
import { rpgModel } from "./model/rpg.ts";
import { wingsModel } from "./model/wings.ts";
import { type BuiltInBot, heroGroup, heroOf, mazeOf, type SimPlan, seedOf } from "./plan.ts";
import { rpgBots } from "./rpg/built-in.ts";
import { wingsBots } from "./wings/built-in.ts";

/** What the report counts about a game. */
export interface GameFacts {
  /** The hero's class and first level, or the maze. */
  group: string;
  /** The enemy, or the eagle's temperament, that ended it. */
  cause: string | null;
  /** The hero's last level. */
  level: number | null;
  /** The last map of a campaign, or the cell where a bird fell. */
  place: number | null;
}

/** What a run of games needs from a mode, so that one loop can play all of them. */
export interface ModeRules<Setup = unknown, Command = unknown, View extends { status: Status } = { status: Status }> {
  game: Game<Setup, unknown, Command, unknown, View, unknown>;
  model: Model<unknown, unknown, unknown>;
  bot(name: BuiltInBot): Bot<unknown, unknown>;
  setup(index: number): Setup;
  /** The next map of a campaign, or `null` when the game is over. */
  next(setup: Setup, state: unknown): Setup | null;
  /** The ticks so far in a flight, where they are what counts as steps. Null in other modes. */
  ticks(view: View): number | null;
  score(view: View): number;
  facts(index: number, view: View): GameFacts;
}

function rpgRules(plan: SimPlan, game: RpgGame, content: RpgContent): ModeRules<RpgSetup, RpgCommand, RpgView> {
  return {
    game,
    model: rpgModel(content),
    bot: (name) => rpgBots[name] as Bot<unknown, unknown>,
    setup(index) {
      const seed = seedOf(plan, index);
      const hero = { name: null, ...heroOf(plan, index), experience: 0 };
      if (plan.mode === "campaign" || plan.mode === "run") {
        return { mode: plan.mode, seed, hero, campaign: newCampaign(plan.difficulty, plan.ladder) };
      }
      return plan.size ? { mode: "classic", seed, hero, size: plan.size } : { mode: "classic", seed, hero };
    },
    next: nextSetup,
    ticks: () => null,
    score: (view) => view.summary?.score ?? 0,
    facts: (index, { status, recap, hero, journey }) => ({
      group: heroGroup(heroOf(plan, index)),
      cause: status === "lost" ? (recap?.enemy ?? null) : null,
      level: hero.level,
      place: journey?.map ?? null,
    }),
  };
}

function wingsRules(
  plan: SimPlan,
  game: WingsGame,
  content: WingsContent,
): ModeRules<WingsSetup, WingsCommand, WingsView> {
  return {
    game,
    model: wingsModel(content),
    bot: (name) => wingsBots[name] as Bot<unknown, unknown>,
    setup: (index) => ({ seed: seedOf(plan, index), maze: mazeOf(plan, index).choice }),
    next: () => null,
    ticks: (view) => view.tick,
    score: (view) => view.score,
    facts: (index, { status, cause, bird, cleared }) => ({
      group: mazeOf(plan, index).label,
      cause,
      level: null,
      place: status === "lost" && cleared === null ? bird.cell : null,
    }),
  };
}

interface Games {
  rpg: RpgGame;
  wings: WingsGame;
  rpgContent: RpgContent;
  wingsContent: WingsContent;
}

export function modeRulesFor(plan: SimPlan, games: Games): ModeRules {
  return plan.mode === "wings"
    ? wingsRules(plan, games.wings, games.wingsContent)
    : rpgRules(plan, games.rpg, games.rpgContent);
}
