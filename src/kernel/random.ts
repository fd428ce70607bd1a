import { hashText, mix } from "./hash.ts";

/** A seed text boiled down to 128 bits, from which every stream of a game is opened. */
export type SeedKey = readonly [number, number, number, number];

/** The state of one sfc32 generator. It is plain data, so it is saved with the game. */
export type Stream = [number, number, number, number];

export function seedKey(seed: string): SeedKey {
  return [hashText(seed, 1), hashText(seed, 2), hashText(seed, 3), hashText(seed, 4)];
}

/** Opens the stream for one purpose, such as "duel", or for one of many, such as "cell" 17. */
export function openStream(key: SeedKey, purpose: string, index = 0): Stream {
  const salt = mix(hashText(purpose, 0) + Math.imul(index, 0x9e3779b1));
  const stream: Stream = [mix(key[0] ^ salt), mix(key[1] + salt), mix(key[2] - salt), key[3]];
  // The first outputs of neighbouring streams would be alike.
  for (let round = 0; round < 6; round++) nextBits(stream);
  return stream;
}

export function cloneStream(stream: Stream): Stream {
  return [stream[0], stream[1], stream[2], stream[3]];
}

function nextBits(stream: Stream): number {
  const b = stream[1];
  const c = stream[2];
  const bits = (((stream[0] + b) | 0) + stream[3]) | 0;
  stream[0] = b ^ (b >>> 9);
  stream[1] = (c + (c << 3)) | 0;
  stream[2] = (((c << 21) | (c >>> 11)) + bits) | 0;
  stream[3] = (stream[3] + 1) | 0;
  return bits;
}

/** A whole number from 0 up to, and not including, `limit`. */
export function below(stream: Stream, limit: number): number {
  return Math.floor(((nextBits(stream) >>> 0) / 0x100000000) * limit);
}

/** A whole number from `least` to `most`, both included. */
export function between(stream: Stream, least: number, most: number): number {
  return least + below(stream, most - least + 1);
}

export function chance(stream: Stream, percent: number): boolean {
  return below(stream, 100) < percent;
}

export function pick<Item>(stream: Stream, items: readonly Item[]): Item {
  const item = items[below(stream, items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from");
  return item;
}

/** Shuffles in place, and returns the same list. */
export function shuffle<Item>(stream: Stream, items: Item[]): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(stream, last + 1);
    const held = items[last] as Item;
    items[last] = items[other] as Item;
    items[other] = held;
  }
  return items;
}
