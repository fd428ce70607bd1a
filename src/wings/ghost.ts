import { TILE } from "./units.ts";
import type { FlierView, WingsView } from "./view.ts";

export interface GhostMoment extends Pick<WingsView, "status" | "tick" | "score" | "seedsLeft"> {
  bird: FlierView;
}

/** An earlier flight in the same maze, in order of ticks. It touches nothing, so a race is ranked like any flight. */
export type Ghost = readonly [GhostMoment, ...GhostMoment[]];

/** Farther than this between two moments, the bird went through a tunnel. */
const LONGEST_GLIDE = 4 * TILE;

/** Where the ghost is at a tick, which need not be whole. Once its flight has ended, it stays there. */
export function ghostAt(ghost: Ghost, tick: number): GhostMoment {
  const last = Math.max(
    0,
    ghost.findLastIndex((moment) => moment.tick <= tick),
  );
  const from = ghost[last] as GhostMoment;
  const to = ghost[last + 1];
  if (!to) return from;
  const [across, down] = [to.bird.x - from.bird.x, to.bird.y - from.bird.y];
  if (Math.abs(across) + Math.abs(down) > LONGEST_GLIDE) return from;
  const part = (tick - from.tick) / (to.tick - from.tick);
  return { ...from, bird: { ...from.bird, x: from.bird.x + across * part, y: from.bird.y + down * part } };
}
