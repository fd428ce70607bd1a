import { servicesAt } from "./build/services.ts";
import { LETTERS } from "./cells.ts";
import type { ContentIndex } from "./content-index.ts";
import { stockAt } from "./map/shop.ts";
import type { MapFacts, RpgMemory } from "./memory-view.ts";
import type { GeneratedMap, RpgState } from "./state.ts";

// `view.memory` goes to every bot and browser, so it may hold nothing that comes from the seed and is still unseen.

const VISITED_SHOP = LETTERS.shop.toLowerCase();
const NO_STOCKS: RpgMemory["stocks"] = [];
const contents = new WeakMap<MapFacts, ContentIndex>();

export function factsOf(contentIndex: ContentIndex, generated: GeneratedMap): MapFacts {
  const { start, level, menace, experience, entry, last } = generated;
  const facts = { start, level, menace, experience, entry, last };
  contents.set(facts, contentIndex);
  return facts;
}

/** The content of the game that a view came from, so that a bot handed no model can still look ahead in it. */
export const contentBehind = (facts: MapFacts): ContentIndex | undefined => contents.get(facts);

function stocksSeen(state: RpgState): RpgMemory["stocks"] {
  const { world } = state;
  const { known } = state.map;
  let stocks = NO_STOCKS;
  for (let cell = known.indexOf(VISITED_SHOP); cell >= 0; cell = known.indexOf(VISITED_SHOP, cell + 1)) {
    stocks = [
      ...stocks,
      { cell, stock: stockAt(world, cell), services: world.mode.services && servicesAt(state, cell) },
    ];
  }
  return stocks;
}

export function showMemory(state: RpgState): RpgMemory {
  const { map } = state;
  const { duel } = map;
  return {
    facts: state.world.facts,
    from: map.from,
    boons: map.hero.boons,
    duel: duel && { cooldowns: duel.cooldowns, last: duel.last, wounds: duel.wounds, used: duel.used },
    wounded: map.wounded,
    revived: map.revived,
    stocks: stocksSeen(state),
    sold: map.sold,
    served: map.served,
    pending: map.pending,
    picks: map.picks,
    scouted: map.scouted,
    homecoming: map.homecoming,
    gained: map.gained,
    levels: map.levels,
    beaten: map.beaten,
    met: map.met,
  };
}
