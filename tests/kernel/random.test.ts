import { expect, it } from "vitest";
import { below, between, cloneStream, openStream, seedKey, shuffle } from "../../src/kernel/random.ts";

const draws = (seed: string, purpose: string, index = 0) => {
  const stream = openStream(seedKey(seed), purpose, index);
  return Array.from({ length: 8 }, () => below(stream, 1000));
};

/** Pearson's chi-squared against equal odds. */
function spread(counts: number[]): number {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

it("gives each seed, purpose and index its own dice", () => {
  const all = [draws("a", "map"), draws("b", "map"), draws("a", "duel"), draws("a", "map", 1), draws("", "map")];
  expect(new Set(all.map(String)).size).toBe(all.length);
  expect(draws("অনন্যা", "map")).toEqual(draws("অনন্যা", "map"));
});

it("rolls evenly along a stream, and across neighbouring seeds and cells", () => {
  const stream = openStream(seedKey("even"), "duel");
  const sources = [
    () => between(stream, 0, 9),
    (at: number) => below(openStream(seedKey(String(at)), "duel"), 10),
    (at: number) => below(openStream(seedKey("one"), "cell", at), 10),
  ];
  for (const roll of sources) {
    const pairs = Array(100).fill(0);
    for (let at = 0; at < 40_000; at += 2) pairs[roll(at) * 10 + roll(at + 1)]++;
    // The 99.9th percentile for 99 degrees of freedom.
    expect(spread(pairs)).toBeLessThan(148);
  }
});

it("shuffles into every order equally often", () => {
  const stream = openStream(seedKey("orders"), "shuffle");
  const counts = new Map<string, number>();
  for (let round = 0; round < 6000; round++) {
    const order = shuffle(stream, [..."abc"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  expect(spread([...counts.values()])).toBeLessThan(21);
});

it("goes on alike from a copy or from JSON", () => {
  const stream = openStream(seedKey("twin"), "duel");
  const twins = [cloneStream(stream), JSON.parse(JSON.stringify(stream))];
  const roll = below(stream, 1e9);
  expect(twins.map((twin) => below(twin, 1e9))).toEqual([roll, roll]);
});
