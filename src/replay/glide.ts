import { HALF_TILE, TILE } from "../wings/units.ts";
import type { FlierView, WingsView } from "../wings/view.ts";

/** Further than anything flies between two frames: a tunnel or a new maze. */
const JUMP = 4 * TILE;

/** Goes on along its old heading and then turns, as a flier does round a corner. */
function glideFlier<Flier extends FlierView>(from: Flier, to: Flier | undefined, part: number, width: number): Flier {
  if (!to) return from;
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (across + down === 0 || across + down > JUMP) return from;
  const flown = Math.round((across + down) * part);
  const level = from.heading === "east" || from.heading === "west";
  // With nothing flown along the old heading's line, it turned at once.
  const first = level ? across : down;
  const alongX = level ? Math.min(flown, across) : Math.max(0, flown - down);
  const x = from.x + Math.sign(to.x - from.x) * alongX;
  const y = from.y + Math.sign(to.y - from.y) * (flown - alongX);
  const [column, row] = [Math.floor((x + HALF_TILE) / TILE), Math.floor((y + HALF_TILE) / TILE)];
  const heading = flown >= first || first === across + down ? to.heading : from.heading;
  return { ...from, x, y, column, row, cell: row * width + column, heading };
}

/** A flight `part` of the way from one frame to the next. */
export function glide(from: WingsView, to: WingsView, part: number): WingsView {
  if (from.cleared !== to.cleared) return from;
  const { width } = from.maze;
  return {
    ...from,
    tick: from.tick + Math.floor((to.tick - from.tick) * part),
    bird: glideFlier(from.bird, to.bird, part, width),
    eagles: from.eagles.map((eagle, index) => glideFlier(eagle, to.eagles[index], part, width)),
  };
}
