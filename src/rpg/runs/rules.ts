import type { Perk } from "../effects.ts";
import type { Rank } from "../events.ts";
import type { Stage } from "../land-content.ts";

export const MAX_LADDER = 15;

/** Amounts to add to numbers of the content, however deep those lie, and to both ends of a range. None goes below 0. */
export interface Patch {
  [name: string]: number | Patch;
}

/** One rule on top of the usual ones: a step of the ladder, or a level of help. `about` states it in a sentence. */
export interface ExtraRule {
  id: string;
  name: string;
  about: string;
  /** Percent more, or less, of every enemy's health and power. */
  menace?: number;
  tuning?: Patch;
  mode?: Patch;
  /** Of every stage of every land. */
  stage?: Patch;
  hero?: Perk;
  /** For enemies of these ranks, or of all. */
  enemy?: Perk & { ranks?: Rank[] };
}

/** The words and the rewards of a feat. What earns it is in the service. */
export interface FeatEntry {
  id: string;
  name: string;
  about: string;
  icon: string;
  /** Content keys, such as "relic.prism". Until the feat is earned, its owner's games leave them out. */
  opens: string[];
}

/** The short run: one map in each act, with a loaned hero. */
export interface RunRules {
  /** The hero's at the start. */
  level: number;
  coins: number;
  potions: string[];
  /** Told in place of the lands' stories. */
  opening: string;
  closing: string;
  /** How its mode differs from the campaign's. */
  mode: Patch;
  /** The map of each act, whichever land it is played in. */
  stages: Stage[];
}
