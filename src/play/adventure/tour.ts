import { columnOf } from "../../kernel/grid.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { Deed } from "../../rpg/content.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { MessageKey } from "../../text/keys.ts";
import { sameCommand } from "./actions.ts";

/** An ordinary command, to send without asking, and what to say before it. */
export interface TourStep {
  command: RpgCommand;
  caption: MessageKey;
}

/** Who takes the tour, unless the player says. */
export const TOUR_CLASS = "mage";

const DEEDS: Record<Deed, RpgCommand> = {
  fire: { type: "cast", element: "fire" },
  ice: { type: "cast", element: "ice" },
  earth: { type: "cast", element: "earth" },
  attack: { type: "attack" },
  mana: { type: "drink", potion: "mana" },
  heal: { type: "drink", potion: "health" },
};

const isOpen = ({ options }: RpgView, command: RpgCommand): boolean =>
  options.some((option) => !option.refusal && sameCommand(option.command, command));

function purchase(view: RpgView): TourStep | undefined {
  return (["mana", "health"] as const)
    .filter((potion) => !view.hero.bag.some(({ id }) => id === potion))
    .map((potion): TourStep => {
      const slot = view.shop?.findIndex(({ id, sold }) => id === potion && !sold) ?? -1;
      return { command: { type: "buy", slot }, caption: `rpg.tour.buy-${potion}` };
    })
    .find(({ command }) => isOpen(view, command));
}

function walk({ map, hero, deeds }: RpgView): TourStep {
  const direction = columnOf(map, map.at) < map.width - 1 ? "east" : "south";
  const leg = deeds?.length === 0 ? "finish" : hero.bag.length === 0 ? "walk" : "onward";
  return { command: { type: "move", direction }, caption: `rpg.tour.${leg}` };
}

/** What the guided tour does next, from the view alone. null once it is over, and on any other map. */
export function tourStep(view: RpgView): TourStep | null {
  if (!view.deeds || view.status !== "playing") return null;
  if (view.phase === "fallen") return { command: { type: "revive" }, caption: "rpg.tour.revive" };
  if (!view.duel) return purchase(view) ?? walk(view);
  const deed = view.deeds.find((each) => isOpen(view, DEEDS[each]));
  return { command: DEEDS[deed ?? "attack"], caption: `rpg.tour.${deed ?? "fight"}` };
}
