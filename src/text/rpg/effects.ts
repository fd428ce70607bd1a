import type { Condition, Effect, Element } from "../../rpg/effects.ts";
import type { Side } from "../../rpg/events.ts";
import type { Text } from "../text.ts";
import { phrases } from "./line.ts";
import { elementName, nameOf, statusLabel } from "./names.ts";

const MOST_STATUSES_NAMED = 3;

/** Whom an effect touches, as its messages select it. The hero's effects read as orders, and an enemy's as threats. */
const WHOM = { hero: { self: "self", foe: "foe" }, enemy: { self: "itself", foe: "hero" } } as const;

export const gainOrLoss = (amount: number): "gain" | "loss" => (amount < 0 ? "loss" : "gain");

export function damageText(text: Text, amount: number, element?: Element | null): string {
  return element
    ? text.say("rpg.effect.damage.element", { amount, element: elementName(text, element) })
    : text.say("rpg.effect.damage", { amount });
}

function blowText(text: Text, { amount, element, hits, per, pierce, drain }: Effect & { type: "damage" }): string {
  let damage = damageText(text, amount, element);
  if (hits && hits > 1) damage = text.say("rpg.effect.hits", { damage, hits });
  if (per) damage = text.say("rpg.effect.per", { damage, status: nameOf(text, "status", per) });
  if (pierce) damage = text.say("rpg.effect.pierce", { damage });
  return drain ? text.say("rpg.effect.drain", { damage, percent: drain }) : damage;
}

function deedText(text: Text, effect: Effect, owner: Side): string {
  const amount = "amount" in effect ? Math.abs(effect.amount) : 0;
  const whom = WHOM[owner]["on" in effect ? effect.on : "self"];
  switch (effect.type) {
    case "damage":
      return blowText(text, effect);
    case "status":
      return text.say("rpg.effect.status", { whom, status: statusLabel(text, { id: effect.status, amount }) });
    case "clear": {
      if (effect.statuses.length > MOST_STATUSES_NAMED) return text.say("rpg.effect.clear.many", { whom });
      const statuses = text.list(effect.statuses.map((id) => nameOf(text, "status", id)));
      return text.say("rpg.effect.clear", { whom, statuses });
    }
    case "mana":
    case "refresh":
    case "coins":
      return text.say(`rpg.effect.${effect.type}.${gainOrLoss(effect.amount)}`, { whom, amount });
    case "boon":
      return text.say(`rpg.effect.boon.${gainOrLoss(effect.amount)}`, { stat: effect.stat, amount });
    case "potion":
      return text.say("rpg.effect.potion", { potion: nameOf(text, "potion", effect.potion) });
    default:
      return text.say(`rpg.effect.${effect.type}`, { whom, amount });
  }
}

function conditionText(text: Text, when: Condition, owner: Side): string {
  const foe = owner === "hero" ? "enemy" : "hero";
  const parts = [
    when.selfBelow && text.say("rpg.if.below", { side: owner, percent: when.selfBelow }),
    when.foeBelow && text.say("rpg.if.below", { side: foe, percent: when.foeBelow }),
    when.selfHas && text.say("rpg.if.has", { side: owner, status: nameOf(text, "status", when.selfHas) }),
    when.foeHas && text.say("rpg.if.has", { side: foe, status: nameOf(text, "status", when.foeHas) }),
    when.action && text.say("rpg.if.action", { action: when.action }),
    when.element && text.say("rpg.if.element", { element: elementName(text, when.element) }),
    when.intent && text.say("rpg.if.intent", { intent: when.intent }),
    when.repeated && text.say("rpg.if.repeated"),
    when.every && text.say("rpg.if.every", { every: when.every }),
  ];
  return text.list(parts.filter((part) => typeof part === "string"));
}

/** "14 fire damage, inflict Burn 4", for effects from a view, which hold points. */
export function effectsText(text: Text, effects: readonly Effect[], owner: Side = "hero"): string {
  const told = effects.map((each) => {
    const effect = deedText(text, each, owner);
    if (!each.if) return effect;
    const condition = conditionText(text, each.if, owner);
    return text.say(each.if.not ? "rpg.effect.unless" : "rpg.effect.if", { effect, condition });
  });
  return phrases(text, told) || text.say("rpg.effect.none");
}
