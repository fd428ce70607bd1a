import { inPoints, share } from "./amounts.ts";
import { burdensOf, heroAfter } from "./build/changes.ts";
import type { Offer, Pending } from "./build/offer.ts";
import { byId } from "./content-index.ts";
import type { Condition, Effect, Rarity, Trigger } from "./effects.ts";
import type { RpgEvent, Side } from "./events.ts";
import { changeMana, heal, isBelow } from "./fighter.ts";
import { potionOf, statsOf, weightOf } from "./hero-stats.ts";
import { revealAll } from "./map/fog.ts";
import { relicsFor } from "./map/relics.ts";
import type { Perks } from "./perks.ts";
import { POOL_LEVEL } from "./player.ts";
import { LEVEL_EXPERIENCE, MAX_LEVEL } from "./setup.ts";
import type { RpgState } from "./state.ts";

/** In place of a relic, once there is none left to offer. */
const RELIC_COINS = 40;

type CoinSource = Extract<RpgEvent, { type: "coins" }>["from"];

const income = ({ stats }: RpgState, coins: number): number => share(coins, stats.coinsPercent);

export function gainCoins(state: RpgState, change: number, from: CoinSource, events: RpgEvent[]): void {
  const { map } = state;
  const amount = change > 0 ? income(state, change) : Math.max(-map.hero.coins, change);
  if (amount === 0) return;
  map.hero.coins += amount;
  events.push({ type: "coins", amount, from });
}

function restore({ map }: RpgState, health: number, mana: number, events: RpgEvent[]): void {
  const healed = heal(map.body, health);
  const changed = changeMana(map.body, mana);
  if (healed > 0) events.push({ type: "healed", enemy: null, target: "hero", amount: healed });
  if (changed !== 0) events.push({ type: "mana", enemy: null, target: "hero", amount: changed });
}

export function restoreShare(state: RpgState, percent: number, events: RpgEvent[]): void {
  restore(state, share(state.stats.maxHealth, percent), share(state.stats.maxMana, percent), events);
}

/** Brings the hero's body in line with a new level, relic or boon. What a maximum gains, the hero gains too. */
function updateStats(state: RpgState): void {
  const { body, hero } = state.map;
  state.stats = statsOf(state.world.contentIndex, state.world.mode, hero);
  const { maxHealth, maxMana, power } = state.stats;
  body.health = Math.min(maxHealth, body.health + Math.max(0, maxHealth - body.maxHealth));
  if (body.mana !== null) body.mana = Math.min(maxMana, body.mana + Math.max(0, maxMana - body.maxMana));
  body.maxHealth = maxHealth;
  body.maxMana = maxMana;
  body.power = power;
}

export function gainExperience(state: RpgState, amount: number, events: RpgEvent[]): void {
  const { map, stats: before } = state;
  const { hero, body } = map;
  map.gained += amount;
  events.push({ type: "experience", amount });
  const total = hero.experience + amount;
  const levels = Math.min(MAX_LEVEL - hero.level, Math.floor(total / LEVEL_EXPERIENCE));
  hero.experience = total % LEVEL_EXPERIENCE;
  if (levels === 0) return;

  hero.level += levels;
  map.levels += levels;
  updateStats(state);
  events.push({ type: "level-up", level: hero.level });
  for (const technique of state.stats.learnt.slice(before.learnt.length)) {
    events.push({ type: "technique-learnt", technique });
  }
  for (const [index, { spell }] of state.stats.spells.entries()) {
    if (spell !== before.spells[index]?.spell) events.push({ type: "spell-learnt", spell: spell.id });
  }
  if (body.mana === null && hero.level >= POOL_LEVEL) {
    body.mana = body.maxMana;
    events.push({ type: "awakened", mana: body.mana });
  }
  restoreShare(state, state.world.mode.levelHeal, events);
}

