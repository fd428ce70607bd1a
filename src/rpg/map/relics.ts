import { below, openStream, shuffle } from "../../kernel/random.ts";
import type { Relic } from "../content.ts";
import { inUse } from "../content-index.ts";
import type { Rarity } from "../effects.ts";
import type { RpgState } from "../state.ts";

const OFFERED = 3;
/** More than any cell offers, even to a hero who has since found some of them. */
const DRAWN = 12;

/** The relics that this map may offer the hero. It follows from how the map began, not from what was found on it. */
function candidates({ world, map }: RpgState): Relic[] {
  const { level, entry } = world.generated;
  const { class: own } = map.hero;
  return inUse(world.contentIndex.content.relics).filter(
    (relic) =>
      !relic.starting &&
      (relic.class ?? own) === own &&
      (relic.level ?? 1) <= level &&
      !entry?.relics.includes(relic.id) &&
      !entry?.locked?.includes(`relic.${relic.id}`),
  );
}

/** Each shrine, aerie and event has its own three cards of one deck, unless the deck is so small that they must share. */
function evenDeck(state: RpgState, cell: number): Relic[] {
  const { key, layout } = state.world.generated;
  const deck = shuffle(openStream(key, "relics"), candidates(state));
  const first = OFFERED * (layout.slice(0, cell).match(/[RAV]/g)?.length ?? 0);
  return deck.map((_, index) => deck[(first + index) % deck.length] as Relic);
}

/** The relics of a cell, in the order that it offers them. The order of visits changes nothing. */
export function relicDeck(state: RpgState, cell: number, only?: Rarity): Relic[] {
  const { world, stats } = state;
  const rules = world.contentIndex.content.tuning.relics;
  if (!rules) return evenDeck(state, cell);
  const weightOf = ({ rarity = "common", builds }: Relic): number => {
    const suits = stats.kind.builds?.some(({ id }) => builds?.includes(id));
    return (only ? Number(rarity === only) : (rules.weights[rarity] ?? 0)) * (suits ? rules.suited : 1);
  };
  const dice = openStream(world.generated.key, "relics", cell);
  const left = candidates(state).map((relic) => ({ relic, weight: weightOf(relic) }));
  const deck: Relic[] = [];
  for (let total = left.reduce((sum, { weight }) => sum + weight, 0); total > 0 && deck.length < DRAWN; ) {
    let roll = below(dice, total);
    for (const card of left) {
      roll -= card.weight;
      if (roll >= 0) continue;
      deck.push(card.relic);
      total -= card.weight;
      card.weight = 0;
      break;
    }
  }
  return deck;
}

export function relicsFor(state: RpgState, only?: Rarity): string[] {
  const offered = state.world.contentIndex.content.tuning.relics?.offered ?? OFFERED;
  const ids = relicDeck(state, state.map.at, only).map(({ id }) => id);
  return ids.filter((id) => !state.map.hero.relics.includes(id)).slice(0, offered);
}
