import { openStream, seedKey } from "../../kernel/random.ts";
import { share } from "../amounts.ts";
import { LETTERS } from "../cells.ts";
import type { Mode, RpgContent, Stage } from "../content.ts";
import { byId } from "../content-index.ts";
import { placeOf, withDrawnLands } from "../lands.ts";
import { POOL_LEVEL } from "../player.ts";
import { variantOf } from "../runs/variants.ts";
import { LEVEL_EXPERIENCE, MIN_CELLS, newCampaign, type RpgSetup } from "../setup.ts";
import type { GeneratedMap } from "../state.ts";
import { deal } from "./deal.ts";
import { drawFights } from "./fights.ts";
import { type Layout, openLayout, writtenLayout } from "./open.ts";
import { walledLayout } from "./walled.ts";

/** Levels that a hero may be above a map before its enemies grow fiercer as well as keeping pace. */
const FAIR_LEAD = 2;

function catchUpFor({ reach, experience }: Stage, { layout }: Layout, mode: Mode, hero: RpgSetup["hero"]): number {
  if (reach === undefined) return 0;
  const fights = [...layout].filter((letter) => letter === LETTERS.enemy || letter === LETTERS.elite).length;
  const needed = (reach - hero.level) * LEVEL_EXPERIENCE - hero.experience;
  return Math.max(0, Math.ceil(needed / Math.max(1, fights - 1)) - share(mode.enemy.experience[0], experience));
}

function campaignMap(content: RpgContent, mode: Mode, { seed, hero, campaign }: RpgSetup): GeneratedMap {
  const begun = structuredClone(campaign ?? newCampaign("normal"));
  const key = seedKey(`${begun.map} ${begun.retries} ${seed}`);
  const entry = withDrawnLands(content, begun, openStream(key, "lands"));
  const place = placeOf(content, entry);
  const { stage, position, depth, last } = place;
  const { overlevel, veteran, descent } = content.tuning;
  const plan = walledLayout(stage, openStream(key, "map"));
  const lead = depth > 0 ? 0 : Math.max(0, hero.level - stage.level - FAIR_LEAD);
  const seniority = stage.level < POOL_LEVEL ? Math.max(0, hero.level - POOL_LEVEL) : 0;
  const ahead = Math.min(overlevel.most, lead * overlevel.menace) + Math.min(veteran.most, seniority * veteran.menace);
  const fiercer = 100 + ahead + depth * descent;
  const level = Math.max(stage.level, hero.level);
  return {
    ...plan,
    mode: mode.id,
    key,
    dealt: deal(content, place, plan, key, entry),
    level,
    menace: share(share(stage.menace, byId(content.difficulties, entry.difficulty).menace), fiercer),
    experience: stage.experience,
    catchUp: catchUpFor(stage, plan, mode, hero),
    ...((content.fights || content.eliteTraits) && {
      fights: drawFights(content, plan, key, { level, map: entry.map }),
    }),
    entry,
    journey: position,
    last,
  };
}

export function generateMap(content: RpgContent, mode: Mode, setup: RpgSetup): GeneratedMap {
  if (mode.journey) return campaignMap(variantOf(content, mode.id, setup.campaign), mode, setup);
  const key = seedKey(setup.seed);
  const rows = mode.map ?? setup.map;
  const size = setup.size ?? mode.size ?? { width: MIN_CELLS, height: MIN_CELLS };
  const { width, height, layout, start } = rows ? writtenLayout(rows) : openLayout(size, openStream(key, "map"));
  return {
    width,
    height,
    layout,
    start,
    mode: mode.id,
    key,
    dealt: {},
    level: setup.hero.level,
    menace: 100,
    experience: 100,
    catchUp: 0,
    entry: null,
    journey: null,
    last: false,
  };
}
