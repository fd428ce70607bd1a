import { between, openStream, pick, shuffle } from "../../kernel/random.ts";
import type { RpgRefusal } from "../commands.ts";
import type { Potion } from "../content.ts";
import { inUse, isRestorative, needsPool } from "../content-index.ts";
import type { RpgEvent } from "../events.ts";
import { potionOf } from "../hero-stats.ts";
import { POOL_LEVEL } from "../player.ts";
import { putInBag, spareWeight } from "../rewards.ts";
import type { RpgState, World } from "../state.ts";
import type { ShopItem } from "../view.ts";

const MIN_STOCK = 2;
const MAX_STOCK = 4;
/** A campaign offers mana potions from this many levels before the pool opens. */
const LEVELS_AHEAD = 2;

/** The potions that turn up on this map. */
export function potionsOn({ contentIndex, mode, generated }: World): Potion[] {
  const early = mode.journey && generated.level < POOL_LEVEL - LEVELS_AHEAD;
  return inUse(contentIndex.content.potions).filter(
    (potion) => (mode.tactics || isRestorative(potion)) && !(early && needsPool(potion)),
  );
}

export function stockAt(world: World, cell: number): string[] {
  const known = world.stocks.get(cell);
  if (known) return known;
  const dice = openStream(world.generated.key, "shop", cell);
  const size = between(dice, MIN_STOCK, MAX_STOCK);
  const ids = potionsOn(world).map(({ id }) => id);
  const stock = world.mode.staples.slice(0, MAX_STOCK);
  const others = shuffle(
    dice,
    ids.filter((id) => !stock.includes(id)),
  );
  while (stock.length < size) stock.push(others.pop() ?? pick(dice, ids));
  world.stocks.set(cell, stock);
  return stock;
}

/** The stock of the shop that the hero is in. */
export function shopItems({ world, map, stats }: RpgState): ShopItem[] {
  return stockAt(world, map.at).map((id, slot) => {
    const { potion, effects, price } = potionOf(stats, id);
    return { id, weight: potion.weight, effects, price, sold: map.sold.includes(map.at * MAX_STOCK + slot) };
  });
}

export function refuseSale(state: RpgState, { sold, price, weight }: ShopItem): RpgRefusal | null {
  const { coins } = state.map.hero;
  if (sold) return { type: "sold-out" };
  if (price > coins) return { type: "too-dear", price, coins };
  const spare = spareWeight(state);
  return weight > spare ? { type: "too-heavy", weight, spare } : null;
}

export function buy(state: RpgState, slot: number, events: RpgEvent[]): RpgRefusal | null {
  const { map } = state;
  const items = shopItems(state);
  const item = items[slot];
  if (!item) return { type: "no-such-choice", count: items.length };
  const refusal = refuseSale(state, item);
  if (refusal) return refusal;
  map.hero.coins -= item.price;
  map.sold = [...map.sold, map.at * MAX_STOCK + slot];
  putInBag(state, item.id);
  events.push({ type: "bought", potion: item.id, price: item.price });
  return null;
}
