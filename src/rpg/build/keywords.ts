import type { Technique } from "../content.ts";
import type { Condition, Effect, Measure, Perk, StatusId, Trigger } from "../effects.ts";

/** A status, missing health, or landing many hits. */
export type Keyword = Measure | "hits";

/** What something puts into a duel, and what it gains from. One feeds another when it gives what the other uses. */
export interface Keywords {
  gives: Keyword[];
  uses: Keyword[];
  /** Every status that it mentions. */
  statuses: StatusId[];
}

const TRIGGER_USES: Partial<Record<Trigger, Keyword[]>> = {
  hit: ["hits"],
  dodge: ["evade"],
  block: ["shield", "armour"],
  spend: ["seed"],
};

function givenBy(effect: Effect): Keyword[] {
  if (effect.type === "status") return effect.of || effect.ofFoe ? [] : [effect.status];
  if (effect.type === "hurt" && effect.on === "self") return ["wounds"];
  return effect.type === "damage" && (effect.hits ?? 1) > 1 ? ["hits"] : [];
}

const askedBy = (condition?: Condition): (Keyword | undefined)[] =>
  !condition || condition.not ? [] : [condition.selfHas, condition.foeHas, condition.selfBelow ? "wounds" : undefined];

function usedBy(effect: Effect): (Keyword | undefined)[] {
  const scaled = "per" in effect || "of" in effect || "ofFoe" in effect ? [effect.per, effect.of, effect.ofFoe] : [];
  const bleeds = effect.type === "status" && effect.status === "bleed";
  return [...scaled, ...askedBy(effect.if), bleeds ? "hits" : undefined];
}

export function keywordsOf(entry: Perk & Partial<Pick<Technique, "effects" | "spends">>): Keywords {
  const { hooks = [], modifiers = [], spends } = entry;
  const effects = [...(entry.effects ?? []), ...hooks.flatMap((hook) => hook.effects)];
  const gives = [...new Set(effects.flatMap(givenBy))];
  const used = [
    ...effects.flatMap(usedBy),
    ...hooks.flatMap((hook) => [...(TRIGGER_USES[hook.on] ?? []), ...askedBy(hook.if)]),
    ...modifiers.flatMap((modifier) => [modifier.status, ...askedBy(modifier.if)]),
    spends?.status,
  ];
  const uses = [...new Set(used.filter((keyword) => keyword !== undefined))];
  const statuses = [...new Set([...gives, ...uses])].filter((each) => each !== "hits" && each !== "wounds");
  return { gives, uses, statuses };
}

export const feeds = (one: Keywords, other: Keywords): boolean => one.gives.some((each) => other.uses.includes(each));
