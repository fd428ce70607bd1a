import { DIRECTIONS, neighbour } from "../../kernel/grid.ts";
import { isFight, isVisited, kindAt, LETTERS } from "../cells.ts";
import type { RpgEvent } from "../events.ts";
import type { GeneratedMap, RpgState } from "../state.ts";
import type { StatusView } from "../view.ts";
import { around } from "./fog.ts";

const announcement = ({ generated }: RpgState["world"], side: "hero" | "enemy"): RpgEvent => ({
  type: "triggered",
  side,
  name: `land.${generated.journey?.land}.rule.name`,
});

export const guardsFinish = (map: Pick<GeneratedMap, "width" | "height" | "layout">, cell: number): boolean =>
  DIRECTIONS.some((direction) => map.layout[neighbour(map, cell, direction)] === LETTERS.finish);

/** What the land gives the enemy on a cell before its duel. */
export function landStatuses({ world: { landRule, generated }, map }: RpgState, cell: number): StatusView[] {
  if (!landRule) return [];
  const { alarm = 0, backing = 0 } = landRule;
  let amount = kindAt(generated.layout, cell) === "boss" ? 0 : alarm * map.beaten.length;
  if (backing > 0 && guardsFinish(generated, cell)) {
    const fights = [...generated.layout].filter((_, each) => isFight(kindAt(generated.layout, each))).length;
    amount += backing * (fights - 1 - map.beaten.length);
  }
  return amount > 0 ? [{ id: "might", amount }] : [];
}

/** For a step onto the hero's cell, before it is marked as visited. A whole walk's cost is told once. */
export function applyLandRuleOnStep({ world, map }: RpgState, events: RpgEvent[]): void {
  const amount = Math.min(world.landRule?.retread ?? 0, map.body.health - 1);
  if (amount <= 0 || !isVisited(map.known, map.at)) return;
  map.body.health -= amount;
  const told = events.find((event) => event.type === "hurt");
  if (told) told.amount += amount;
  else events.push(announcement(world, "enemy"), { type: "hurt", enemy: null, target: "hero", amount, by: "effect" });
}

/** Ground beside a place stays clear, so that the way to it is never lost, and so does the start, for a revival. */
function withFogBack({ world: { generated }, map: { known, at } }: RpgState): string {
  const isBare = (cell: number): boolean =>
    cell !== at && cell !== generated.start && ["empty", "wall", "unknown"].includes(kindAt(known, cell));
  return known.replaceAll(LETTERS.empty, (letter, cell: number) =>
    around(generated, cell).every(isBare) ? LETTERS.unknown : letter,
  );
}

export function applyLandRuleAfterWin(state: RpgState, events: RpgEvent[]): void {
  const { world, map } = state;
  if (!world.landRule) return;
  const { fogReturns, tide } = world.landRule;
  const before = map.known;
  if (fogReturns) map.known = withFogBack(state);
  if (tide) map.known = map.known.replaceAll(LETTERS.well.toLowerCase(), LETTERS.well);
  if (map.known !== before) events.push(announcement(world, "hero"));
}