export const spareWeight = ({ stats, map }: RpgState): number =>
  Math.max(0, stats.carry - weightOf(stats, map.hero.potions));

/** The bag stays sorted by first arrival of each kind, so its numbers shift only when a kind runs out. */
export function putInBag({ map: { hero } }: RpgState, id: string): void {
  const last = hero.potions.lastIndexOf(id);
  hero.potions = hero.potions.toSpliced(last < 0 ? hero.potions.length : last, 0, id);
}

export function takeFromBag({ map: { hero } }: RpgState, id: string): void {
  hero.potions = hero.potions.toSpliced(hero.potions.lastIndexOf(id), 1);
}

/** One that does not fit in the bag is worth half its price. */
export function findPotion(state: RpgState, id: string, events: RpgEvent[]): void {
  const potion = state.stats.potions.has(id) ? potionOf(state.stats, id).potion : null;
  if (!potion) return;
  const kept = potion.weight <= spareWeight(state);
  events.push({ type: "potion-found", potion: id, kept });
  if (kept) putInBag(state, id);
  else gainCoins(state, share(potion.price, 50), "effect", events);
}

/** Earns an offer, which opens once the command is over and the offers before it are answered. */
export function queueOffer({ map }: RpgState, offer: Pending): void {
  map.pending = [...(map.pending ?? []), offer];
}

export function offerRelics(state: RpgState, events: RpgEvent[], rarity?: Rarity): void {
  if (state.world.mode.build) queueOffer(state, { type: "relic", ...(rarity && { rarity }) });
  else openRelicOffer(state, events, rarity);
}

export function openRelicOffer(state: RpgState, events: RpgEvent[], rarity?: Rarity): void {
  const relics = relicsFor(state, rarity);
  if (relics.length === 0) {
    gainCoins(state, RELIC_COINS, "treasure", events);
    return;
  }
  state.map.offer = relics;
  state.map.phase = "relic";
  events.push({ type: "relics-offered", relics });
}

function eventOf(offer: Offer): RpgEvent {
  switch (offer.type) {
    case "learn":
      return { type: "technique-learnt", technique: offer.technique, replaces: offer.replaces };
    case "improve":
      return { type: "technique-improved", technique: offer.technique, rank: offer.rank };
    default:
      return { type: offer.type === "relic" ? "relic-taken" : "drawback-lifted", relic: offer.relic };
  }
}

export function takeOffer(state: RpgState, offer: Offer, events: RpgEvent[]): void {
  const { hero } = state.map;
  Object.assign(hero, heroAfter(state.world.contentIndex.content, hero, offer));
  updateStats(state);
  events.push(eventOf(offer));
  if (offer.type !== "relic") return;
  const { perks } = state.stats;
  const hooks = perks.hooks.filter(({ name }) => name === `relic.${offer.relic}.name`);
  runHooks(state, { ...perks, hooks }, "hero", "taken", events);
}

export function takeRelic(state: RpgState, relic: string, events: RpgEvent[]): void {
  state.map.offer = null;
  state.map.phase = "map";
  takeOffer(state, { type: "relic", relic }, events);
}

/** The relic that a "lose-relic" effect would take. */
export function relicAtStake({ world, map }: RpgState): string | undefined {
  return map.hero.relics.findLast((id) => {
    const { drawback, starting } = byId(world.contentIndex.content.relics, id);
    return !drawback && !starting;
  });
}

function loseRelic(state: RpgState, events: RpgEvent[]): void {
  const { hero } = state.map;
  const relic = relicAtStake(state);
  if (!relic) return;
  hero.relics = hero.relics.filter((id) => id !== relic);
  updateStats(state);
  events.push({ type: "relic-lost", relic });
}

function liftNewest(state: RpgState, events: RpgEvent[]): void {
  const relic = burdensOf(state.world.contentIndex.content, state.map.hero).at(-1);
  if (relic) takeOffer(state, { type: "lift", relic }, events);
}

