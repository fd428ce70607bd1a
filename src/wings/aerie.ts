import { TUNING_LIMITS, type Tuning, type WingsContent } from "./content.ts";
import { MAX_DIFFICULTY, type WingsSetup } from "./setup.ts";
import { POWER_UP } from "./units.ts";
import type { WingsView } from "./view.ts";

/** A short flight, of 20 to 30 seconds. `difficulty` goes from 0 to 10. */
export function aerieSetup(seed: string, difficulty: number): WingsSetup {
  const level = Math.max(0, Math.min(MAX_DIFFICULTY, Math.round(difficulty)));
  const eagles = level < 5 ? 2 : 3;
  return { seed, maze: { type: "generated", width: 19, height: 13, eagles, difficulty: Math.min(level, 7) } };
}

/** The content with these amounts added to the tuning of its generated mazes. */
export function retuned(content: WingsContent, changes: readonly Partial<Tuning>[]): WingsContent {
  const changed = (tuning: Tuning): Tuning => {
    const sums = { ...tuning };
    for (const name of Object.keys(sums) as (keyof Tuning)[]) {
      const [least, most] = TUNING_LIMITS[name];
      const sum = changes.reduce((total, change) => total + (change[name] ?? 0), tuning[name]);
      sums[name] = Math.max(least, Math.min(most, sum));
    }
    return sums;
  };
  return { ...content, gentlest: changed(content.gentlest), fiercest: changed(content.fiercest) };
}

const powerUpsIn = (rows: readonly string[]): number => rows.join("").split(POWER_UP).length - 1;

/** Whether a won flight has more points than its seeds and power-ups gave. */
export function hasPassedEagle({ points }: WingsContent, { score, seeds, maze, rows }: WingsView): boolean {
  return score > seeds * points.seed + (powerUpsIn(maze.layout) - powerUpsIn(rows)) * points.powerUp;
}
