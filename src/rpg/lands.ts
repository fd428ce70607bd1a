import { pick, type Stream } from "../kernel/random.ts";
import { share } from "./amounts.ts";
import type { RpgContent } from "./content.ts";
import { inUse } from "./content-index.ts";
import type { Features, Land, RouteKind, Stage } from "./land-content.ts";
import type { CampaignProgress } from "./setup.ts";
import type { CampaignPosition } from "./view.ts";

const LEAST_SHOPS = 2;
const LEAST_FIGHTS = 4;

/** A land with no boss of its own has no end. It is played after the story. */
export const isEndless = (land: Land): boolean => land.boss === undefined;

export const bossesOf = ({ boss, otherBosses = [] }: Land): string[] => (boss ? [boss, ...otherBosses] : []);

/** For each act of the story, the lands in which it can be played. The first is the default. */
export function actsOf({ lands }: RpgContent): Land[][] {
  const acts = new Map<number | string, Land[]>();
  for (const land of inUse(lands)) {
    const act = land.act ?? land.id;
    if (!isEndless(land)) acts.set(act, [...(acts.get(act) ?? []), land]);
  }
  return [...acts.values()];
}

/** The lands of an act that this campaign may enter. One is always open. */
export function openLands(act: readonly Land[], { locked = [] }: Pick<CampaignProgress, "locked">): Land[] {
  const open = act.filter(({ id }) => !locked.includes(`land.${id}`));
  return open.length > 0 ? open : act.slice(0, 1);
}

/** The land of each act: the one chosen, or else the first that is open. */
export function storyLands(content: RpgContent, progress: Partial<CampaignProgress> = {}): Land[] {
  return actsOf(content).map(
    (act, index) => act.find(({ id }) => id === progress.lands?.[index]) ?? (openLands(act, progress)[0] as Land),
  );
}

/** The boss that a route has named for this land, or else one drawn now. `undefined` in an endless land. */
export function bossOf(land: Land, { boss }: CampaignProgress, dice: Stream): string | undefined {
  const bosses = bossesOf(land);
  return bosses.find((id) => id === boss) ?? (bosses.length > 1 ? pick(dice, bosses) : land.boss);
}

/** Draws the lands where the player would never get to choose: for a single map, or a first act of one map. */
export function withDrawnLands(content: RpgContent, progress: CampaignProgress, dice: Stream): CampaignProgress {
  const acts = actsOf(content).map((act) => openLands(act, progress));
  const isUnchosen = progress.oneMap || (progress.map === 1 && acts[0]?.[0]?.stages.length === 1);
  if (!content.routes || progress.lands || !isUnchosen) return progress;
  return { ...progress, lands: acts.slice(0, progress.oneMap ? undefined : 1).map((act) => pick(dice, act).id) };
}

/** A stage as a route changes it. Every map keeps its shops, and enough enemies. */
export function withRoute(stage: Stage, route: RouteKind | undefined): Stage {
  if (!route) return stage;
  const changed = { ...stage, menace: share(stage.menace, route.menace ?? 100) };
  for (const [kind, more] of Object.entries(route.cells) as [keyof Features, number][]) {
    changed[kind] = Math.max(0, stage[kind] + more);
  }
  changed.shops = Math.max(changed.shops, Math.min(stage.shops, LEAST_SHOPS));
  changed.enemies += Math.max(0, Math.min(fightsIn(stage), LEAST_FIGHTS) - fightsIn(changed));
  return changed;
}

/** Each treasure and shrine has a guard, and so has the finish. */
export const fightsIn = ({ enemies, treasures, shrines }: Features): number => enemies + treasures + shrines + 1;

/** One map of a campaign. */
export interface Place {
  land: Land;
  stage: Stage;
  position: CampaignPosition;
  /** Maps since the story's end, or 0 within it. */
  depth: number;
  /** Finishing it ends the story. */
  last: boolean;
}

export function placeOf(content: RpgContent, progress: CampaignProgress): Place {
  const { difficulty, map, retries, ladder, help } = progress;
  const acts = storyLands(content, progress);
  let index = map - 1;
  let act = 0;
  for (; act < acts.length && index >= (acts[act] as Land).stages.length; act++) {
    index -= (acts[act] as Land).stages.length;
  }
  const endless = act === acts.length;
  // Content with no endless land goes round its last act.
  const land = acts[act] ?? content.lands.find(isEndless) ?? acts.at(-1);
  if (!land) throw new RangeError("The content has no lands");
  const { length } = land.stages;
  const stages = endless ? null : length;
  const route = content.routes?.find(({ id }) => id === progress.route);
  // The first act's land is chosen after its first map, so the other land is entered on the second.
  const hasTurned = map === 2 && index === 1 && land !== storyLands(content, { ...progress, lands: [] })[0];
  return {
    land,
    stage: withRoute(land.stages[index % length] as Stage, route),
    position: {
      difficulty,
      land: land.id,
      act: act + 1,
      stage: index + 1,
      stages,
      map,
      retries,
      ...(route && { route: route.id }),
      ...(ladder && { ladder }),
      ...(help && { help }),
      ...(hasTurned && { arrival: true }),
    },
    depth: endless ? index + 1 : 0,
    last: act === acts.length - 1 && index === length - 1,
  };
}

/** The entries that live in a land. An endless land, and one that has none of its own, borrows from all the others. */
export function nativesOf<Entry extends { land?: string }>(
  { lands }: RpgContent,
  land: Land,
  entries: readonly Entry[],
): Entry[] {
  const own = entries.filter((entry) => entry.land === land.id);
  if (own.length > 0 && !isEndless(land)) return own;
  return entries.filter((entry) => lands.some(({ id }) => id === entry.land));
}
