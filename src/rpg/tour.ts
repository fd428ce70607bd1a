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

const POTIONS = Object.values(SCRIPT).flatMap((command) => (command.type === "drink" ? command.potion : []));

const isOffered = ({ options }: RpgView, wanted: RpgCommand): boolean =>
  options.some(({ command, refusal }) => !refusal && JSON.stringify(command) === JSON.stringify(wanted));

function shop(view: RpgView): RpgCommand {
  const missing = POTIONS.filter((id) => !view.hero.bag.some((item) => item.id === id));
  const purchases = missing.map(
    (id): RpgCommand => ({ type: "buy", slot: view.shop?.findIndex((item) => item.id === id) ?? -1 }),
  );
  return purchases.find((command) => isOffered(view, command)) ?? { type: "leave" };
}

/** The first deed that can be done now. Short of mana for the spells that are left, the hero drinks. */
function fight(view: RpgView): RpgCommand {
  const wanted = (view.deeds ?? []).map((deed) => SCRIPT[deed]);
  const refill = wanted.length > 0 ? [SCRIPT.mana] : [];
  return [...wanted, ...refill].find((command) => isOffered(view, command)) ?? SCRIPT.attack;
}

/**
 * The tour's next step from wherever the hero is, as an ordinary command: east to the last column, then south.
 * `null` at the end.
 */
export function tourCommand(view: RpgView): RpgCommand | null {
  const { map, phase } = view;
  if (phase === "ended") return null;
  if (phase === "fallen") return { type: "revive" };
  if (phase === "shop") return shop(view);
  if (phase === "duel") return fight(view);
  if (columnOf(map, map.at) === map.width - 1) return { type: "move", direction: "south" };
  // The bottom row leads to the finish without meeting the enemy.
  const wouldSkipDuel = rowOf(map, map.at) === map.height - 1 && Boolean(view.deeds?.length);
  return { type: "move", direction: wouldSkipDuel ? "north" : "east" };
}
