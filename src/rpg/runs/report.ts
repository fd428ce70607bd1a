import type { HeroClass } from "../setup.ts";
import type { RpgView } from "../view.ts";
import type { DuelReview } from "./review.ts";

/** The duel that decided a run: the fatal one, or else the closest. Health is in percent. */
export interface Moment {
  won: boolean;
  enemy: string;
  /** From 1. */
  map: number;
  rounds: number;
  /** The hero's lowest in a duel that was won, and what the enemy had left in one that was lost. */
  health: number;
  /** The content key of what ended a duel that was won. null for a plain blow. */
  finisher: string | null;
}

/** What is told of a short run once it is over. */
export interface RunReport {
  won: boolean;
  class: HeroClass;
  ladder: number;
  /** null while others have yet to play it. */
  seed: string | null;
  score: number;
  level: number;
  rounds: number;
  falls: number;
  /** Each map that was entered, with the duels won there. */
  route: { land: string; duels: number }[];
  techniques: string[];
  relics: string[];
  moment: Moment | null;
}

/** One map of a run. */
export interface PlayedMap {
  land: string;
  /** Without the coins, which are carried on. */
  score: number;
  duels: readonly DuelReview[];
}

function finisherOf({ lastHarm, lastMove }: DuelReview): string | null {
  return lastHarm === "hit" || lastHarm === "effect" || lastHarm === null ? lastMove : `status.${lastHarm}`;
}

function momentOf(maps: readonly PlayedMap[], won: boolean): Moment | null {
  const duels = maps.flatMap(({ duels }, index) => duels.map((duel) => ({ duel, map: index + 1 })));
  const fatal = !won && duels.at(-1)?.duel.outcome === "fell" ? duels.at(-1) : undefined;
  const wins = duels.filter(({ duel }) => duel.outcome === "won").reverse();
  const [closest] = wins.sort((one, other) => one.duel.lowestHealth - other.duel.lowestHealth);
  const decided = fatal ?? closest;
  if (!decided) return null;
  const { duel, map } = decided;
  const common = { enemy: duel.enemy, map, rounds: duel.rounds };
  return fatal
    ? { ...common, won: false, health: duel.enemyHealth, finisher: null }
    : { ...common, won: true, health: duel.lowestHealth, finisher: finisherOf(duel) };
}

/** `view` is the last of the run. */
export function reportRun(maps: readonly PlayedMap[], view: RpgView, seed: string | null): RunReport {
  const { hero, journey, status } = view;
  const duels = maps.flatMap((map) => map.duels);
  return {
    won: status === "won",
    class: hero.class,
    ladder: journey?.ladder ?? 0,
    seed,
    score: maps.reduce((sum, { score }) => sum + score, hero.coins),
    level: hero.level,
    rounds: duels.reduce((sum, { rounds }) => sum + rounds, 0),
    falls: duels.filter(({ outcome }) => outcome === "fell").length,
    route: maps.map((map) => ({ land: map.land, duels: map.duels.filter(({ outcome }) => outcome === "won").length })),
    techniques: hero.techniques,
    relics: hero.relics,
    moment: momentOf(maps, status === "won"),
  };
}
