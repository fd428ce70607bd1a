import { columnOf, type Direction, rowOf } from "../../kernel/grid.ts";
import { type CellKind, type KnownMap, kindAt, LETTERS } from "../../rpg/cells.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { routeTo, routeToFog } from "../../rpg/map/route.ts";
import type { EnemyView, RpgView, ShopItem } from "../../rpg/view.ts";
import { wareWorth } from "./tastes.ts";
import { available, firstStep, isFresh, towardsFinish } from "./ways.ts";

/** What the skilled bot has learnt on this map. */
export interface Memory {
  readonly start: number;
  readonly shops: Map<number, ShopItem[]>;
  /** Events and aeries that it walked away from, and enemies that it fled. */
  readonly shunned: Set<number>;
  steps: number;
  /** The rest of the walk that it is on. */
  route: Direction[];
}

/** Shares of health. It rests up to `FIT` while it can, and starts no fight that it could skip under `ABLE`. */
const FIT = { ordinary: 0.8, elite: 0.9, boss: 0.95 };
const ABLE = { ordinary: 0.45, elite: 0.65, boss: 0.65 };

const stepsBetween = (map: KnownMap, one: number, other: number): number =>
  Math.abs(columnOf(map, one) - columnOf(map, other)) + Math.abs(rowOf(map, one) - rowOf(map, other));

export const guardsFinish = (map: KnownMap, enemy: EnemyView): boolean =>
  map.cells.includes(LETTERS.finish) && stepsBetween(map, enemy.cell, map.cells.indexOf(LETTERS.finish)) === 1;

/** Sets out on a route over known ground, which needs no second thought on the way. */
function follow(memory: Memory, route: Direction[] | null): RpgCommand | null {
  memory.route = route?.slice(1) ?? [];
  return firstStep(route);
}

/** A healing potion that would not be wasted. */
function cure(view: RpgView): RpgCommand | null {
  const whole = available(view, "drink").find(({ effects, preview }) =>
    effects.some((effect) => effect.type === "heal" && (preview?.healed ?? 0) >= 0.85 * effect.amount),
  );
  return whole?.command ?? null;
}

function toShop({ map, hero }: RpgView, memory: Memory): RpgCommand | null {
  const tempts = (cell: number): boolean => memory.shops.get(cell)?.some((item) => wareWorth(hero, item) > 0) ?? true;
  return follow(
    memory,
    routeTo(map, (cell) => kindAt(map.cells, cell) === "shop" && tempts(cell)),
  );
}

/** An open map is all luck but for this: stay healed, stay stocked, and look where a finish can be. */
export function roamOpenMap(view: RpgView, memory: Memory): RpgCommand | null {
  const { map } = view;
  const corners = [0, map.width - 1, map.cells.length - map.width, map.cells.length - 1];
  const farthest = Math.max(...corners.map((corner) => stepsBetween(map, corner, memory.start)));
  const mayBeFinish = (cell: number): boolean =>
    kindAt(map.cells, cell) === "unknown" && 2 * stepsBetween(map, cell, memory.start) >= farthest;
  const noEnemy = (cells: string, cell: number): boolean => !isFresh({ ...map, cells }, cell, "enemy");
  return (
    cure(view) ??
    (memory.shops.size > 0 ? toShop(view, memory) : null) ??
    firstStep(routeTo(map, mayBeFinish) ?? routeTo(map, mayBeFinish, noEnemy) ?? routeToFog(map, false)) ??
    towardsFinish(map)
  );
}

/** Fights while fit, saves the fog and the well for healing, takes what it safely can, and leaves the guard for last. */
export function roamJourney(view: RpgView, memory: Memory): RpgCommand | null {
  const { map, hero, enemies } = view;
  const health = hero.health / hero.maxHealth;
  const to = (...kinds: CellKind[]): RpgCommand | null =>
    follow(
      memory,
      routeTo(map, (cell) => kinds.some((kind) => isFresh(map, cell, kind)) && !memory.shunned.has(cell)),
    );
  const fight = (wanted: (enemy: EnemyView) => boolean): RpgCommand | null => {
    const cells = enemies.filter(wanted).map((enemy) => enemy.cell);
    return cells.length > 0
      ? follow(
          memory,
          routeTo(map, (cell) => cells.includes(cell)),
        )
      : null;
  };
  const optional = (enemy: EnemyView): boolean => !guardsFinish(map, enemy) && !memory.shunned.has(enemy.cell);
  const guard = enemies.find((enemy) => guardsFinish(map, enemy));
  // What is left must see it past the guard too, above all when a fall would end the map.
  const reserve = (guard?.rank === "boss" ? 0.25 : 0) + (hero.canRevive ? 0 : 0.25);
  const able = (enemy: EnemyView): boolean => optional(enemy) && health >= Math.min(0.95, ABLE[enemy.rank] + reserve);
  const prize = (): boolean => hero.canRevive && enemies.some((enemy) => optional(enemy) && enemy.rank === "elite");
  return (
    to("shrine", "treasure", "aerie") ??
    fight((enemy) => optional(enemy) && health >= FIT[enemy.rank]) ??
    follow(memory, routeToFog(map, true)) ??
    to("event") ??
    (health < 0.6 ? to("well") : null) ??
    toShop(view, memory) ??
    fight(able) ??
    (health < 0.9 ? to("well") : null) ??
    (prize() || (guard && health < ABLE[guard.rank]) ? cure(view) : null) ??
    to("finish") ??
    fight((enemy) => enemy === guard) ??
    towardsFinish(map)
  );
}
