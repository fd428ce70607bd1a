import type { Size } from "../kernel/grid.ts";
import type { Difficulty, HeroClass } from "../rpg/setup.ts";
import type { MazeChoice } from "../wings/setup.ts";

export const SIM_MODES = ["classic", "campaign", "run", "wings"] as const;
export type SimMode = (typeof SIM_MODES)[number];

export const BUILT_IN_BOTS = ["random", "basic", "skilled"] as const;
export type BuiltInBot = (typeof BUILT_IN_BOTS)[number];

/** A game still going after this many commands, or ticks in Wings Quest, counts as unfinished. */
export const STEP_LIMITS: Readonly<Record<SimMode, number>> = {
  classic: 10_000,
  campaign: 50_000,
  run: 20_000,
  wings: 100_000,
};

/** A run of games, as plain data. The games take the classes, levels and mazes in turn. */
export interface SimPlan {
  mode: SimMode;
  seed: string;
  games: number;
  maxSteps: number;
  classes: readonly HeroClass[];
  levels: readonly number[];
  difficulty: Difficulty;
  /** The step of the ladder, in a run or a campaign. 0 when left out. */
  ladder?: number;
  size: Size | null;
  /** `label` is what `--maze` takes to choose it. */
  mazes: readonly { label: string; choice: MazeChoice }[];
}

/** The first game has the run's own seed, so any game can be played again as a run of one. */
export const seedOf = (plan: SimPlan, index: number): string => (index === 0 ? plan.seed : `${plan.seed}/${index}`);

const inTurn = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

export function heroOf({ classes, levels }: SimPlan, index: number): { class: HeroClass; level: number } {
  return { class: inTurn(classes, index), level: inTurn(levels, Math.floor(index / classes.length)) };
}

export const mazeOf = (plan: SimPlan, index: number): SimPlan["mazes"][number] => inTurn(plan.mazes, index);

/** The label under which games with the same class and level are counted. */
export const heroGroup = (hero: { class: HeroClass; level: number }): string => `${hero.class} ${hero.level}`;
