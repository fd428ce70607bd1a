import type { Effect, Trigger } from "../effects.ts";
import type { Side } from "../events.ts";
import { amountOf, changeMana, changeStatus, heal, removeStatus } from "../fighter.ts";
import type { Perks } from "../perks.ts";
import { type Damage, land, misses } from "./blows.ts";
import { type Bout, fighterOf, holds, hurt, isImmune, isOver, other, perksOf } from "./bout.ts";

/** Runs one side's hooks for a trigger. */
export function trigger(bout: Bout, side: Side, on: Trigger): void {
  const { hooks } = perksOf(bout, side);
  if (hooks.length > 0) runHooks(bout, side, on, hooks);
}

function runHooks(bout: Bout, side: Side, on: Trigger, hooks: Perks["hooks"]): void {
  for (const hook of hooks) {
    if (hook.on !== on || isOver(bout) || !holds(bout, side, hook.if)) continue;
    const told = bout.events.push({ type: "triggered", side, name: hook.name });
    perform(bout, side, hook.effects, false);
    if (bout.events.length === told) bout.events.pop();
  }
}

/** Whether any of its hits landed. */
function strike(bout: Bout, side: Side, blow: Damage, own: boolean): boolean {
  const target = other(side);
  const enemy = bout.foe.kind.id;
  if (blow.element && isImmune(bout, target, blow.element)) {
    bout.events.push({ type: "immune", enemy, target, element: blow.element });
    return false;
  }
  let landed = false;
  for (let hits = blow.hits ?? 1; hits > 0 && !isOver(bout); hits--) {
    if (misses(bout, target)) {
      bout.events.push({ type: "dodged", enemy, target });
      if (own) trigger(bout, target, "dodge");
      continue;
    }
    landed = true;
    land(bout, side, blow, own);
    if (!own) continue;
    trigger(bout, side, "hit");
    trigger(bout, target, "struck");
  }
  return landed;
}

function giveStatus(bout: Bout, side: Side, { status, amount, on }: Extract<Effect, { type: "status" }>): void {
  const target = on === "self" ? side : other(side);
  const fighter = fighterOf(bout, target);
  const warded = on === "foe" && bout.state.world.library.ailments.has(status) && amountOf(fighter, "guard") > 0;
  if (warded || (status === "burn" && isImmune(bout, target, "fire"))) return;
  if (status === "stun" && target === "hero") return;
  changeStatus(fighter, status, amount);
  bout.events.push({ type: "status", enemy: bout.foe.kind.id, target, status, amount });
}

function refresh(bout: Bout, amount: number): void {
  const { duel } = bout;
  if (!duel.cooldowns.some((turns) => turns > 0)) return;
  duel.cooldowns = duel.cooldowns.map((turns) => (turns > 0 ? Math.max(0, turns - amount) : 0));
  bout.events.push({ type: "refreshed", amount });
}

function affect(bout: Bout, side: Side, effect: Effect): void {
  const { events } = bout;
  const enemy = bout.foe.kind.id;
  const target = "on" in effect && effect.on === "foe" ? other(side) : side;
  const fighter = fighterOf(bout, target);
  if (effect.type === "status") giveStatus(bout, side, effect);
  else if (effect.type === "hurt") hurt(bout, target, effect.amount, "effect");
  else if (effect.type === "refresh") refresh(bout, effect.amount);
  else if (effect.type === "clear") {
    for (const status of effect.statuses) {
      if (removeStatus(fighter, status)) events.push({ type: "cleared", enemy, target, status });
    }
  } else if (effect.type === "heal") {
    const amount = heal(fighter, effect.amount);
    if (amount > 0) events.push({ type: "healed", enemy, target, amount });
  } else if (effect.type === "mana") {
    const amount = changeMana(fighter, effect.amount);
    if (amount !== 0) events.push({ type: "mana", enemy, target, amount });
  } else if (effect.type === "coins") {
    const amount = Math.max(-bout.coins, effect.amount) | 0;
    bout.coins += amount;
    if (amount !== 0) events.push({ type: "coins", amount, from: "effect" });
  }
}

/**
 * Runs effects that are in points. `own` marks a fighter's move, which spends focus and sets off hooks.
 * What a blow would do to the foe besides damage is lost when the blow misses or meets an immunity.
 */
export function perform(bout: Bout, side: Side, effects: readonly Effect[], own: boolean): void {
  const self = fighterOf(bout, side);
  const focus = amountOf(self, "focus");
  // Conditions are read first, so that one effect cannot switch on the next.
  const due = effects.some((effect) => effect.if) ? effects.filter((effect) => holds(bout, side, effect.if)) : effects;
  let struck = false;
  let landed = false;
  for (const effect of due) {
    if (isOver(bout)) break;
    if (effect.type === "damage") {
      if (effect.per && amountOf(self, effect.per) === 0) continue;
      struck = true;
      landed = strike(bout, side, effect, own) || landed;
    } else if (landed || !struck || !("on" in effect) || effect.on === "self") affect(bout, side, effect);
  }
  if (own && struck && focus > 0) changeStatus(self, "focus", -focus);
}
