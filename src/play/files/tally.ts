import { LEVEL_EXPERIENCE } from "../../rpg/setup.ts";
import type { Tallied } from "../../text/files/reports.ts";
import type { Tally } from "./api.ts";

export type Outcome = "added" | "updated" | "kept";

export function count(tally: Tally, what: Tallied, outcome: Outcome): void {
  tally[what] ??= { added: 0, updated: 0, kept: 0 };
  tally[what][outcome]++;
}

/** Told how far a long import has got. */
export type OnProgress = (done: number, total: number) => void;

/** A hero's level and experience as one number, to compare and to add up. */
export const standing = (hero: { level: number; experience: number }): number =>
  hero.level * LEVEL_EXPERIENCE + hero.experience;
