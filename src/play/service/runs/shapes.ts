import type { Advice } from "../../../rpg/runs/advice.ts";
import type { RunReport } from "../../../rpg/runs/report.ts";
import type { HeroClass } from "../../../rpg/setup.ts";

/** How an account has fared with one class at one step of the ladder. A campaign counts only once it is finished. */
export interface LadderRecord {
  mode: "run" | "campaign";
  class: HeroClass;
  ladder: number;
  played: number;
  won: number;
  /** A run's best score. */
  best: number;
}

/** How far a player is with a feat. One that takes a single deed has a goal of 1. */
export interface FeatProgress {
  id: string;
  count: number;
  goal: number;
}

/** What a player has earned and found, and so what is open to them. */
export interface Collection {
  /** Every feat. One is earned when its count has reached its goal. */
  feats: FeatProgress[];
  /** The feat that is most within reach. null once all are earned. */
  next: FeatProgress | null;
  /** Content keys of the techniques and relics that were carried, and of the lands that were entered. */
  found: string[];
  /** Content keys that are not open yet, such as "relic.prism" or "class.falconer". */
  locked: string[];
  /** The highest open step of the ladder, by class. */
  steps: Record<HeroClass, number>;
  records: LadderRecord[];
}

/** What came of a map, beyond its summary. */
export interface Aftermath {
  /** Earned on this map, or at the end of a run on any of its maps. */
  feats: string[];
  next: FeatProgress | null;
  advice: Advice[];
  /** Set at the end of a short run. */
  report?: RunReport;
  /** The step of the ladder that this opened. */
  openedStep?: number;
  /** The run beat the account's earlier best with its class and step. */
  isBest?: boolean;
  /** Its class and step are open to the account, so another run can start without its seed. */
  isOpen?: boolean;
}

/** A short run that is under way. `continueRun` opens it. */
export interface OpenRun {
  gameId: string;
  weekly: boolean;
  class: HeroClass;
  ladder: number;
  /** From 1. */
  map: number;
  /** Known only if the player chose it. */
  seed: string | null;
  packId: string | null;
  /** No hero of the account has been played since. */
  playedLast: boolean;
}
