import { below, openStream, seedKey } from "../kernel/random.ts";

/** What `marcel sim` hands a bot for the game with this seed. Its dice are its own, and tell nothing of the game's. */
export function botTools(seed: string): { random: (below: number) => number } {
  const stream = openStream(seedKey(seed), "bot");
  return { random: (limit) => below(stream, limit) };
}
