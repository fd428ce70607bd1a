import type { Direction } from "../../kernel/grid.ts";
import { type CellKind, isVisited, type KnownMap, kindAt, LETTERS } from "../../rpg/cells.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { routeTo } from "../../rpg/map/route.ts";
import type { Option, RpgView } from "../../rpg/view.ts";

export const firstStep = (route: Direction[] | null): RpgCommand | null =>
  route?.[0] ? { type: "move", direction: route[0] } : null;

/** A cell of this kind that is still to be visited. */
export const isFresh = ({ cells }: KnownMap, cell: number, kind: CellKind): boolean =>
  kindAt(cells, cell) === kind && !isVisited(cells, cell);

export const available = (view: RpgView, type: RpgCommand["type"]): Option[] =>
  view.options.filter((option) => option.command.type === type && !option.refusal);

export const heals = (option: Option): boolean => option.effects.some((effect) => effect.type === "heal");

/** Straight for the finish through whatever is in the way, hoping that fog is ground. With none in sight, into the fog. */
export function towardsFinish(map: KnownMap): RpgCommand | null {
  const goal = map.cells.includes(LETTERS.finish) ? "finish" : "unknown";
  return firstStep(
    routeTo(
      map,
      (cell) => kindAt(map.cells, cell) === goal,
      () => true,
    ),
  );
}

/** A healing potion that would not be wasted. */
export const isUsedWhole = ({ effects, preview }: Option): boolean =>
  effects.some((effect) => effect.type === "heal" && (preview?.healed ?? 0) >= 0.85 * effect.amount);
