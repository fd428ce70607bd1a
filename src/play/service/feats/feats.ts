import type { RunReport } from "../../../rpg/runs/report.ts";
import type { DuelReview, MapReview } from "../../../rpg/runs/review.ts";
import type { RpgView } from "../../../rpg/view.ts";
import type { WingsEvent } from "../../../wings/events.ts";
import type { Totals } from "./totals.ts";

/** A finished map, with its last view. */
export interface FinishedMap extends MapReview {
  view: RpgView;
}

/** A feat is earned in one duel that was won, one map, one run or one flight, or by reaching a total. */
export type Feat =
  | { duel(duel: DuelReview): boolean }
  | { map(map: FinishedMap): boolean }
  | { run(run: RunReport): boolean }
  | { flight(events: readonly WingsEvent[]): boolean }
  | { total: keyof Totals; goal: number };

const wonJourneyMap = ({ status, journey }: RpgView): boolean => status === "won" && journey !== null;
const countOf = (events: readonly WingsEvent[], type: WingsEvent["type"]): number =>
  events.filter((event) => event.type === type).length;

/**
 * Every feat, roughly from the easiest. Ids are stored, so they are never changed. Its words and what it opens are
 * content, in the edition's `feats`.
 */
// biome-ignore format: a table reads best with a row on each line.
export const FEATS = {
  "first-run": { total: "runs", goal: 1 },
  "no-attack": { duel: ({ commands, rounds }) => !commands.attack && rounds > 0 },
  untouched: { duel: ({ wasHurt }) => !wasHurt },
  "first-maze": { total: "mazes", goal: 1 },
  "three-elements": { duel: ({ elements }) => elements.length >= 3 },
  "by-poison": { duel: ({ lastHarm }) => lastHarm === "poison" },
  "by-burn": { duel: ({ lastHarm }) => lastHarm === "burn" },
  "by-reflection": { duel: ({ lastHarm }) => lastHarm === "reflect" },
  "close-call": { duel: ({ lowestHealth }) => lowestHealth <= 5 },
  wall: { duel: ({ blocked }) => blocked >= 100 },
  "one-blow": { duel: ({ bestRound, rank }) => rank !== "ordinary" && bestRound >= 50 },
  outlast: { duel: ({ enraged }) => enraged },
  "three-ailments": { duel: ({ ailments }) => ailments.length >= 3 },
  "no-technique": { duel: ({ commands, rank }) => rank === "elite" && !commands.technique },
  "no-pool": { duel: ({ castWithNoPool }) => castWithNoPool },
  "dry-boss": { duel: ({ commands, rank }) => rank === "boss" && !commands.drink },

  "second-thoughts": { map: ({ duels }) => duels.some(({ outcome, cell }, at) => outcome === "won" && duels.slice(0, at).some((earlier) => earlier.cell === cell && earlier.commands.flee)) },
  "second-wind": { map: ({ view, duels }) => view.status === "won" && duels.some(({ outcome }) => outcome === "fell") },
  sweep: { map: ({ view, duels }) => wonJourneyMap(view) && view.enemies.length === 0 && duels.filter(({ outcome }) => outcome === "won").length >= 5 },
  sneak: { map: ({ view, duels }) => wonJourneyMap(view) && duels.length <= 2 },
  purse: { map: ({ view }) => wonJourneyMap(view) && view.hero.coins >= 150 },
  classic: { map: ({ view, duels }) => view.mode === "classic" && view.status === "won" && duels.length >= 3 },
  aerie: { map: ({ flightsWon }) => flightsWon > 0 },

  "run-won": { total: "runsWon", goal: 1 },
  unbowed: { run: ({ won, falls }) => won && falls === 0 },
  "travel-light": { run: ({ won, relics }) => won && relics.length <= 1 },
  regular: { total: "runs", goal: 5 },
  "week-of-walks": { total: "runs", goal: 7 },
  "worn-boots": { total: "runs", goal: 10 },
  wayfarer: { total: "runs", goal: 12 },
  "every-road": { total: "runs", goal: 15 },
  apprentice: { total: "practisedClasses", goal: 1 },
  "two-trades": { total: "practisedClasses", goal: 2 },
  "three-trades": { total: "practisedClasses", goal: 3 },
  "four-trades": { total: "practisedClasses", goal: 4 },
  "old-hand": { total: "runsWon", goal: 6 },
  "three-classes": { total: "winningClasses", goal: 3 },
  "step-three": { total: "step", goal: 3 },
  "step-ten": { total: "step", goal: 10 },
  story: { total: "campaigns", goal: 1 },
  "many-maps": { total: "maps", goal: 25 },
  duellist: { total: "duels", goal: 50 },
  champion: { total: "duels", goal: 80 },
  naturalist: { total: "enemyKinds", goal: 25 },
  scholar: { total: "enemyKinds", goal: 35 },
  "giant-slayer": { total: "bossKinds", goal: 3 },
  collector: { total: "relics", goal: 15 },
  curator: { total: "relics", goal: 30 },
  "many-tricks": { total: "techniques", goal: 45 },

  "three-stars": { total: "bestStars", goal: 3 },
  "no-power-up": { flight: (events) => countOf(events, "won") > 0 && countOf(events, "power-up") === 0 },
  "over-eagles": { flight: (events) => countOf(events, "eagle-passed") >= 3 },
  "six-mazes": { total: "mazes", goal: 6 },
} satisfies Record<string, Feat>;

export type FeatId = keyof typeof FEATS;

export const FEAT_IDS = Object.keys(FEATS) as FeatId[];

export const featOf = (id: FeatId): Feat => FEATS[id];

/** What a game that has just ended gives to judge feats by. */
export interface Evidence {
  map?: FinishedMap;
  run?: RunReport;
  flight?: readonly WingsEvent[];
}

export function isEarned(feat: Feat, totals: Totals, { map, run, flight }: Evidence): boolean {
  if ("total" in feat) return totals[feat.total] >= feat.goal;
  if ("duel" in feat) return map?.duels.some((duel) => duel.outcome === "won" && feat.duel(duel)) ?? false;
  if ("map" in feat) return map !== undefined && feat.map(map);
  if ("run" in feat) return run !== undefined && feat.run(run);
  return flight !== undefined && feat.flight(flight);
}
