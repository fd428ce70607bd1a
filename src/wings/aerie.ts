import { MAX_DIFFICULTY, type WingsSetup } from "./setup.ts";

/** A short flight, of 20 to 30 seconds. `difficulty` goes from 0 to 10. */
export function aerieSetup(seed: string, difficulty: number): WingsSetup {
  const level = Math.max(0, Math.min(MAX_DIFFICULTY, Math.round(difficulty)));
  const eagles = level < 5 ? 2 : 3;
  return { seed, maze: { type: "generated", width: 19, height: 13, eagles, difficulty: Math.min(level, 7) } };
}
