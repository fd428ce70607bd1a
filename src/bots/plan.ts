import type { Size } from "../kernel/grid.ts";
import type { Difficulty, HeroClass } from "../rpg/setup.ts";
import type { MazeChoice } from "../wings/setup.ts";

export const SIM_MODES = ["classic", "campaign", "wings"] as const;
export type SimMode = (typeof SIM_MODES)[number];

export const BUILT_IN_BOTS = ["random", "basic", "skilled"] as const;
export type BuiltInBot = (typeof BUILT_IN_BOTS)[number];

/** A game still going after this many commands, or ticks in Wings Quest, counts as unfinished. */
export const STEP_LIMITS: Readonly<Record<SimMode, number>> = { classic: 10_000, campaign: 50_000, wings: 100_000 };

/** A run of games, as plain data. The games take the classes, levels and mazes in turn. */
export interface Plan {
  mode: SimMode;
  seed: string;
  games: number;
  maxSteps: number;
  classes: readonly HeroClass[];
  levels: readonly number[];
  difficulty: Difficulty;
  size: Size | null;
  /** `label` is what `--maze` takes to choose it. */
  mazes: readonly { label: string; choice: MazeChoice }[];
}

/** The first game has the run's own seed, so any game can be played again as a run of one. */
export const seedOf = (plan: Plan, index: number): string => (index === 0 ? plan.seed : `${plan.seed}/${index}`);

const inTurn = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

export function heroOf({ classes, levels }: Plan, index: number): { class: HeroClass; level: number } {
  return { class: inTurn(classes, index), level: inTurn(levels, Math.floor(index / classes.length)) };
}

export const mazeOf = (plan: Plan, index: number): Plan["mazes"][number] => inTurn(plan.mazes, index);

/** Names the games that start alike. */
export const heroGroup = (hero: { class: HeroClass; level: number }): string => `${hero.class} ${hero.level}`;
