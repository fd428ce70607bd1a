import type { Condition, Effect, Element, Scaling, StatusId } from "../../rpg/effects.ts";
import type { Side } from "../../rpg/events.ts";
import type { Text } from "../text.ts";
import { phrases } from "./line.ts";
import { aboutOf, elementName, nameOf, statusLabel } from "./names.ts";

const MOST_STATUSES_NAMED = 3;

/** Whom an effect touches, as its messages select it. The hero's effects read as orders, and an enemy's as threats. */
const WHOM = { hero: { self: "self", foe: "foe" }, enemy: { self: "itself", foe: "hero" } } as const;

export const gainOrLoss = (amount: number): "gain" | "loss" => (amount < 0 ? "loss" : "gain");

export function damageText(text: Text, amount: number, element?: Element | null): string {
  return element
    ? text.say("rpg.effect.damage.element", { amount, element: elementName(text, element) })
    : text.say("rpg.effect.damage", { amount });
}

/** "150% of your Shield", or `null` for an amount that is in points. */
function shareText(text: Text, { amount, of, ofFoe }: Scaling & { amount: number }, owner: Side): string | null {
  const id = of ?? ofFoe;
  if (!id) return null;
  const measure = id === "wounds" ? text.say("builds.wounds") : nameOf(text, "status", id);
  return text.say("builds.share", {
    percent: amount,
    measure,
    side: (owner === "hero") === Boolean(of) ? "hero" : "enemy",
  });
}

const perCharge = (text: Text, damage: string, { per }: Scaling): string =>
  per ? text.say("rpg.effect.per", { damage, status: nameOf(text, "status", per) }) : damage;

function statusText(text: Text, given: Effect & { type: "status" }, owner: Side): string {
  const share = shareText(text, given, owner);
  const status = share
    ? text.say("builds.scaled.status", { status: nameOf(text, "status", given.status), share })
    : statusLabel(text, { id: given.status, amount: given.amount });
  const effect = perCharge(text, text.say("rpg.effect.status", { whom: WHOM[owner][given.on], status }), given);
  return given.pierce ? text.say("builds.past-immunity", { effect }) : effect;
}

function relicEffectText(text: Text, { relic, rarity }: Effect & { type: "relic" }): string {
  if (relic)
    return text.say("rpg.effect.relic.named", {
      name: nameOf(text, "relic", relic),
      about: aboutOf(text, "relic", relic),
    });
  return rarity
    ? text.say("rpg.effect.relic.rarity", { rarity: text.say(`builds.rarity.${rarity}`) })
    : text.say("rpg.effect.relic");
}

function blowText(text: Text, blow: Effect & { type: "damage" }, owner: Side): string {
  const { amount, element, hits, pierce, drain } = blow;
  const share = shareText(text, blow, owner);
  let damage = share
    ? text.say("builds.scaled", { type: "damage", whom: "foe", share })
    : damageText(text, amount, element);
  if (hits && hits > 1) damage = text.say("rpg.effect.hits", { damage, hits });
  damage = perCharge(text, damage, blow);
  if (pierce) damage = text.say("rpg.effect.pierce", { damage });
  return drain ? text.say("rpg.effect.drain", { damage, percent: drain }) : damage;
}

function effectText(text: Text, effect: Effect, owner: Side): string {
  const amount = "amount" in effect ? Math.abs(effect.amount) : 0;
  const whom = WHOM[owner]["on" in effect ? effect.on : "self"];
  switch (effect.type) {
    case "damage":
      return blowText(text, effect, owner);
    case "status":
      return statusText(text, effect, owner);
    case "spend":
      return text.say("rpg.effect.spend", { whom, status: statusLabel(text, { id: effect.status, amount }) });
    case "relic":
      return relicEffectText(text, effect);
    case "heal":
    case "hurt": {
      const share = shareText(text, effect, owner);
      if (share) return text.say("builds.scaled", { type: effect.type, whom, share });
      return perCharge(text, text.say(`rpg.effect.${effect.type}`, { whom, amount }), effect);
    }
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
  const held = (id: StatusId): string =>
    when.atLeast
      ? text.say("rpg.if.at-least", { status: statusLabel(text, { id, amount: when.atLeast }) })
      : nameOf(text, "status", id);
  const parts = [
    when.selfBelow && text.say("rpg.if.below", { side: owner, percent: when.selfBelow }),
    when.foeBelow && text.say("rpg.if.below", { side: foe, percent: when.foeBelow }),
    when.selfHas && text.say("rpg.if.has", { side: owner, status: held(when.selfHas) }),
    when.foeHas && text.say("rpg.if.has", { side: foe, status: held(when.foeHas) }),
    when.action && text.say("rpg.if.action", { action: when.action }),
    when.element && text.say("rpg.if.element", { element: elementName(text, when.element) }),
    when.intent && text.say("rpg.if.intent", { intent: when.intent }),
    when.repeated && text.say("rpg.if.repeated"),
    when.every && text.say("rpg.if.every", { every: when.every }),
    when.foeAilments && text.say("rpg.if.ailments", { side: foe, count: when.foeAilments }),
    when.untilRound && text.say("rpg.if.until", { round: when.untilRound }),
    when.fromRound && text.say("rpg.if.from", { round: when.fromRound }),
    when.after && text.say("rpg.if.after", { action: when.after }),
    when.rank && text.say("rpg.if.strong"),
  ];
  return text.list(parts.filter((part) => typeof part === "string"));
}

export function withCondition(text: Text, effect: string, when: Condition | undefined, owner: Side = "hero"): string {
  if (!when) return effect;
  return text.say(when.not ? "rpg.effect.unless" : "rpg.effect.if", {
    effect,
    condition: conditionText(text, when, owner),
  });
}

/** "14 fire damage, inflict Burn 4", for effects from a view, which hold points. */
export function effectsText(text: Text, effects: readonly Effect[], owner: Side = "hero"): string {
  const told = effects.map((each) => withCondition(text, effectText(text, each, owner), each.if, owner));
  const counted = [...new Set(told)].map((effect) => {
    const count = told.filter((each) => each === effect).length;
    return count > 1 ? text.say("builds.times", { effect, count }) : effect;
  });
  return phrases(text, counted) || text.say("rpg.effect.none");
}
