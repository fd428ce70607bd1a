import { mix } from "../../../kernel/hash.ts";
import { TILE } from "../../../wings/units.ts";
import type { WingsView } from "../../../wings/view.ts";

const SCATTER_MS = 1100;
const LONGEST_FRAME_MS = 100;
const MOST_DRAWN = 70;
const REACH = 6;
const GOLDEN_ANGLE = 2.39996;

/** The progress of the scattering after one more frame. Saving the flight may hold a frame up, and must not skip it. */
export const scatterAfter = (progress: number, milliseconds: number): number =>
  Math.min(1, progress + Math.min(milliseconds, LONGEST_FRAME_MS) / SCATTER_MS);

/** In tiles. `height` is how far above the ground it is. */
export interface FallingSeed {
  x: number;
  y: number;
  height: number;
}

/** Where the dropped seeds are, `progress` of the way from the loss (0) to when they lie still (1). */
export function scatteredSeeds({ bird, seedsDropped }: WingsView, progress: number): FallingSeed[] {
  const count = Math.min(MOST_DRAWN, seedsDropped);
  const spread = 1 - (1 - progress) ** 3;
  return Array.from({ length: count }, (_, index) => {
    const luck = (mix(index + 1) & 255) / 255;
    const far = (1.2 + (REACH - 1.2) * Math.sqrt((index + luck) / MOST_DRAWN)) * spread;
    const angle = index * GOLDEN_ANGLE + luck;
    return {
      x: bird.x / TILE + far * Math.cos(angle),
      y: bird.y / TILE + far * Math.sin(angle),
      height: (1 + 2 * luck) * Math.abs(Math.sin(2 * Math.PI * progress)) * (1 - progress) ** 2,
    };
  });
}

/** The count of seeds carried, which runs down to 0 as they scatter. */
export const seedsShown = ({ seeds, seedsDropped }: WingsView, progress: number): number =>
  seeds + Math.round(seedsDropped * (1 - progress));
