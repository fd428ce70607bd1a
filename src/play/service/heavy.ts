import type { RpgSetup } from "../../rpg/setup.ts";
import type { Backend } from "./backend.ts";

/** The work would hold up a server's other players. The server then runs the whole method again in a worker thread. */
export class TooHeavy extends Error {}

/** Call it before work that may take more than a few milliseconds, and before anything is committed. */
export function beginHeavyWork(backend: Backend): void {
  if (backend.lightWorkOnly) throw new TooHeavy();
}

/** The size of a map that a player chose or drew. 0 for one whose size is the content's. */
export const cellsAskedFor = ({ map, size }: RpgSetup): number =>
  map ? map.length * (map[0]?.length ?? 0) : (size?.width ?? 0) * (size?.height ?? 0);
