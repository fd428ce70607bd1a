import { below, openStream } from "../../kernel/random.ts";
import { share } from "../amounts.ts";
import type { RpgRefusal } from "../commands.ts";
import { byId } from "../content-index.ts";
import type { RpgEvent } from "../events.ts";
import { relicDeck } from "../map/relics.ts";
import { gainCoins, takeOffer } from "../rewards.ts";
import type { RpgState } from "../state.ts";
import { burdensOf } from "./changes.ts";
import type { DrawnServices, Offer, Service } from "./offer.ts";

/** With four potions, a relic and a lesson, these fill the nine numbered keys. */
const MOST_LIFTS = 3;

/** A shop does each kind of service once. */
const saleOf = ({ map }: RpgState, { type }: Offer): string => `${map.at} ${type}`;

export function servicesAt(state: RpgState, cell: number): DrawnServices {
  const { world } = state;
  const { build, services: prices } = world.mode;
  const drawn = world.services.get(cell) ?? {
    relic: relicDeck(state, cell).find(({ rarity = "common" }) => prices?.relic[rarity] !== undefined)?.id,
    slot: below(openStream(world.generated.key, "lesson", cell), build?.slots ?? 1),
  };
  world.services.set(cell, drawn);
  return drawn;
}

/** The relic, the lesson and the drawbacks to lift at the shop that the hero is in. */
export function shopServices(state: RpgState): Service[] {
  const { world, map, stats } = state;
  const { content } = world.contentIndex;
  const { build, services: prices } = world.mode;
  if (!prices) return [];
  const services: Service[] = [];
  const add = (offer: Offer, price: number, gone = false): void => {
    const sold = gone || Boolean(map.served?.includes(saleOf(state, offer)));
    services.push({ offer, price: share(price, stats.pricePercent), sold });
  };

  const drawn = servicesAt(state, map.at);
  const relic = drawn.relic && byId(content.relics, drawn.relic);
  if (relic) {
    add(
      { type: "relic", relic: relic.id },
      prices.relic[relic.rarity ?? "common"] ?? 0,
      map.hero.relics.includes(relic.id),
    );
  }

  const slots = map.hero.techniques ?? [];
  const first = drawn.slot % slots.length;
  const taught = [...slots.slice(first), ...slots.slice(0, first)].find(({ rank }) => rank < (build?.ranks ?? 0));
  if (taught) {
    const { id, rank } = taught;
    add({ type: "improve", technique: id, rank: rank + 1 }, prices.improve + rank * prices.improveAgain);
  }

  for (const id of burdensOf(content, map.hero).slice(-MOST_LIFTS)) {
    add({ type: "lift", relic: id }, byId(content.relics, id).rarity === "curse" ? prices.liftCurse : prices.lift);
  }
  return services;
}

export function refuseService({ map }: RpgState, { sold, price }: Service): RpgRefusal | null {
  const { coins } = map.hero;
  if (sold) return { type: "sold-out" };
  return price > coins ? { type: "too-dear", price, coins } : null;
}

export function buyService(state: RpgState, index: number, events: RpgEvent[]): RpgRefusal | null {
  const { map, world } = state;
  if (!world.mode.services) return { type: "not-now", phase: map.phase };
  const services = shopServices(state);
  const service = services[index];
  if (!service) return { type: "no-such-choice", count: services.length };
  const refusal = refuseService(state, service);
  if (refusal) return refusal;
  map.served = [...(map.served ?? []), saleOf(state, service.offer)];
  gainCoins(state, -service.price, "effect", events);
  takeOffer(state, service.offer, events);
  return null;
}
