import type { RpgContent } from "../../../rpg/content.ts";
import { featThatOpens } from "../../../rpg/runs/setup.ts";
import type { HeroClass } from "../../../rpg/setup.ts";
import { newSeed } from "../ids.ts";
import { Refused } from "../refused.ts";
import type { Collection } from "../runs/shapes.ts";

/** The locks that the engine knows. The others are on a class, a maze or a bird. */
const isDealt = (key: string): boolean => /^(technique|relic|land)\./.test(key);

/** What a campaign's maps leave out for this player. */
export const lockedOnMaps = ({ locked }: Collection): string[] => locked.filter(isDealt);

export function checkClassOpen(content: RpgContent, { locked }: Collection, heroClass: HeroClass): void {
  const key = `class.${heroClass}`;
  if (!locked.includes(key)) return;
  throw new Refused("forbidden", "runs.locked.class", {
    feat: featThatOpens(content, key)?.id.replaceAll("-", "_") ?? "",
  });
}

export function checkStepExists({ ladder: steps = [] }: RpgContent, ladder: number): void {
  if (!Number.isInteger(ladder) || ladder < 0 || ladder > steps.length) {
    throw new Refused("invalid", "runs.ladder.range", { most: steps.length });
  }
}

export function checkStepOpen({ steps }: Collection, heroClass: HeroClass, ladder: number): void {
  if (ladder > (steps[heroClass] ?? 0))
    throw new Refused("forbidden", "runs.locked.step", { ladder, below: ladder - 1 });
}

// A run's seed ends in a number with a bit for each feat whose things were locked. So the seed alone gives a friend
// the same run, whatever they have opened, and any other seed has everything open.

const POOL_MARK = /~([0-9a-f]{1,32})$/;
const SEED_LETTERS = 8;

export function newRunSeed({ feats = [] }: RpgContent, { locked }: Collection): string {
  const bits = feats.map(({ opens }) => opens.some((key) => isDealt(key) && locked.includes(key)));
  const pool = bits.reduceRight((sum, isLocked) => sum * 2n + BigInt(isLocked), 0n);
  return newSeed().slice(0, SEED_LETTERS) + (pool > 0n ? `~${pool.toString(16)}` : "");
}

export function lockedBySeed({ feats = [] }: RpgContent, seed: string): string[] {
  const pool = BigInt(`0x${POOL_MARK.exec(seed)?.[1] ?? 0}`);
  return feats.flatMap(({ opens }, bit) => ((pool >> BigInt(bit)) & 1n ? opens.filter(isDealt) : []));
}
