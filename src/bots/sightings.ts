import type { RpgView } from "../rpg/view.ts";

/** Notes each entry of the content that is in play in a view, as "enemy.bog-toad". An enemy counts once it is fought. */
export function noteEntries(seen: Set<string>, { hero, duel, event, journey }: RpgView): void {
  seen.add(`class.${hero.class}`);
  for (const id of hero.techniques) seen.add(`technique.${id}`);
  for (const id of hero.relics) seen.add(`relic.${id}`);
  for (const { id } of hero.bag) seen.add(`potion.${id}`);
  if (duel) seen.add(`enemy.${duel.enemy.id}`);
  if (duel?.enemy.eliteTrait) seen.add(`elite.${duel.enemy.eliteTrait}`);
  if (event) seen.add(`event.${event.id}`);
  if (journey) seen.add(`land.${journey.land}`);
  if (journey?.route) seen.add(`route.${journey.route}`);
}
