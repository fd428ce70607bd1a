import { distancesFrom, neighbour } from "../../kernel/grid.ts";
import { openStream, pick, type SeedKey, seedKey, shuffle } from "../../kernel/random.ts";
import { share } from "../amounts.ts";
import { type CellKind, kindAt, LETTERS } from "../cells.ts";
import type { Land, Mode, RpgContent, Stage } from "../content.ts";
import { byId } from "../library.ts";
import { POOL_LEVEL } from "../player.ts";
import { type CampaignProgress, LEVEL_EXPERIENCE, MIN_CELLS, newCampaign, type RpgSetup } from "../setup.ts";
import type { Chart } from "../state.ts";
import type { JourneyView } from "../view.ts";
import { openPlan, type Plan, writtenPlan } from "./open.ts";
import { walledPlan } from "./walled.ts";

/** Levels that a hero may be above a map before its enemies grow fiercer as well as keeping pace. */
const FAIR_LEAD = 2;

interface Place {
  land: Land;
  stage: Stage;
  journey: JourneyView;
  /** Maps since the story's end, or 0 within it. */
  depth: number;
  last: boolean;
}

function placeOf({ lands }: RpgContent, { difficulty, map, retries }: CampaignProgress): Place {
  let index = map - 1;
  for (const [act, land] of lands.entries()) {
    const { length } = land.stages;
    const endless = act === lands.length - 1;
    if (endless || index < length) {
      const stages = endless ? null : length;
      return {
        land,
        stage: land.stages[index % length] as Stage,
        journey: { difficulty, land: land.id, act: act + 1, stage: index + 1, stages, map, retries },
        depth: endless ? index + 1 : 0,
        last: act === lands.length - 2 && index === length - 1,
      };
    }
    index -= length;
  }
  throw new RangeError("The content has no lands");
}

/** Deals enemies and events to their cells, nearest first, repeating none until all have come. */
function deal(
  content: RpgContent,
  { land, depth }: Place,
  plan: Plan,
  key: SeedKey,
  recent: readonly string[],
): Record<number, string> {
  const dice = openStream(key, "deal");
  const isHere = (id: string | undefined): boolean =>
    depth > 0 ? content.lands.some((each) => each.id === id) : id === land.id;
  const ids = (entries: readonly { id: string }[]): string[] =>
    shuffle(
      dice,
      entries.map(({ id }) => id),
    );
  const steps = distancesFrom(plan, plan.start, (cell, direction) => {
    const next = neighbour(plan, cell, direction);
    return kindAt(plan.layout, next) === "wall" ? -1 : next;
  });
  const nearestFirst = [...steps.keys()].sort((one, other) => (steps[one] as number) - (steps[other] as number));
  const dealt: Record<number, string> = {};
  const dealTo = (kinds: readonly CellKind[], deck: readonly string[]): void => {
    const cells = nearestFirst.filter((cell) => kinds.includes(kindAt(plan.layout, cell)));
    for (const [index, cell] of cells.entries()) dealt[cell] = deck[index % deck.length] as string;
  };

  const bosses = content.lands.flatMap((each) => each.boss ?? []);
  const common = content.enemies.filter((enemy) => !enemy.phases && !bosses.includes(enemy.id));
  const strays = ids(common.filter((enemy) => enemy.land === undefined));
  const natives = ids(common.filter((enemy) => isHere(enemy.land)));
  // Enemies with no land come from packs. They take every other cell, so that their author soon meets them.
  const mixed = natives.flatMap((native, index) => [strays[index % strays.length] ?? [], native].flat());
  dealTo(["enemy", "elite"], mixed);
  dealTo(["boss"], [land.boss ?? pick(dice, bosses)]);
  const events = ids(content.events.filter((event) => event.land === undefined || isHere(event.land)));
  events.sort((one, other) => recent.lastIndexOf(one) - recent.lastIndexOf(other));
  dealTo(["event"], events);
  return dealt;
}

function catchUpFor({ reach, experience }: Stage, { layout }: Plan, mode: Mode, hero: RpgSetup["hero"]): number {
  if (reach === undefined) return 0;
  const fights = [...layout].filter((letter) => letter === LETTERS.enemy || letter === LETTERS.elite).length;
  const needed = (reach - hero.level) * LEVEL_EXPERIENCE - hero.experience;
  return Math.max(0, Math.ceil(needed / Math.max(1, fights - 1)) - share(mode.enemy.experience[0], experience));
}

function journeyChart(content: RpgContent, mode: Mode, { seed, hero, campaign }: RpgSetup): Chart {
  const entry = structuredClone(campaign ?? newCampaign("normal"));
  const place = placeOf(content, entry);
  const { stage, journey, depth, last } = place;
  const { overlevel, veteran, descent } = content.tuning;
  const key = seedKey(`${entry.map} ${entry.retries} ${seed}`);
  const plan = walledPlan(stage, openStream(key, "map"));
  const lead = depth > 0 ? 0 : Math.max(0, hero.level - stage.level - FAIR_LEAD);
  const seniority = stage.level < POOL_LEVEL ? Math.max(0, hero.level - POOL_LEVEL) : 0;
  const ahead = Math.min(overlevel.most, lead * overlevel.menace) + Math.min(veteran.most, seniority * veteran.menace);
  const fiercer = 100 + ahead + depth * descent;
  return {
    ...plan,
    mode: mode.id,
    key,
    dealt: deal(content, place, plan, key, entry.recent ?? []),
    level: Math.max(stage.level, hero.level),
    menace: share(share(stage.menace, byId(content.difficulties, entry.difficulty).menace), fiercer),
    experience: stage.experience,
    catchUp: catchUpFor(stage, plan, mode, hero),
    entry,
    journey,
    last,
  };
}

export function makeChart(content: RpgContent, mode: Mode, setup: RpgSetup): Chart {
  if (mode.journey) return journeyChart(content, mode, setup);
  const key = seedKey(setup.seed);
  const rows = mode.map ?? setup.map;
  const size = setup.size ?? mode.size ?? { width: MIN_CELLS, height: MIN_CELLS };
  const { width, height, layout, start } = rows ? writtenPlan(rows) : openPlan(size, openStream(key, "map"));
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
