import { chance } from "../../kernel/random.ts";
import { share } from "../amounts.ts";
import type { Effect, Modifier } from "../effects.ts";
import type { Side } from "../events.ts";
import { amountOf, changeStatus, heal } from "../fighter.ts";
import {
  amountNow,
  conditionHolds,
  fighterOf,
  formIn,
  hurt,
  isOver,
  other,
  perksOf,
  type RoundContext,
  takeHealth,
} from "./round-context.ts";

export type Damage = Extract<Effect, { type: "damage" }>;

/** Percents of the usual damage. */
const SLOWED = 67;
const EXPOSED = 150;
const WEAK = 150;

const lucky = (context: RoundContext, percent: number): boolean =>
  percent > 0 && context.dice !== null && chance(context.dice, percent);

function modified(context: RoundContext, side: Side, modifiers: readonly Modifier[]): number {
  let percent = 100;
  for (const modifier of modifiers) if (conditionHolds(context, side, modifier.if)) percent += modifier.percent;
  return Math.max(0, percent);
}

/** One hit as it leaves the attacker. Focus counts only for a move of their own, not for a hook. */
export function outgoingDamage(context: RoundContext, side: Side, blow: Damage, focused: boolean): number {
  const attacker = fighterOf(context, side);
  const { dealt } = perksOf(context, side);
  const amount = amountNow(context, side, blow);
  if (attacker.statuses.length === 0 && dealt.length === 0) return amount;
  const focus = focused ? amountOf(attacker, "focus") : 0;
  const full = share(amount, modified(context, side, dealt) + amountOf(attacker, "might") + focus);
  return amountOf(attacker, "slow") > 0 ? share(full, SLOWED) : full;
}

/** Whether a hit misses, by luck or by using up an evasion. */
export function misses(context: RoundContext, target: Side): boolean {
  const defender = fighterOf(context, target);
  if (amountOf(defender, "evade") === 0)
    return target === "enemy" && lucky(context, context.state.world.mode.enemy.dodge);
  changeStatus(defender, "evade", -1);
  return true;
}

/** What gets through the target's guard, reflection, armour and shield. */
function defend(context: RoundContext, target: Side, blow: Damage, amount: number): number {
  const defender = fighterOf(context, target);
  if (defender.statuses.length === 0) return amount;
  const reflected = share(amount, Math.min(100, amountOf(defender, "reflect")));
  hurt(context, other(target), reflected, "reflect");
  const unguarded = share(amount - reflected, 100 - Math.min(100, amountOf(defender, "guard")));
  if (blow.pierce) return unguarded;
  const past = Math.max(0, unguarded - amountOf(defender, "armour"));
  const soaked = Math.min(past, amountOf(defender, "shield"));
  changeStatus(defender, "shield", -soaked);
  return past - soaked;
}

/** Works out the damage of one hit that has not missed, and deals it. Every hit of a duel comes through here. */
export function applyHit(context: RoundContext, side: Side, blow: Damage, focused: boolean): void {
  const { stats, world } = context.state;
  const target = other(side);
  const enemy = context.enemy.kind.id;
  const element = blow.element ?? null;
  const weak = target === "enemy" && element !== null && formIn(context).weak.includes(element);
  const doubleChance =
    side === "enemy" ? world.mode.enemy.double : context.action === "attack" ? stats.doubleChance : 0;
  const doubled = focused && lucky(context, doubleChance);
  const halved = target === "hero" && lucky(context, stats.halveChance);

  let force = outgoingDamage(context, side, blow, focused);
  const { taken } = perksOf(context, target);
  if (taken.length > 0) force = share(force, modified(context, target, taken));
  if (amountOf(fighterOf(context, target), "exposed") > 0) force = share(force, EXPOSED);
  if (weak) force = share(force, WEAK);
  if (doubled) force *= 2;
  if (halved) force = share(force, 50);

  const through = defend(context, target, blow, force);
  // An attacker felled by their own reflected blow does not land the rest of it.
  if (isOver(context)) return;
  const amount = takeHealth(context, target, through);
  context.events.push({ type: "hit", enemy, target, amount, blocked: force - through, element, doubled, halved, weak });
  const drained = blow.drain ? heal(fighterOf(context, side), share(amount, blow.drain)) : 0;
  if (drained > 0) context.events.push({ type: "healed", enemy, target: side, amount: drained });
}
