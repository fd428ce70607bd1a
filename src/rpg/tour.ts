import { columnOf, rowOf } from "../kernel/grid.ts";
import type { RpgCommand } from "./commands.ts";
import type { Deed } from "./content.ts";
import type { HeroClass, RpgSetup } from "./setup.ts";
import type { RpgView } from "./view.ts";

const TOUR_LEVEL = 10;

/** The command that shows each deed. Potions are bought in this order. */
const SCRIPT: Readonly<Record<Deed, RpgCommand>> = {
  fire: { type: "cast", element: "fire" },
  ice: { type: "cast", element: "ice" },
  earth: { type: "cast", element: "earth" },
  attack: { type: "attack" },
  mana: { type: "drink", potion: "mana" },
  heal: { type: "drink", potion: "health" },
};

export function tourSetup(heroClass: HeroClass, seed: string): RpgSetup {
  return { mode: "tour", seed, hero: { name: null, class: heroClass, level: TOUR_LEVEL, experience: 0 } };
}

function shop({ shop: stock, hero }: RpgView): RpgCommand {
  const wanted = Object.values(SCRIPT).flatMap((command) => (command.type === "drink" ? command.potion : []));
  const missing = wanted.find((id) => !hero.bag.some((item) => item.id === id));
  const slot = stock?.findIndex((item) => item.id === missing && !item.sold) ?? -1;
  return slot < 0 ? { type: "leave" } : { type: "buy", slot };
}

/** The tour's next step, as an ordinary command: along the top row, then down the last column. `null` at the end. */
export function tourCommand(view: RpgView): RpgCommand | null {
  const { map, phase } = view;
  if (phase === "ended") return null;
  if (phase === "fallen") return { type: "revive" };
  if (phase === "shop") return shop(view);
  if (phase === "duel") return SCRIPT[view.deeds?.[0] ?? "attack"];
  const onTopRow = rowOf(map, map.at) === 0 && columnOf(map, map.at) < map.width - 1;
  return { type: "move", direction: onTopRow ? "east" : "south" };
}
