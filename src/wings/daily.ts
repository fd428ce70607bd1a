import type { WingsSetup } from "./setup.ts";

/** The day's flight: one generated maze of middling difficulty, the same for everyone with this seed. */
export function dailySetup(seed: string): WingsSetup {
  return { seed, maze: { type: "generated", width: 27, height: 19, eagles: 4, difficulty: 4 } };
}
