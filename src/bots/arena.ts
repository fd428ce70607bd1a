import type { Bot, Game, Status } from "../kernel/game.ts";
import type { RpgCommand } from "../rpg/commands.ts";
import type { RpgGame } from "../rpg/game.ts";
import { nextSetup } from "../rpg/progress.ts";
import { newCampaign, type RpgSetup } from "../rpg/setup.ts";
import type { RpgView } from "../rpg/view.ts";
import type { WingsCommand } from "../wings/commands.ts";
import type { WingsGame } from "../wings/game.ts";
import type { WingsSetup } from "../wings/setup.ts";
import type { WingsView } from "../wings/view.ts";
import { type BuiltInBot, heroGroup, heroOf, mazeOf, type Plan, seedOf } from "./plan.ts";
import { rpgBots } from "./rpg/built-in.ts";
import { wingsBots } from "./wings/built-in.ts";

/** What the report counts about a game. */
export interface Facts {
  /** The hero's class and first level, or the maze. */
  group: string;
  /** The enemy, or the eagle's temperament, that ended it. */
  cause: string | null;
  /** The hero's last level. */
  level: number | null;
  /** The last map of a campaign, or the cell where a bird fell. */
  place: number | null;
}

/** A mode as a run of games sees it. */
export interface Arena<Setup = unknown, Command = unknown, View extends { status: Status } = { status: Status }> {
  game: Game<Setup, unknown, Command, unknown, View, unknown>;
  bot(name: BuiltInBot): Bot<unknown, unknown>;
  setup(index: number): Setup;
  /** The next map of a campaign, or `null` when the game is over. */
  next(setup: Setup, state: unknown): Setup | null;
  /** Where steps are ticks, not commands. */
  ticks(view: View): number | null;
  score(view: View): number;
  facts(index: number, view: View): Facts;
}

function rpgArena(plan: Plan, game: RpgGame): Arena<RpgSetup, RpgCommand, RpgView> {
  return {
    game,
    bot: (name) => rpgBots[name] as Bot<unknown, unknown>,
    setup(index) {
      const seed = seedOf(plan, index);
      const hero = { name: null, ...heroOf(plan, index), experience: 0 };
      if (plan.mode === "campaign") return { mode: "campaign", seed, hero, campaign: newCampaign(plan.difficulty) };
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

function wingsArena(plan: Plan, game: WingsGame): Arena<WingsSetup, WingsCommand, WingsView> {
  return {
    game,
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

export function arenaFor(plan: Plan, games: { rpg: RpgGame; wings: WingsGame }): Arena {
  return plan.mode === "wings" ? wingsArena(plan, games.wings) : rpgArena(plan, games.rpg);
}
