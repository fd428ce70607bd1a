import { type Direction, neighbour } from "../../kernel/grid.ts";
import { type CellKind, isFight, isVisited, type KnownMap, kindAt } from "../cells.ts";
import type { RpgRefusal } from "../commands.ts";
import type { RpgEvent } from "../events.ts";
import type { RpgState } from "../state.ts";
import { arrive } from "./arrive.ts";
import { rest, uncover } from "./fog.ts";
import { applyLandRuleOnStep } from "./land-rules.ts";
import { routeTo, routeToFog } from "./route.ts";

export function knownMap({ world: { generated }, map }: RpgState): KnownMap {
  return { width: generated.width, height: generated.height, cells: map.known, at: map.at };
}

export function blockedBy({ world: { generated, mode }, map }: RpgState, direction: Direction): "edge" | "wall" | null {
  const next = neighbour(generated, map.at, direction);
  if (next < 0) return "edge";
  // Only a campaign map has walls, and looking for them is a fair part of a Classic move.
  return mode.journey && kindAt(generated.layout, next) === "wall" ? "wall" : null;
}

/** One step that is not blocked. A walker who is only `passing` does not go into a known shop. */
function step(state: RpgState, direction: Direction, passing: boolean, events: RpgEvent[]): readonly number[] {
  const { map, world } = state;
  map.from = map.at;
  map.at = neighbour(world.generated, map.at, direction);
  map.phase = "map";
  events.push({ type: "moved", direction, cell: map.at });
  applyLandRuleOnStep(state, events);
  const uncovered = uncover(state);
  rest(state, uncovered, events);
  if (!passing || !isVisited(map.known, map.at)) arrive(state, events);
  return uncovered;
}

export function move(state: RpgState, direction: Direction, events: RpgEvent[]): RpgRefusal | null {
  const by = blockedBy(state, direction);
  if (by) return { type: "blocked", direction, by };
  step(state, direction, false, events);
  return null;
}

export function travel(state: RpgState, cell: number, events: RpgEvent[]): RpgRefusal | null {
  const known = kindAt(state.map.known, cell) !== "unknown";
  const route = known ? routeTo(knownMap(state), (next) => next === cell) : null;
  if (!route) return { type: "no-route" };
  for (const [index, direction] of route.entries()) step(state, direction, index < route.length - 1, events);
  return null;
}

export const wayToFog = (state: RpgState): Direction[] | null => routeToFog(knownMap(state), state.world.mode.journey);

/** Why a walker who has just uncovered these cells would stop, if they would. */
function reasonToStop({ map, world }: RpgState, uncovered: readonly number[], coins: number): RpgEvent | null {
  const first = (matters: (kind: CellKind) => boolean): number | undefined =>
    uncovered.find((cell) => matters(kindAt(map.known, cell)));
  const danger = first(isFight);
  const cell = danger ?? first((kind) => kind !== "empty" && kind !== "wall");
  // Where more is in sight, small change is not worth a stop.
  if (cell === undefined && (world.mode.journey || map.hero.coins === coins)) return null;
  const kind = cell === undefined ? "empty" : kindAt(map.known, cell);
  return { type: "stopped", reason: danger === undefined ? "find" : "danger", kind, cell: cell ?? map.at };
}

export function explore(state: RpgState, events: RpgEvent[]): RpgRefusal | null {
  const { map } = state;
  const { coins } = map.hero;
  let route = wayToFog(state);
  if (!route) return { type: "nothing-to-explore" };
  for (; route; route = wayToFog(state)) {
    for (const direction of route) {
      const stop = reasonToStop(state, step(state, direction, true, events), coins);
      if (!stop) continue;
      events.push(stop);
      return null;
    }
  }
  events.push({ type: "stopped", reason: "explored", kind: null, cell: map.at });
  return null;
}
