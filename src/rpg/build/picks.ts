import { openStream, shuffle } from "../../kernel/random.ts";
import type { RpgRefusal } from "../commands.ts";
import { inUse } from "../content-index.ts";
import type { RpgEvent } from "../events.ts";
import { gainCoins, openRelicOffer, takeOffer } from "../rewards.ts";
import type { RpgState } from "../state.ts";
import type { BuildRules } from "./content.ts";
import type { Offer, TechniquePick } from "./offer.ts";

/** In place of a pick, once there is nothing to learn or improve. */
const PICK_COINS = 25;

/** Each pick of a map has its own dice, so neither the order of the fights nor their luck changes what is offered. */
function drawPick({ world, map, stats }: RpgState, rules: BuildRules, onlyImprove: boolean): TechniquePick {
  const slots = map.hero.techniques ?? [];
  const improvable = slots.filter(({ rank }) => rank < rules.ranks).map(({ id }) => id);
  if (onlyImprove) return { learn: [], improve: improvable, learning: null };
  const { key, entry } = world.generated;
  const dice = openStream(key, "techniques", map.picks ?? 0);
  const deck = shuffle(dice, inUse(stats.kind.techniques)).filter(
    ({ id, starting, level }) =>
      !starting && level <= map.hero.level && !stats.learnt.includes(id) && !entry?.locked?.includes(`technique.${id}`),
  );
  // The first card serves a build that the hero has already chosen to begin, so that builds come together.
  const begun = stats.techniques.flatMap(({ technique }) => (technique.starting ? [] : (technique.builds ?? [])));
  const suited = deck.find(({ builds }) => builds?.some((build) => begun.includes(build)));
  const learn = [...new Set(suited ? [suited, ...deck] : deck)].slice(0, rules.offered.learn).map(({ id }) => id);
  const drawn = shuffle(dice, [...improvable]).slice(0, rules.offered.improve);
  return { learn, improve: improvable.filter((id) => drawn.includes(id)), learning: null };
}

function openPick(state: RpgState, onlyImprove: boolean, events: RpgEvent[]): void {
  const { map, world } = state;
  const pick = world.mode.build && drawPick(state, world.mode.build, onlyImprove);
  if (!pick || pick.learn.length + pick.improve.length === 0) {
    gainCoins(state, PICK_COINS, "effect", events);
    return;
  }
  if (!onlyImprove) map.picks = (map.picks ?? 0) + 1;
  map.pick = pick;
  map.phase = "technique";
  events.push({ type: "techniques-offered", learn: pick.learn, improve: pick.improve });
}

/** Opens the next offer that the hero has earned, once nothing else is going on. */
export function openPending(state: RpgState, events: RpgEvent[]): void {
  const { map } = state;
  while (map.pending && map.phase === "map") {
    const [next, ...rest] = map.pending;
    if (rest.length > 0) map.pending = rest;
    else delete map.pending;
    if (next?.type === "relic") openRelicOffer(state, events, next.rarity);
    else openPick(state, next?.type === "improve", events);
  }
}

/** The choices of a pick, in the order that `choose` counts them. */
export function offersOf({ map }: RpgState, { learn, improve, learning }: TechniquePick): Offer[] {
  const slots = map.hero.techniques ?? [];
  if (learning) return slots.map(({ id, rank }) => ({ type: "learn", technique: learning, rank, replaces: id }));
  return [
    ...learn.map((technique): Offer => ({ type: "learn", technique, rank: 0 })),
    ...slots
      .filter(({ id }) => improve.includes(id))
      .map(({ id, rank }): Offer => ({ type: "improve", technique: id, rank: rank + 1 })),
  ];
}

function closePick({ map }: RpgState): void {
  delete map.pick;
  map.phase = "map";
}

export function chooseTechnique(
  state: RpgState,
  pick: TechniquePick,
  index: number,
  events: RpgEvent[],
): RpgRefusal | null {
  const offers = offersOf(state, pick);
  const offer = offers[index];
  if (!offer) return { type: "no-such-choice", count: offers.length };
  const isFull = state.stats.techniques.length >= (state.world.mode.build?.slots ?? 0);
  if (offer.type === "learn" && !offer.replaces && isFull) {
    state.map.pick = { ...pick, learning: offer.technique };
  } else {
    closePick(state);
    takeOffer(state, offer, events);
  }
  return null;
}

/** Keeps the techniques as they are, or steps back from choosing one to forget. */
export function leavePick(state: RpgState, pick: TechniquePick, events: RpgEvent[]): void {
  if (pick.learning) state.map.pick = { ...pick, learning: null };
  else {
    closePick(state);
    events.push({ type: "left" });
  }
}
