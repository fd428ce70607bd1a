import { LEVEL_EXPERIENCE } from "../../rpg/setup.ts";
import type { Tallied } from "../../text/files/reports.ts";
import type { ImportCounts } from "./api.ts";

export type Outcome = "added" | "updated" | "kept";

export function count(tally: ImportCounts, what: Tallied, outcome: Outcome): void {
  tally[what] ??= { added: 0, updated: 0, kept: 0 };
  tally[what][outcome]++;
}

/** Called as a long import advances. */
export type OnProgress = (done: number, total: number) => void;

/** A hero's level and experience as one number, to compare and to add up. */
export const totalExperience = (hero: { level: number; experience: number }): number =>
  hero.level * LEVEL_EXPERIENCE + hero.experience;
