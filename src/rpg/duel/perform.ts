import { share } from "../amounts.ts";
import type { Effect, StatusId, Trigger } from "../effects.ts";
import type { Side } from "../events.ts";
import { amountOf, changeMana, changeStatus, heal, removeStatus } from "../fighter.ts";
import type { Perks } from "../perks.ts";
import type { Fighter } from "../state.ts";
import { applyHit, type Damage, misses } from "./damage.ts";
import {
  amountNow,
  conditionHolds,
  fighterOf,
  hurt,
  isImmune,
  isOver,
  isScaled,
  other,
  perksOf,
  type RoundContext,
} from "./round-context.ts";

/** Runs one side's hooks for a trigger. */
export function trigger(context: RoundContext, side: Side, on: Trigger): void {
  const { hooks } = perksOf(context, side);
  if (hooks.length > 0) runHooks(context, side, on, hooks);
}

function runHooks(context: RoundContext, side: Side, on: Trigger, hooks: Perks["hooks"]): void {
  const { duel, events } = context;
  for (const hook of hooks) {
    if (hook.on !== on || isOver(context) || !conditionHolds(context, side, hook.if)) continue;
    if (hook.once) {
      const key = `${side} ${hooks.indexOf(hook)}`;
      if (duel.used?.includes(key)) continue;
      duel.used = [...(duel.used ?? []), key];
    }
    const announced = events.push({ type: "triggered", side, name: hook.name });
    perform(context, side, hook.effects, false);
    if (events.length === announced) events.pop();
  }
}

/** Whether any of its hits landed. */
function strike(context: RoundContext, side: Side, blow: Damage, own: boolean): boolean {
  const target = other(side);
  const enemy = context.enemy.kind.id;
  if (blow.element && isImmune(context, target, blow.element)) {
    context.events.push({ type: "immune", enemy, target, element: blow.element });
    return false;
  }
  let landed = false;
  for (let hits = blow.hits ?? 1; hits > 0 && !isOver(context); hits--) {
    if (misses(context, target)) {
      context.events.push({ type: "dodged", enemy, target });
      if (own) trigger(context, target, "dodge");
      continue;
    }
    landed = true;
    const defender = fighterOf(context, target);
    const { health } = defender;
    applyHit(context, side, blow, own);
    const blocked = defender.health === health;
    if (!isOver(context)) hurt(context, target, amountOf(defender, "bleed"), "bleed");
    if (!own) continue;
    if (!isOver(context)) hurt(context, side, amountOf(defender, "thorns"), "thorns");
    trigger(context, side, "hit");
    trigger(context, target, "struck");
    if (blocked) trigger(context, target, "block");
  }
  return landed;
}

/** How much more of a status a fighter can hold. */
function roomFor(context: RoundContext, fighter: Fighter, status: StatusId): number {
  const { most, unit } = context.state.world.contentIndex.statuses.get(status) ?? {};
  if (most === undefined) return Number.POSITIVE_INFINITY;
  return Math.max(0, (unit === "points" ? share(fighter.maxHealth, most) : most) - amountOf(fighter, status));
}

function giveStatus(context: RoundContext, side: Side, effect: Extract<Effect, { type: "status" }>): void {
  const { status, on } = effect;
  const target = on === "self" ? side : other(side);
  const fighter = fighterOf(context, target);
  const warded =
    on === "foe" && context.state.world.contentIndex.ailments.has(status) && amountOf(fighter, "guard") > 0;
  if (warded || (status === "burn" && !effect.pierce && isImmune(context, target, "fire"))) return;
  if (status === "stun" && (target === "hero" || amountOf(fighter, "steady") > 0)) return;
  const amount = Math.min(amountNow(context, side, effect), roomFor(context, fighter, status));
  if (amount === 0) return;
  changeStatus(fighter, status, amount);
  context.events.push({ type: "status", enemy: context.enemy.kind.id, target, status, amount });
}

export function spend(context: RoundContext, side: Side, status: StatusId, most: number): void {
  const fighter = fighterOf(context, side);
  const amount = Math.min(most, amountOf(fighter, status));
  if (amount === 0) return;
  changeStatus(fighter, status, -amount);
  context.events.push({ type: "spent", enemy: context.enemy.kind.id, target: side, status, amount });
}

export function healBy(context: RoundContext, target: Side, points: number): void {
  const amount = heal(fighterOf(context, target), points);
  if (amount > 0) context.events.push({ type: "healed", enemy: context.enemy.kind.id, target, amount });
}

function refresh(context: RoundContext, { amount, all }: Extract<Effect, { type: "refresh" }>): void {
  const { duel } = context;
  const isChanged = (turns: number): boolean => turns > 0 || (all === true && amount < 0);
  if (!duel.cooldowns.some(isChanged)) return;
  duel.cooldowns = duel.cooldowns.map((turns) => (isChanged(turns) ? Math.max(0, turns - amount) : 0));
  context.events.push({ type: "refreshed", amount });
}

function applyEffect(context: RoundContext, side: Side, effect: Effect): void {
  const { events } = context;
  const enemy = context.enemy.kind.id;
  const target = "on" in effect && effect.on === "foe" ? other(side) : side;
  const fighter = fighterOf(context, target);
  if (effect.type === "status") giveStatus(context, side, effect);
  else if (effect.type === "hurt") hurt(context, target, amountNow(context, side, effect), "effect");
  else if (effect.type === "heal") healBy(context, target, amountNow(context, side, effect));
  else if (effect.type === "spend") spend(context, side, effect.status, effect.amount);
  else if (effect.type === "refresh") refresh(context, effect);
  else if (effect.type === "clear") {
    for (const status of effect.statuses) {
      if (removeStatus(fighter, status)) events.push({ type: "cleared", enemy, target, status });
    }
  } else if (effect.type === "mana") {
    const amount = changeMana(fighter, effect.amount);
    if (amount !== 0) events.push({ type: "mana", enemy, target, amount });
  } else if (effect.type === "coins") {
    const amount = Math.max(-context.coins, effect.amount) | 0;
    context.coins += amount;
    if (amount !== 0) events.push({ type: "coins", amount, from: "effect" });
  }
}

/**
 * Runs effects that are in points. `own` marks a fighter's move, which spends focus and sets off hooks.
 * What a blow would do to its target besides damage is lost when the blow misses or meets an immunity.
 */
export function perform(context: RoundContext, side: Side, effects: readonly Effect[], own: boolean): void {
  const self = fighterOf(context, side);
  const focus = amountOf(self, "focus");
  // Conditions are read first, so that one effect cannot switch on the next.
  const due = effects.some((effect) => effect.if)
    ? effects.filter((effect) => conditionHolds(context, side, effect.if))
    : effects;
  let struck = false;
  let landed = false;
  for (const effect of due) {
    if (isOver(context)) break;
    if (effect.type === "damage") {
      if (isScaled(effect) && amountNow(context, side, effect) === 0) continue;
      struck = true;
      landed = strike(context, side, effect, own) || landed;
    } else if (landed || !struck || !("on" in effect) || effect.on === "self") applyEffect(context, side, effect);
  }
  if (own && struck && focus > 0) changeStatus(self, "focus", -focus);
}
