import { openStream, type SeedKey, shuffle } from "../../kernel/random.ts";
import type { RpgContent } from "../content.ts";
import type { HeroClass } from "../setup.ts";
import type { RpgState } from "../state.ts";

const OFFERED = 3;

/** The relics that a map may offer, in its own order. */
function deckOf(content: RpgContent, key: SeedKey, heroClass: HeroClass, level: number, owned: string[]): string[] {
  const fit = content.relics.filter(
    (relic) => !relic.starting && (relic.class ?? heroClass) === heroClass && (relic.level ?? 1) <= level,
  );
  const ids = fit.map((relic) => relic.id).filter((id) => !owned.includes(id));
  return shuffle(openStream(key, "relics"), ids);
}

/**
 * What the hero's cell offers. Each shrine, aerie and event has its own three cards of one deck, so the order of
 * visits changes nothing, unless the deck is so small that they must share.
 */
export function relicsFor({ world, course }: RpgState): string[] {
  const { key, layout, level, entry } = world.chart;
  const deck = deckOf(world.library.content, key, course.hero.class, level, entry?.relics ?? []);
  const first = OFFERED * (layout.slice(0, course.at).match(/[RAV]/g)?.length ?? 0);
  const cards = deck.map((_, index) => deck[(first + index) % deck.length] as string);
  return cards.filter((id) => !course.hero.relics.includes(id)).slice(0, OFFERED);
}
