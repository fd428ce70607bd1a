import { columnOf, rowOf } from "../../kernel/grid.ts";
import { type KnownMap, kindAt } from "../../rpg/cells.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { routeTo, routeToFog } from "../../rpg/map/route.ts";
import type { DuelView, HeroView, Option, RpgView, ShopItem } from "../../rpg/view.ts";
import { healingOf } from "./estimate.ts";
import { available, firstStep, heals, isFresh, isUsedWhole, towardsFinish } from "./ways.ts";

// An open map and its duels are mostly luck. All there is to do is to stay healed and stocked, and look where a finish
// can be.

const stepsBetween = (map: KnownMap, one: number, other: number): number =>
  Math.abs(columnOf(map, one) - columnOf(map, other)) + Math.abs(rowOf(map, one) - rowOf(map, other));

const isWanted = (hero: HeroView, { sold, price, weight, effects }: ShopItem): boolean =>
  !sold && price <= hero.coins && weight <= hero.maxWeight - hero.weight && healingOf(effects) > 0;

/** The hardest blow, or the cheapest that would be the last. */
function strike({ hero, options }: RpgView, { enemy }: DuelView): RpgCommand | undefined {
  const cure = options.find((option) => !option.refusal && heals(option));
  if (cure && hero.health <= 3 * enemy.power) return cure.command;
  const force = ({ preview, warning, cost }: Option): number =>
    preview && !warning ? preview.damage - cost / 100 : -1;
  return options.reduce((best, option) => (force(option) > force(best) ? option : best)).command;
}

/** Plays one open map. */
export function openMapPlayer(start: number): (view: RpgView) => RpgCommand | null | undefined {
  const shops = new Map<number, ShopItem[]>();
  return (view) => {
    const { map, hero, duel, shop } = view;
    if (duel) return strike(view, duel);
    if (shop) {
      shops.set(map.at, shop);
      const slot = shop.findIndex((item) => isWanted(hero, item));
      return slot < 0 ? { type: "leave" } : { type: "buy", slot };
    }
    if (view.phase !== "map") return null;
    const corners = [0, map.width - 1, map.cells.length - map.width, map.cells.length - 1];
    const farthest = Math.max(...corners.map((corner) => stepsBetween(map, corner, start)));
    const mayBeFinish = (cell: number): boolean =>
      kindAt(map.cells, cell) === "unknown" && 2 * stepsBetween(map, cell, start) >= farthest;
    const noEnemy = (cells: string, cell: number): boolean => !isFresh({ ...map, cells }, cell, "enemy");
    const tempting = [...shops].filter(([, items]) => items.some((item) => isWanted(hero, item))).map(([cell]) => cell);
    return (
      available(view, "drink").find(isUsedWhole)?.command ??
      (tempting.length > 0 ? firstStep(routeTo(map, (cell) => tempting.includes(cell))) : null) ??
      firstStep(routeTo(map, mayBeFinish) ?? routeTo(map, mayBeFinish, noEnemy) ?? routeToFog(map, false)) ??
      towardsFinish(map)
    );
  };
}
