import { openStream, shuffle } from "../../kernel/random.ts";
import { inPoints } from "../amounts.ts";
import { kindAt } from "../cells.ts";
import type { RpgRefusal } from "../commands.ts";
import type { RpgContent } from "../content.ts";
import { inUse } from "../content-index.ts";
import type { RpgEvent } from "../events.ts";
import type { Land, RouteKind } from "../land-content.ts";
import { actsOf, bossOf, fightsIn, openLands, placeOf, storyLands } from "../lands.ts";
import { gainExperience, grant } from "../rewards.ts";
import type { CampaignProgress } from "../setup.ts";
import type { RpgState, World } from "../state.ts";
import type { RouteView } from "../view.ts";

const FINISH_EXPERIENCE = 50;
const ROUTES_OFFERED = 3;

/** The lands to choose from for the next map, if it begins an act. The first act's is chosen after its first map. */
function landsAhead(content: RpgContent, next: CampaignProgress): Land[] {
  const { act, stage } = placeOf(content, next).position;
  return stage === 1 || next.map === 2 ? openLands(actsOf(content)[act - 1] ?? [], next) : [];
}

type RouteChoice = Pick<RouteView, "id" | "land" | "choosesLand"> & { boss?: string | null };

/** The campaign on its next map, by this route. */
export function afterRoute(content: RpgContent, progress: CampaignProgress, route: RouteChoice): CampaignProgress {
  const next = { ...progress, route: route.id, ...(route.boss && { boss: route.boss }) };
  if (!route.choosesLand) return next;
  const earlier = storyLands(content, progress).slice(0, placeOf(content, progress).position.act - 1);
  return { ...next, lands: [...earlier.map(({ id }) => id), route.land] };
}

/** They follow from the seed alone. The first is the default. */
function drawRoutes({ world, stats }: RpgState): RouteView[] {
  const { content } = world.contentIndex;
  const { entry, key, last } = world.generated;
  const all = inUse(content.routes ?? []);
  if (!entry || entry.oneMap || last || all.length === 0) return [];
  const dice = openStream(key, "routes");
  const next = { ...entry, map: entry.map + 1 };
  const kinds = shuffle(dice, all.length > 1 ? all.filter(({ id }) => id !== entry.route) : all);
  const ahead = landsAhead(content, next);
  const choosesLand = ahead.length > 1;
  const lands = choosesLand ? ahead : [placeOf(content, next).land];
  // A short run leaves most lands before their boss.
  const bosses = lands.map((land) => (land.stages.some(({ boss }) => boss) ? bossOf(land, next, dice) : null));
  const count = choosesLand ? lands.length : Math.min(kinds.length, content.tuning.routesOffered ?? ROUTES_OFFERED);
  return Array.from({ length: count }, (_, index) => {
    const { id, menace = 100, gift = [] } = kinds[index % kinds.length] as RouteKind;
    const land = (lands[index % lands.length] as Land).id;
    const { stage } = placeOf(content, afterRoute(content, next, { id, land, choosesLand }));
    const { shrines: elites, treasures, shops, events, wells, aeries } = stage;
    const bossNext = stage.boss === true;
    return {
      ...{ id, land, choosesLand, boss: bosses[index % lands.length] ?? null, bossNext },
      enemies: fightsIn(stage) - elites - Number(bossNext),
      ...{ elites, treasures, shops, events, wells, aeries, menace },
      gift: inPoints(gift, stats, false),
    };
  });
}

function winMap({ map }: RpgState, events: RpgEvent[]): void {
  map.phase = "ended";
  map.status = "won";
  events.push({ type: "map-won" });
}

/** A short run has a story of its own, and one map by itself has none. */
const endsInTheAir = ({ contentIndex, mode, generated }: World): boolean =>
  contentIndex.content.aerie !== undefined && mode.id === "campaign" && generated.last && !generated.entry?.oneMap;

/** Once the hero is at the finish with nothing left to pick, offers the routes or the flight home, or ends the map. */
export function leaveIfFinished(state: RpgState, events: RpgEvent[]): void {
  const { map, world } = state;
  if (map.phase !== "map" || kindAt(world.generated.layout, map.at) !== "finish") return;
  const routes = drawRoutes(state);
  if (endsInTheAir(world) && !map.homecoming) map.phase = "aerie";
  else if (routes.length === 0) winMap(state, events);
  else {
    map.routes = routes;
    map.phase = "route";
  }
}

export function reachFinish(state: RpgState, events: RpgEvent[]): void {
  gainExperience(state, FINISH_EXPERIENCE, events);
  leaveIfFinished(state, events);
}

export function chooseRoute(state: RpgState, index: number, events: RpgEvent[]): RpgRefusal | null {
  const routes = state.map.routes ?? [];
  const route = routes[index];
  if (!route) return { type: "no-such-choice", count: routes.length };
  state.map.route = route;
  delete state.map.routes;
  events.push({ type: "route-chosen", route: route.id, land: route.land });
  winMap(state, events);
  return null;
}

/** For the start of a map. */
export function giveRouteGift(state: RpgState): void {
  const { contentIndex, generated } = state.world;
  const gift = contentIndex.content.routes?.find(({ id }) => id === generated.journey?.route)?.gift;
  if (gift) grant(state, inPoints(gift, state.stats, false), []);
}
