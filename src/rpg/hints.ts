import { isVisited, kindAt, LETTERS } from "./cells.ts";
import type { HintId } from "./content.ts";
import { isBelow } from "./fighter.ts";
import { around } from "./map/fog.ts";
import type { RpgState } from "./state.ts";
import type { DuelView } from "./view.ts";

/** Percents of health. */
const HURT = 85;
const BADLY_HURT = 35;

function duelHint({ course }: RpgState, { enemy, intent, round }: DuelView): HintId | null {
  if (isBelow(course.body, BADLY_HURT)) return "potion";
  if (course.beaten.length === 0 && round === 1) return "intent";
  if (intent && intent.damage >= 2 * enemy.power) return "guard";
  if (course.beaten.length === 0) return "technique";
  return round === 1 ? "trait" : null;
}

function mapHint({ course, world }: RpgState): HintId | null {
  const { known } = course;
  const near = around(world.chart, course.at)
    .filter((cell) => !isVisited(known, cell))
    .map((cell) => kindAt(known, cell));
  if (near.includes("elite")) return "elite";
  if (near.includes("enemy")) return "enemy";
  if (near.includes("finish") && course.beaten.length > 0) return "finish";
  if (isBelow(course.body, HURT) && known.includes("?")) return "fog";
  return course.beaten.length === 0 ? "move" : null;
}

/** A boss is a match for spells, so a hero with none is told at the start of its map, and again at its door. */
function isUnready({ course, world }: RpgState): boolean {
  if (!world.chart.journey || course.phase !== "map" || course.body.mana !== null) return false;
  const boss = course.known.indexOf(LETTERS.boss);
  return boss >= 0 && (course.beaten.length === 0 || around(world.chart, course.at).includes(boss));
}

/** The first map of a campaign teaches by saying one thing at the moment it matters. */
export function hintFor(state: RpgState, duel: DuelView | null): HintId | null {
  if (state.world.chart.journey?.map !== 1) return isUnready(state) ? "unready" : null;
  if (duel) return duelHint(state, duel);
  if (state.course.phase === "shop") return "shop";
  return state.course.phase === "map" ? mapHint(state) : null;
}
