import { setFlagsFromString } from "node:v8";

/**
 * A turn's objects are short-lived, so collecting them on several threads costs more than it saves, and takes cores
 * from other games. With this, two jobs of a simulation on two cores finish about a fifth sooner.
 */
export function collectOnOneCore(): void {
  setFlagsFromString("--no-parallel-scavenge");
}
