import { inPoints } from "./amounts.ts";
import type { Hook, Modifier, Perk, Stat, Trigger } from "./effects.ts";
import type { Fighter } from "./state.ts";

/** A perk, with the content key of its name. */
export type NamedPerk = readonly [name: string, perk: Perk];

/** All of one fighter's perks, sorted by when they count. */
export interface Perks {
  readonly hooks: readonly (Hook & { name: string })[];
  readonly dealt: readonly Modifier[];
  readonly taken: readonly Modifier[];
}

const OUTSIDE_DUELS: readonly Trigger[] = ["map-start", "win"];

const modifiersOf = (perks: readonly NamedPerk[], stat: Stat): Modifier[] =>
  perks.flatMap(([, perk]) => perk.modifiers ?? []).filter((modifier) => modifier.stat === stat);

/** The percent that these perks make of a stat, where 100 is no change. */
export function statPercent(perks: readonly NamedPerk[], stat: Stat): number {
  return Math.max(
    10,
    modifiersOf(perks, stat).reduce((sum, modifier) => sum + modifier.percent, 100),
  );
}

export const NO_PERKS: Perks = { hooks: [], dealt: [], taken: [] };

export function gatherPerks(
  perks: readonly NamedPerk[],
  owner: Pick<Fighter, "maxHealth" | "maxMana" | "power">,
): Perks {
  const hooks = perks.flatMap(([name, perk]) =>
    (perk.hooks ?? []).map((hook) => ({
      ...hook,
      name,
      effects: inPoints(hook.effects, owner, !OUTSIDE_DUELS.includes(hook.on)),
    })),
  );
  return { hooks, dealt: modifiersOf(perks, "dealt"), taken: modifiersOf(perks, "taken") };
}
