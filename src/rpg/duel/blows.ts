import { chance } from "../../kernel/random.ts";
import { share } from "../amounts.ts";
import type { Effect, Modifier } from "../effects.ts";
import type { Side } from "../events.ts";
import { amountOf, changeStatus, heal } from "../fighter.ts";
import { type Bout, fighterOf, formIn, holds, hurt, isOver, other, perksOf, wound } from "./bout.ts";

export type Damage = Extract<Effect, { type: "damage" }>;

/** Percents of the usual damage. */
const SLOWED = 67;
const EXPOSED = 150;
const WEAK = 150;

const lucky = (bout: Bout, percent: number): boolean => percent > 0 && bout.dice !== null && chance(bout.dice, percent);

function modified(bout: Bout, side: Side, modifiers: readonly Modifier[]): number {
  let percent = 100;
  for (const modifier of modifiers) if (holds(bout, side, modifier.if)) percent += modifier.percent;
  return Math.max(0, percent);
}

/** One hit as it leaves the attacker. Focus counts only for a move of their own, not for a hook. */
export function outgoing(bout: Bout, side: Side, blow: Damage, focused: boolean): number {
  const attacker = fighterOf(bout, side);
  const { dealt } = perksOf(bout, side);
  const amount = blow.per ? blow.amount * amountOf(attacker, blow.per) : blow.amount;
  if (attacker.statuses.length === 0 && dealt.length === 0) return amount;
  const focus = focused ? amountOf(attacker, "focus") : 0;
  const full = share(amount, modified(bout, side, dealt) + amountOf(attacker, "might") + focus);
  return amountOf(attacker, "slow") > 0 ? share(full, SLOWED) : full;
}

/** Whether a hit misses, by luck or by using up an evasion. */
export function misses(bout: Bout, target: Side): boolean {
  const defender = fighterOf(bout, target);
  if (amountOf(defender, "evade") === 0) return target === "enemy" && lucky(bout, bout.state.world.mode.enemy.dodge);
  changeStatus(defender, "evade", -1);
  return true;
}

/** What gets through the target's guard, reflection, armour and shield. */
function defend(bout: Bout, target: Side, blow: Damage, amount: number): number {
  const defender = fighterOf(bout, target);
  if (defender.statuses.length === 0) return amount;
  const reflected = share(amount, Math.min(100, amountOf(defender, "reflect")));
  hurt(bout, other(target), reflected, "reflect");
  const unguarded = share(amount - reflected, 100 - Math.min(100, amountOf(defender, "guard")));
  if (blow.pierce) return unguarded;
  const past = Math.max(0, unguarded - amountOf(defender, "armour"));
  const soaked = Math.min(past, amountOf(defender, "shield"));
  changeStatus(defender, "shield", -soaked);
  return past - soaked;
}

/** Lands one hit that has not missed. */
export function land(bout: Bout, side: Side, blow: Damage, focused: boolean): void {
  const { kit, world } = bout.state;
  const target = other(side);
  const enemy = bout.foe.kind.id;
  const element = blow.element ?? null;
  const weak = target === "enemy" && element !== null && formIn(bout).weak.includes(element);
  const doubleChance = side === "enemy" ? world.mode.enemy.double : bout.action === "attack" ? kit.doubleChance : 0;
  const doubled = focused && lucky(bout, doubleChance);
  const halved = target === "hero" && lucky(bout, kit.halveChance);

  let force = outgoing(bout, side, blow, focused);
  const { taken } = perksOf(bout, target);
  if (taken.length > 0) force = share(force, modified(bout, target, taken));
  if (amountOf(fighterOf(bout, target), "exposed") > 0) force = share(force, EXPOSED);
  if (weak) force = share(force, WEAK);
  if (doubled) force *= 2;
  if (halved) force = share(force, 50);

  const through = defend(bout, target, blow, force);
  // An attacker felled by their own reflected blow does not land the rest of it.
  if (isOver(bout)) return;
  const amount = wound(bout, target, through);
  bout.events.push({ type: "hit", enemy, target, amount, blocked: force - through, element, doubled, halved, weak });
  const drained = blow.drain ? heal(fighterOf(bout, side), share(amount, blow.drain)) : 0;
  if (drained > 0) bout.events.push({ type: "healed", enemy, target: side, amount: drained });
}
