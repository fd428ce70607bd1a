import type { Bot } from "../../kernel/game.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgView } from "../../rpg/view.ts";
import { available, heals, towardsFinish } from "./ways.ts";

/** Percent of health under which it drinks. */
const LOW = 35;

function decide(view: RpgView): RpgCommand | null | undefined {
  const { hero, phase } = view;
  const low = hero.health * 100 < hero.maxHealth * LOW;
  const drink = low ? available(view, "drink").find(heals) : undefined;
  if (drink) return drink.command;
  if (phase === "duel") return { type: "attack" };
  if (phase === "map") return towardsFinish(view.map);
  if (phase === "shop") return available(view, "buy").find(heals)?.command ?? { type: "leave" };
  return phase === "aerie" || phase === "event" ? { type: "leave" } : null;
}

/** Heads for the goal, attacks, and drinks when low. */
export const basic: Bot<RpgView, RpgCommand> =
  () =>
  ({ view, legal }) =>
    decide(view) ?? (legal[0] as RpgCommand);
