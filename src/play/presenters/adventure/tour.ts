import { columnOf, rowOf } from "../../../kernel/grid.ts";
import type { RpgCommand } from "../../../rpg/commands.ts";
import { tourCommand } from "../../../rpg/tour.ts";
import type { RpgView } from "../../../rpg/view.ts";
import type { MessageKey } from "../../../text/keys.ts";

/** An ordinary command, to send without asking, and what to say before it. */
export interface TourStep {
  command: RpgCommand;
  caption: MessageKey;
}

/** Who takes the tour, unless the player says. */
export const TOUR_CLASS = "mage";

function duelCaption(command: RpgCommand, hasDeedsLeft: boolean): MessageKey {
  if (command.type === "cast") return `rpg.tour.${command.element}`;
  if (command.type === "drink") return command.potion === "mana" ? "rpg.tour.mana" : "rpg.tour.heal";
  return hasDeedsLeft ? "rpg.tour.attack" : "rpg.tour.fight";
}

function captionFor({ deeds, duel, shop, hero, map }: RpgView, command: RpgCommand): MessageKey {
  if (command.type === "revive") return "rpg.tour.revive";
  if (duel) return duelCaption(command, Boolean(deeds?.length));
  if (command.type === "buy") return shop?.[command.slot]?.id === "mana" ? "rpg.tour.buy-mana" : "rpg.tour.buy-health";
  const [row, column] = [rowOf(map, map.at), columnOf(map, map.at)];
  if (row > 0 && column < map.width - 1) return "rpg.tour.astray";
  if (deeds?.length === 0 && row === map.height - 2) return "rpg.tour.finish";
  return hero.bag.length === 0 && column < map.width - 2 ? "rpg.tour.walk" : "rpg.tour.onward";
}

/** What the guided tour does next. null once it is over, and on any other map. */
export function tourStep(view: RpgView): TourStep | null {
  const command = view.deeds && tourCommand(view);
  return command && { command, caption: captionFor(view, command) };
}
