import { share } from "./amounts.ts";
import type { Condition, Effect, Trigger } from "./effects.ts";
import type { RpgEvent, Side } from "./events.ts";
import { changeMana, heal, isBelow } from "./fighter.ts";
import { kitOf, potionOf, weightOf } from "./kit.ts";
import { revealAll } from "./map/fog.ts";
import { relicsFor } from "./map/relics.ts";
import type { Perks } from "./perks.ts";
import { POOL_LEVEL } from "./player.ts";
import { LEVEL_EXPERIENCE, MAX_LEVEL } from "./setup.ts";
import type { RpgState } from "./state.ts";

/** In place of a relic, once there is none left to offer. */
const RELIC_COINS = 40;

type CoinSource = Extract<RpgEvent, { type: "coins" }>["from"];

export function gainCoins({ course }: RpgState, change: number, from: CoinSource, events: RpgEvent[]): void {
  const amount = Math.max(-course.hero.coins, change);
  if (amount === 0) return;
  course.hero.coins += amount;
  events.push({ type: "coins", amount, from });
}

function restore({ course }: RpgState, health: number, mana: number, events: RpgEvent[]): void {
  const healed = heal(course.body, health);
  const changed = changeMana(course.body, mana);
  if (healed > 0) events.push({ type: "healed", enemy: null, target: "hero", amount: healed });
  if (changed !== 0) events.push({ type: "mana", enemy: null, target: "hero", amount: changed });
}

export function restoreShare(state: RpgState, percent: number, events: RpgEvent[]): void {
  restore(state, share(state.kit.maxHealth, percent), share(state.kit.maxMana, percent), events);
}

/** Brings the hero's body in line with a new level, relic or boon. What a maximum gains, the hero gains too. */
function refit(state: RpgState): void {
  const { body, hero } = state.course;
  state.kit = kitOf(state.world.library, state.world.mode, hero);
  const { maxHealth, maxMana, power } = state.kit;
  body.health = Math.min(maxHealth, body.health + Math.max(0, maxHealth - body.maxHealth));
  if (body.mana !== null) body.mana = Math.min(maxMana, body.mana + Math.max(0, maxMana - body.maxMana));
  body.maxHealth = maxHealth;
  body.maxMana = maxMana;
  body.power = power;
}

export function gainExperience(state: RpgState, amount: number, events: RpgEvent[]): void {
  const { course, kit: before } = state;
  const { hero, body } = course;
  course.gained += amount;
  events.push({ type: "experience", amount });
  const total = hero.experience + amount;
  const levels = Math.min(MAX_LEVEL - hero.level, Math.floor(total / LEVEL_EXPERIENCE));
  hero.experience = total % LEVEL_EXPERIENCE;
  if (levels === 0) return;

  hero.level += levels;
  course.levels += levels;
  refit(state);
  events.push({ type: "level-up", level: hero.level });
  for (const technique of state.kit.learnt.slice(before.learnt.length)) {
    events.push({ type: "technique-learnt", technique });
  }
  for (const [index, { spell }] of state.kit.spells.entries()) {
    if (spell !== before.spells[index]?.spell) events.push({ type: "spell-learnt", spell: spell.id });
  }
  if (body.mana === null && hero.level >= POOL_LEVEL) {
    body.mana = body.maxMana;
    events.push({ type: "awakened", mana: body.mana });
  }
  restoreShare(state, state.world.mode.levelHeal, events);
}

export const spareWeight = ({ kit, course }: RpgState): number =>
  Math.max(0, kit.carry - weightOf(kit, course.hero.potions));

/** The bag stays sorted by first arrival of each kind, so its numbers shift only when a kind runs out. */
export function putInBag({ course: { hero } }: RpgState, id: string): void {
  const last = hero.potions.lastIndexOf(id);
  hero.potions = hero.potions.toSpliced(last < 0 ? hero.potions.length : last, 0, id);
}

export function takeFromBag({ course: { hero } }: RpgState, id: string): void {
  hero.potions = hero.potions.toSpliced(hero.potions.lastIndexOf(id), 1);
}

/** One that does not fit in the bag is worth half its price. */
export function findPotion(state: RpgState, id: string, events: RpgEvent[]): void {
  const potion = state.kit.potions.has(id) ? potionOf(state.kit, id).potion : null;
  if (!potion) return;
  const kept = potion.weight <= spareWeight(state);
  events.push({ type: "potion-found", potion: id, kept });
  if (kept) putInBag(state, id);
  else gainCoins(state, share(potion.price, 50), "effect", events);
}

export function offerRelics(state: RpgState, events: RpgEvent[]): void {
  const relics = relicsFor(state);
  if (relics.length === 0) {
    gainCoins(state, RELIC_COINS, "treasure", events);
    return;
  }
  state.course.offer = relics;
  state.course.phase = "relic";
  events.push({ type: "relics-offered", relics });
}

export function takeRelic(state: RpgState, relic: string, events: RpgEvent[]): void {
  const { course } = state;
  course.hero.relics = [...course.hero.relics, relic];
  course.offer = null;
  course.phase = "map";
  refit(state);
  events.push({ type: "relic-taken", relic });
}

/** With no duel, only the hero's own health can be asked about. */
function holdsOutside({ course }: RpgState, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const met = condition.selfBelow !== undefined && isBelow(course.body, condition.selfBelow);
  return condition.not ? !met : met;
}

function grantOne(state: RpgState, effect: Effect, events: RpgEvent[]): void {
  const { hero, body } = state.course;
  if (effect.type === "heal") restore(state, effect.amount, 0, events);
  else if (effect.type === "mana") restore(state, 0, effect.amount, events);
  else if (effect.type === "coins") gainCoins(state, effect.amount, "effect", events);
  else if (effect.type === "experience") gainExperience(state, Math.max(0, effect.amount), events);
  else if (effect.type === "potion") findPotion(state, effect.potion, events);
  else if (effect.type === "relic") offerRelics(state, events);
  else if (effect.type === "reveal") revealAll(state, events);
  else if (effect.type === "hurt") {
    const amount = Math.min(body.health - 1, effect.amount);
    if (amount <= 0) return;
    body.health -= amount;
    events.push({ type: "hurt", enemy: null, target: "hero", amount, by: "effect" });
  } else if (effect.type === "boon") {
    hero.boons = { ...hero.boons, [effect.stat]: hero.boons[effect.stat] + effect.amount };
    refit(state);
    events.push({ type: "boon", stat: effect.stat, amount: effect.amount });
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
