import { kindAt } from "./cells.ts";
import type { CampaignProgress, RpgSetup } from "./setup.ts";
import type { RpgState } from "./state.ts";

/** What is kept on the hero and the account. */
export interface Progress {
  level: number;
  experience: number;
  /**
   * Where the campaign stands: on this map while it is open, on the next once it is won, and at this map's start,
   * for another try, once it is lost. `null` in other modes.
   */
  campaign: CampaignProgress | null;
  /** Kinds of enemy on this map, in order: one for each duel won, and one for each duel begun. */
  beaten: string[];
  met: string[];
  score: number;
  steps: number;
}

const RECENT_EVENTS = 12;
const FINISH_SCORE = 500;
const NO_FALL_SCORE = 200;
const SCORE_PER_EXPERIENCE = 2;

/** Experience and coins count always. Finishing adds a bonus, the health left in percent, and more for never falling. */
export function scoreOf({ course }: RpgState): number {
  const earned = SCORE_PER_EXPERIENCE * course.gained + course.hero.coins;
  if (course.status !== "won") return earned;
  const health = Math.floor((100 * course.body.health) / course.body.maxHealth);
  return earned + FINISH_SCORE + health + (course.revived ? 0 : NO_FALL_SCORE);
}

function campaignOf({ course, world }: RpgState): CampaignProgress | null {
  const { entry } = world.chart;
  if (!entry || course.status === "playing") return entry;
  if (course.status === "lost") return { ...entry, retries: entry.retries + 1 };
  const { coins, potions, relics, boons } = course.hero;
  const { dealt, layout } = world.chart;
  const events = Object.entries(dealt).flatMap(([cell, id]) => (kindAt(layout, Number(cell)) === "event" ? id : []));
  const recent = [...(entry.recent ?? []), ...events].slice(-RECENT_EVENTS);
  return { difficulty: entry.difficulty, map: entry.map + 1, retries: 0, coins, potions, relics, boons, recent };
}

export function progressOf(state: RpgState): Progress {
  const { hero, beaten, met, steps } = state.course;
  const { level, experience } = hero;
  return { level, experience, campaign: campaignOf(state), beaten, met, score: scoreOf(state), steps };
}

/** The campaign's next map once this one is won, or `null` after the ending, after a loss and in other modes. */
export function nextSetup(setup: RpgSetup, state: RpgState): RpgSetup | null {
  const { level, experience, campaign } = progressOf(state);
  if (!campaign || state.course.status !== "won" || state.world.chart.last) return null;
  return { ...setup, hero: { ...setup.hero, level, experience }, campaign };
}
