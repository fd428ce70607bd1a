import type { RpgEvent } from "../events.ts";
import { putInBag } from "../rewards.ts";
import type { RpgState } from "../state.ts";

/** Hands the hero any potion that the deeds still ask for, since the enemy cannot fall until they are done. */
export function lendPotions(state: RpgState, events: RpgEvent[]): void {
  const { map, world, stats } = state;
  const { deeds } = map;
  if (!deeds || !map.duel || !world.mode.lends) return;
  const lacksMana = stats.spells.some(
    ({ spell, cost }) => deeds.includes(spell.element) && cost > (map.body.mana ?? 0),
  );
  const needed = { mana: deeds.includes("mana") || lacksMana, heal: deeds.includes("heal") };
  for (const use of ["mana", "heal"] as const) {
    const potion = world.mode.lends[use];
    if (!needed[use] || map.hero.potions.includes(potion)) continue;
    putInBag(state, potion);
    events.push({ type: "potion-found", potion, kept: true });
  }
}
