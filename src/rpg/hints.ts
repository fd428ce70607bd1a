import { isVisited, kindAt, LETTERS } from "./cells.ts";
import type { HintId } from "./content.ts";
import { isBelow } from "./fighter.ts";
import { around } from "./map/fog.ts";
import type { RpgState } from "./state.ts";
import type { DuelView } from "./view.ts";

/** Percents of health. */
const HURT = 85;
const BADLY_HURT = 35;

function duelHint({ map }: RpgState, { enemy, intent, round }: DuelView): HintId | null {
  if (isBelow(map.body, BADLY_HURT)) return "potion";
  if (map.beaten.length === 0 && round === 1) return "intent";
  if (intent && intent.damage >= 2 * enemy.power) return "guard";
  if (map.beaten.length === 0) return "technique";
  return round === 1 ? "trait" : null;
}

function mapHint({ map, world }: RpgState): HintId | null {
  const { known } = map;
  const near = around(world.generated, map.at)
    .filter((cell) => !isVisited(known, cell))
    .map((cell) => kindAt(known, cell));
  if (near.includes("elite")) return "elite";
  if (near.includes("enemy")) return "enemy";
  if (near.includes("finish") && map.beaten.length > 0) return "finish";
  if (isBelow(map.body, HURT) && known.includes("?")) return "fog";
  return map.beaten.length === 0 ? "move" : null;
}

/** A boss is a match for spells, so a hero with none is told at the start of its map, and again at its door. */
function isUnready({ map, world }: RpgState): boolean {
  if (!world.generated.journey || map.phase !== "map" || map.body.mana !== null) return false;
  const boss = map.known.indexOf(LETTERS.boss);
  return boss >= 0 && (map.beaten.length === 0 || around(world.generated, map.at).includes(boss));
}

/** The first map of a campaign teaches by saying one thing at the moment it matters. */
export function hintFor(state: RpgState, duel: DuelView | null): HintId | null {
  if (state.world.generated.journey?.map !== 1) return isUnready(state) ? "unready" : null;
  if (duel) return duelHint(state, duel);
  if (state.map.phase === "shop") return "shop";
  return state.map.phase === "map" ? mapHint(state) : null;
}