function gainRelic(state: RpgState, { relic, rarity }: Effect & { type: "relic" }, events: RpgEvent[]): void {
  const exists = state.world.contentIndex.content.relics.some(({ id }) => id === relic);
  if (!relic) offerRelics(state, events, rarity);
  else if (exists && !state.map.hero.relics.includes(relic)) takeOffer(state, { type: "relic", relic }, events);
}

/** How much of a boon fits under the cap. */
function boonWithinCap({ world, map: { hero } }: RpgState, { stat, amount }: Effect & { type: "boon" }): number {
  const most = world.contentIndex.content.tuning.boons ?? Number.POSITIVE_INFINITY;
  return Math.max(-most, Math.min(most, hero.boons[stat] + amount)) - hero.boons[stat];
}

/** The content's effects as this hero would get them outside a duel: in points, after relics and caps. */
export function shownEffects(state: RpgState, effects: readonly Effect[]): Effect[] {
  return inPoints(effects, state.stats, false).map((effect) => {
    if (effect.type === "boon") return { ...effect, amount: boonWithinCap(state, effect) };
    const isIncome = effect.type === "coins" && effect.amount > 0;
    return isIncome ? { ...effect, amount: income(state, effect.amount) } : effect;
  });
}

function gainBoon(state: RpgState, boon: Effect & { type: "boon" }, events: RpgEvent[]): void {
  const { hero } = state.map;
  const { stat, amount: asked } = boon;
  const amount = boonWithinCap(state, boon);
  if (amount === 0 && asked !== 0) return;
  hero.boons = { ...hero.boons, [stat]: hero.boons[stat] + amount };
  updateStats(state);
  events.push({ type: "boon", stat, amount });
}

/** With no duel, only the hero's own health can be asked about. */
function holdsOutside({ map }: RpgState, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const met = condition.selfBelow !== undefined && isBelow(map.body, condition.selfBelow);
  return condition.not ? !met : met;
}

function grantOne(state: RpgState, effect: Effect, events: RpgEvent[]): void {
  const { body } = state.map;
  if (effect.type === "heal") restore(state, effect.amount, 0, events);
  else if (effect.type === "mana") restore(state, 0, effect.amount, events);
  else if (effect.type === "coins") gainCoins(state, effect.amount, "effect", events);
  else if (effect.type === "experience") gainExperience(state, Math.max(0, effect.amount), events);
  else if (effect.type === "potion") findPotion(state, effect.potion, events);
  else if (effect.type === "relic") gainRelic(state, effect, events);
  else if (effect.type === "lose-relic") loseRelic(state, events);
  else if (effect.type === "lift") liftNewest(state, events);
  else if (effect.type === "technique" || effect.type === "improve") queueOffer(state, { type: effect.type });
  else if (effect.type === "boon") gainBoon(state, effect, events);
  else if (effect.type === "reveal") revealAll(state, events);
  else if (effect.type === "hurt") {
    const amount = Math.min(body.health - 1, effect.amount);
    if (amount <= 0) return;
    body.health -= amount;
    events.push({ type: "hurt", enemy: null, target: "hero", amount, by: "effect" });
  }
}

/** Runs effects on the hero outside a duel. They are in points. */
export function grant(state: RpgState, effects: readonly Effect[], events: RpgEvent[]): void {
  for (const effect of effects.filter((each) => holdsOutside(state, each.if))) grantOne(state, effect, events);
}

/** Runs the hooks of a trigger outside a duel. Whoever owns them, they act on the hero. */
export function runHooks(state: RpgState, perks: Perks, side: Side, on: Trigger, events: RpgEvent[]): void {
  for (const hook of perks.hooks) {
    if (hook.on !== on || !holdsOutside(state, hook.if)) continue;
    const told = events.push({ type: "triggered", side, name: hook.name });
    grant(state, hook.effects, events);
    if (events.length === told) events.pop();
  }
}
