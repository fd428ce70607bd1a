import { isFight, kindAt } from "./cells.ts";
import { afterRoute } from "./map/finish.ts";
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
export function scoreOf({ map }: RpgState): number {
  const earned = SCORE_PER_EXPERIENCE * map.gained + map.hero.coins;
  if (map.status !== "won") return earned;
  const health = Math.floor((100 * map.body.health) / map.body.maxHealth);
  return earned + FINISH_SCORE + health + (map.revived ? 0 : NO_FALL_SCORE);
}

function campaignOf({ map, world }: RpgState): CampaignProgress | null {
  const { entry } = world.generated;
  if (!entry || map.status === "playing") return entry;
  if (map.status === "lost") return { ...entry, retries: entry.retries + 1 };
  const { coins, potions, relics, boons, techniques, lifted } = map.hero;
  const { content } = world.contentIndex;
  const { recentEvents = RECENT_EVENTS } = content.tuning;
  const { dealt, layout } = world.generated;
  const events = Object.entries(dealt).flatMap(([cell, id]) => (kindAt(layout, Number(cell)) === "event" ? id : []));
  const recent = [...(entry.recent ?? []), ...events].slice(-recentEvents);
  const enemiesSeen = Object.entries(dealt).flatMap(([cell, id]) =>
    isFight(kindAt(map.known, Number(cell))) ? id : [],
  );
  const { route: _taken, scouted: _spent, ...carried } = entry;
  const next = {
    ...carried,
    map: entry.map + 1,
    retries: 0,
    ...{ coins, potions, relics, boons, recent },
    ...(techniques && { techniques }),
    ...(lifted && { lifted }),
    ...(map.scouted && { scouted: map.scouted }),
    ...(entry.help && { help: entry.help - 1 }),
    ...(map.memories && { memories: [...new Set([...(entry.memories ?? []), ...map.memories])] }),
    ...(content.tuning.roster !== undefined && { seen: [...new Set([...(entry.seen ?? []), ...enemiesSeen])] }),
  };
  return map.route ? afterRoute(content, next, map.route) : next;
}

export function progressOf(state: RpgState): Progress {
  const { hero, beaten, met, steps } = state.map;
  const { level, experience } = hero;
  return { level, experience, campaign: campaignOf(state), beaten, met, score: scoreOf(state), steps };
}

/** The campaign's next map once this one is won, or `null` after the ending, after a loss and in other modes. */
export function nextSetup(setup: RpgSetup, state: RpgState): RpgSetup | null {
  const { level, experience, campaign } = progressOf(state);
  if (!campaign || state.map.status !== "won" || state.world.generated.last) return null;
  return { ...setup, hero: { ...setup.hero, level, experience }, campaign };
}
