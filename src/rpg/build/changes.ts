import type { RpgContent } from "../content.ts";
import { byId } from "../content-index.ts";
import type { Hero } from "../hero.ts";
import type { Offer } from "./offer.ts";

/** The hero once an offer is taken. The rules and the words that describe an offer both go by this. */
export function heroAfter(content: RpgContent, hero: Hero, offer: Offer): Hero {
  if (offer.type === "relic") return { ...hero, relics: [...hero.relics, offer.relic] };
  if (offer.type === "lift") {
    return byId(content.relics, offer.relic).rarity === "curse"
      ? { ...hero, relics: hero.relics.filter((id) => id !== offer.relic) }
      : { ...hero, lifted: [...(hero.lifted ?? []), offer.relic] };
  }
  const slots = hero.techniques ?? [];
  const replaced = offer.type === "learn" ? offer.replaces : offer.technique;
  const at = slots.findIndex(({ id }) => id === replaced);
  const slot = { id: offer.technique, rank: offer.rank };
  return { ...hero, techniques: at < 0 ? [...slots, slot] : slots.with(at, slot) };
}

/** The hero's relics whose drawbacks still hold, oldest first. */
export const burdensOf = (content: RpgContent, { relics, lifted }: Hero): string[] =>
  relics.filter((id) => byId(content.relics, id).drawback && !lifted?.includes(id));
