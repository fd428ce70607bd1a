import { DIRECTIONS, type Direction, neighbour } from "../../kernel/grid.ts";
import { type CellKind, kindAt } from "../../rpg/cells.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { Effect } from "../../rpg/effects.ts";
import { routeTo, routeToFog } from "../../rpg/map/route.ts";
import type { RpgState } from "../../rpg/state.ts";
import type { EnemyView, RpgView } from "../../rpg/view.ts";
import type { Valuer } from "./valuations.ts";
import { available, firstStep, isFresh, isUsedWhole, towardsFinish } from "./ways.ts";

/** What the skilled bot remembers of a campaign's map. */
export interface Memory {
  readonly valuer: Valuer;
  /** The coins with which it last left each shop. */
  readonly shops: Map<number, number>;
  /** Events that it walked away from, and enemies that it fled. */
  readonly shunned: Set<number>;
  /** The rest of the walk that it is on. */
  route: Direction[];
}

/** Above this share of health it fights and pays with health before it explores, so that the fog's healing is not wasted. */
const FIT = 0.82;
/** It goes back to a shop once it has this many more coins. */
const WORTH_A_VISIT = 20;
const WIN_COINS = 10;
const TREASURE = 40;

/** Whether what a win brings is worth the health. */
export function isWorthFighting(valuer: Valuer, state: RpgState, { map }: RpgView, enemy: EnemyView): boolean {
  const { body, beaten, revived } = state.map;
  const cost = valuer.costOfFight(state, enemy.cell);
  const beside = DIRECTIONS.map((direction) => neighbour(map, enemy.cell, direction));
  const effects: Effect[] = [{ type: "coins", amount: WIN_COINS }, ...(enemy.reward ?? [])];
  if (enemy.rank === "elite") effects.push({ type: "relic" });
  // The finish's guard earns the last pick.
  if (beaten.length + 1 < (state.world.mode.build?.picks ?? 0)) effects.push({ type: "technique" });
  const hoard = beside.some((cell) => cell >= 0 && isFresh(map, cell, "treasure")) ? TREASURE : 0;
  const fog = enemy.rank === "ordinary" && beside.some((cell) => cell >= 0 && kindAt(map.cells, cell) === "unknown");
  const gain = valuer.gain(state, effects) + valuer.experience(state, enemy.experience) + (fog ? TREASURE / 2 : hoard);
  const reserve = valuer.reserve(state);
  const now = (100 * body.health) / body.maxHealth;
  const price = (from: number): number => valuer.risk(state, from - cost) - valuer.risk(state, from);
  return gain > Math.max(price(reserve), price(now)) && (cost < now || !revived);
}

export type FightChoice = typeof isWorthFighting;

/** Takes what is free, fights what pays, saves the fog and the well for healing, and leaves the guard for last. */
export function roam(view: RpgView, state: RpgState, memory: Memory, fights: FightChoice): RpgCommand | null {
  const { map, hero, enemies } = view;
  const { valuer, shunned, shops } = memory;
  const health = hero.health / hero.maxHealth;
  const follow = (route: Direction[] | null): RpgCommand | null => {
    // A route over known ground needs no second thought on the way.
    memory.route = route?.slice(1) ?? [];
    return firstStep(route);
  };
  const toCell = (isGoal: (cell: number) => boolean): RpgCommand | null => follow(routeTo(map, isGoal));
  const to = (...kinds: CellKind[]): RpgCommand | null =>
    toCell((cell) => kinds.some((kind) => isFresh(map, cell, kind)) && !shunned.has(cell));
  const guard = valuer.guardOf(state);
  const toFight = (): RpgCommand | null =>
    toCell((cell) => {
      const enemy = enemies.find((each) => each.cell === cell);
      return enemy !== undefined && cell !== guard && !shunned.has(cell) && fights(valuer, state, view, enemy);
    });
  const toShop = (): RpgCommand | null =>
    toCell((cell) => kindAt(map.cells, cell) === "shop" && hero.coins >= (shops.get(cell) ?? -20) + WORTH_A_VISIT);
  // A potion costs a turn in a duel, so one that is sure to be needed is drunk before it.
  const cure = (): RpgCommand | undefined =>
    guard >= 0 && valuer.reserve(state) < 10 ? available(view, "drink").find(isUsedWhole)?.command : undefined;
  return (
    (state.world.generated.last ? to("finish") : null) ??
    to("shrine", "treasure", "aerie") ??
    (health >= FIT ? (to("event") ?? toFight()) : null) ??
    follow(routeToFog(map, true)) ??
    to("event") ??
    (health < 0.6 ? to("well") : null) ??
    toFight() ??
    toShop() ??
    (health < 0.9 ? to("well") : null) ??
    cure() ??
    to("finish") ??
    toCell((cell) => cell === guard) ??
    towardsFinish(map)
  );
}
