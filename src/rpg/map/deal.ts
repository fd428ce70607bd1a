import { distancesFrom, neighbour } from "../../kernel/grid.ts";
import { openStream, pick, type SeedKey, type Stream, shuffle } from "../../kernel/random.ts";
import { type CellKind, kindAt } from "../cells.ts";
import type { Land, MapEvent, RpgContent } from "../content.ts";
import { inUse } from "../content-index.ts";
import { bossesOf, bossOf, isEndless, nativesOf, type Place } from "../lands.ts";
import type { CampaignProgress } from "../setup.ts";
import type { Layout } from "./open.ts";

const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);

/** A campaign keeps to the enemies that it has seen once they fill the roster, so that the next has others to show. */
function rosterOf({ tuning: { roster } }: RpgContent, { seen = [] }: CampaignProgress, natives: string[]): string[] {
  if (roster === undefined) return natives;
  const known = natives.filter((id) => seen.includes(id));
  return [...natives.filter((id) => !known.includes(id)).slice(0, Math.max(0, roster - known.length)), ...known];
}

function enemyDeck(content: RpgContent, land: Land, progress: CampaignProgress, dice: Stream): string[] {
  const bosses = content.lands.flatMap(bossesOf);
  const common = inUse(content.enemies).filter((enemy) => !enemy.phases && !bosses.includes(enemy.id));
  const strays = shuffle(dice, idsOf(common.filter((enemy) => enemy.land === undefined)));
  const natives = shuffle(dice, idsOf(nativesOf(content, land, common)));
  const roster = isEndless(land) ? natives : rosterOf(content, progress, natives);
  // Enemies with no land come from packs. They take every other cell, so that their author soon meets them.
  return roster.flatMap((native, index) => [strays[index % strays.length] ?? [], native].flat());
}

/** Sequels that are due come first, then events not met lately, then the rest from the least recent. */
function eventDeck(content: RpgContent, land: Land, progress: CampaignProgress, dice: Stream): string[] {
  const { recent = [], memories = [] } = progress;
  const isHere = (home: string): boolean =>
    isEndless(land) ? content.lands.some(({ id }) => id === home) : home === land.id;
  const isDue = ({ id, after }: MapEvent): boolean =>
    after === undefined || (memories.includes(after) && !recent.includes(id));
  const events = inUse(content.events).filter((event) => isDue(event) && isHere(event.land ?? land.id));
  const turn = ({ id, after }: MapEvent): number => (after === undefined ? recent.lastIndexOf(id) : -2);
  return idsOf(shuffle(dice, events).sort((one, other) => turn(one) - turn(other)));
}

/** Deals enemies and events to their cells, nearest first, repeating none until all have come. */
export function deal(
  content: RpgContent,
  { land }: Place,
  plan: Layout,
  key: SeedKey,
  progress: CampaignProgress,
): Record<number, string> {
  const dice = openStream(key, "deal");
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
  dealTo(["enemy", "elite"], enemyDeck(content, land, progress, dice));
  dealTo(["boss"], [bossOf(land, progress, dice) ?? pick(dice, content.lands.flatMap(bossesOf))]);
  dealTo(["event"], eventDeck(content, land, progress, dice));
  return dealt;
}
