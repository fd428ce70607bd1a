import { inPoints, type Measures, share } from "./amounts.ts";
import {
  type Effect,
  type Hook,
  type Modifier,
  OUTSIDE_DUELS,
  type Perk,
  type Stat,
  type StatusId,
} from "./effects.ts";

/** A perk, with the content key of its name. */
export type NamedPerk = readonly [name: string, perk: Perk];

/** All of one fighter's perks, sorted by when they count. */
export interface Perks {
  readonly hooks: readonly (Hook & { name: string })[];
  readonly dealt: readonly Modifier[];
  readonly taken: readonly Modifier[];
}

const modifiersOf = (perks: readonly NamedPerk[], stat: Stat): Modifier[] =>
  perks.flatMap(([, perk]) => perk.modifiers ?? []).filter((modifier) => modifier.stat === stat);

/** The percent that these perks make of a stat, where 100 is no change. */
export function statPercent(perks: readonly NamedPerk[], stat: Stat, status?: StatusId): number {
  let percent = 100;
  for (const [, { modifiers }] of perks) {
    if (!modifiers) continue;
    for (const modifier of modifiers)
      if (modifier.stat === stat && modifier.status === status) percent += modifier.percent;
  }
  return Math.max(10, percent);
}

/** Effects with what these perks add to healing and to statuses. An amount that is a percent of another is left. */
export function amplified(perks: readonly NamedPerk[], effects: readonly Effect[]): Effect[] {
  return effects.map((effect) => {
    if ((effect.type !== "heal" && effect.type !== "status") || effect.of || effect.ofFoe) return effect;
    const percent =
      effect.type === "heal" ? statPercent(perks, "healing") : statPercent(perks, "status", effect.status);
    return percent === 100 ? effect : { ...effect, amount: Math.max(1, share(effect.amount, percent)) };
  });
}

export const NO_PERKS: Perks = { hooks: [], dealt: [], taken: [] };

export function gatherPerks(perks: readonly NamedPerk[], owner: Measures): Perks {
  const hooks = perks.flatMap(([name, perk]) =>
    (perk.hooks ?? []).map((hook) => ({
      on: hook.on,
      if: hook.if,
      once: hook.once,
      name,
      effects: inPoints(amplified(perks, hook.effects), owner, !OUTSIDE_DUELS.includes(hook.on)),
    })),
  );
  return { hooks, dealt: modifiersOf(perks, "dealt"), taken: modifiersOf(perks, "taken") };
}
