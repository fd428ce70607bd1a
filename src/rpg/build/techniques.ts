import { share } from "../amounts.ts";
import type { ClassKind, Mode, Technique } from "../content.ts";
import { byId } from "../content-index.ts";
import type { Effect, StatusId } from "../effects.ts";
import type { BuildRules } from "./content.ts";
import type { Slot } from "./offer.ts";

/** Statuses that grow when a technique is improved. Turns and charges stay as they are. */
const GROWING: readonly StatusId[] = [
  "shield",
  "armour",
  "burn",
  "poison",
  "bleed",
  "thorns",
  "regen",
  "might",
  "focus",
  "reflect",
];

function grows(effect: Effect): boolean {
  if (effect.type === "status") return GROWING.includes(effect.status);
  return effect.type === "hurt" ? effect.on === "foe" : ["damage", "heal", "mana"].includes(effect.type);
}

export function improved(technique: Technique, rank: number, { growth, ranks }: BuildRules): Technique {
  if (rank === 0) return technique;
  const effects = technique.effects.map((effect) =>
    "amount" in effect && grows(effect) ? { ...effect, amount: share(effect.amount, 100 + growth * rank) } : effect,
  );
  // One with no amount to grow gets quicker each time.
  const quicker = technique.effects.some(grows) ? Number(rank === ranks) : rank;
  return { ...technique, effects, cooldown: Math.min(technique.cooldown, Math.max(1, technique.cooldown - quicker)) };
}

/** The slots that a map begins with. A class that marks no technique as `starting` begins with its first two. */
export function slotsAtStart({ techniques }: ClassKind, rules: BuildRules, carried: readonly Slot[] = []): Slot[] {
  const known = carried.filter(({ id }) => techniques.some((technique) => technique.id === id));
  const marked = techniques.filter(({ starting }) => starting);
  const first = (marked.length > 0 ? marked : techniques.slice(0, 2)).map(({ id }) => ({ id, rank: 0 }));
  const slots = known.length > 0 ? known : first;
  return slots.slice(0, rules.slots).map(({ id, rank }) => ({ id, rank: Math.min(rank, rules.ranks) }));
}

/** What a hero has in a duel: their slots, or in a mode with none, all of the class's techniques. */
export function techniquesOf(kind: ClassKind, { tactics, build }: Mode, slots: readonly Slot[] = []): Technique[] {
  if (!build) return tactics ? kind.techniques : [];
  return slots.map(({ id, rank }) => improved(byId(kind.techniques, id), rank, build));
}
