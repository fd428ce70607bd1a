import type { RpgCommand } from "../../rpg/commands.ts";
import { tourCommand } from "../../rpg/tour.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { MessageKey } from "../../text/keys.ts";

/** An ordinary command, to send without asking, and what to say before it. */
export interface TourStep {
  command: RpgCommand;
  caption: MessageKey;
}

/** Who takes the tour, unless the player says. */
export const TOUR_CLASS = "mage";

function captionFor({ deeds, duel, shop, hero }: RpgView, command: RpgCommand): MessageKey {
  if (command.type === "revive") return "rpg.tour.revive";
  if (duel) return `rpg.tour.${deeds?.[0] ?? "fight"}`;
  if (command.type === "buy") return shop?.[command.slot]?.id === "mana" ? "rpg.tour.buy-mana" : "rpg.tour.buy-health";
  if (deeds?.length === 0) return "rpg.tour.finish";
  return hero.bag.length === 0 ? "rpg.tour.walk" : "rpg.tour.onward";
}

/** What the guided tour does next. null once it is over, and on any other map. */
export function tourStep(view: RpgView): TourStep | null {
  const command = view.deeds && tourCommand(view);
  return command && { command, caption: captionFor(view, command) };
}
