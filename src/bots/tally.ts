import { hashText } from "../kernel/hash.ts";
import type { GameResult } from "./play-game.ts";

export interface Count {
  games: number;
  wins: number;
}

const SUMS = ["games", "wins", "losses", "unfinished", "steps", "score"] as const;
const CHARTS = ["groups", "causes", "levels", "places", "entries"] as const;

/** The totals of any number of games. Its size does not grow with them, and tallies add up in any order. */
export interface Tally extends Record<(typeof SUMS)[number], number> {
  digest: [number, number];
  /** Counts by each field of a game's `GameFacts`. */
  groups: Map<string, Count>;
  causes: Map<string, Count>;
  levels: Map<string, Count>;
  /** By `placeKey`. */
  places: Map<string, Count>;
  /** By each entry that `noteEntries` saw in a game. Empty unless that was asked for. */
  entries: Map<string, Count>;
}

/** The fixed shape of `marcel sim --json`. */
export interface Sim {
  games: number;
  wins: number;
  losses: number;
  unfinished: number;
  steps: number;
  digest: string;
  /** Of all the games together. */
  score: number;
}

export const placeKey = (group: string, place: number): string => `${place} ${group}`;

export function emptyTally(): Tally {
  const charts = { groups: new Map(), causes: new Map(), levels: new Map(), places: new Map(), entries: new Map() };
  return { games: 0, wins: 0, losses: 0, unfinished: 0, steps: 0, score: 0, digest: [0, 0], ...charts };
}

function count(chart: Map<string, Count>, label: string, games: number, wins: number): void {
  const held = chart.get(label);
  if (!held) chart.set(label, { games, wins });
  else {
    held.games += games;
    held.wins += wins;
  }
}

function addDigest({ digest }: Tally, high: number, low: number): void {
  digest[0] = (digest[0] + high) >>> 0;
  digest[1] = (digest[1] + low) >>> 0;
}

export function addGame(tally: Tally, index: number, { status, steps, score, hash, facts, entries }: GameResult): void {
  const wins = Number(status === "won");
  tally.games++;
  tally.wins += wins;
  if (status === "lost") tally.losses++;
  if (status === "playing") tally.unfinished++;
  tally.steps += steps;
  tally.score += score;
  // Each hash is salted with its game's index, so the sum tells the order without needing the games in order.
  addDigest(tally, hashText(hash, 2 * index), hashText(hash, 2 * index + 1));
  count(tally.groups, facts.group, 1, wins);
  for (const entry of entries ?? []) count(tally.entries, entry, 1, wins);
  if (facts.cause !== null) count(tally.causes, facts.cause, 1, wins);
  if (facts.level !== null) count(tally.levels, String(facts.level), 1, wins);
  if (facts.place !== null) count(tally.places, placeKey(facts.group, facts.place), 1, wins);
}

export function addTally(tally: Tally, other: Tally): void {
  for (const sum of SUMS) tally[sum] += other[sum];
  addDigest(tally, ...other.digest);
  for (const chart of CHARTS) {
    for (const [label, { games, wins }] of other[chart]) count(tally[chart], label, games, wins);
  }
}

export function simOf({ games, wins, losses, unfinished, steps, score, digest }: Tally): Sim {
  const hex = digest.map((half) => half.toString(16).padStart(8, "0")).join("");
  return { games, wins, losses, unfinished, steps, digest: hex, score };
}

const Z_95 = 1.959964;

/** The win rate and its 95% Wilson interval, which stays sound near 0 and 1 and for few games. */
export function winRate({ games, wins }: Count): { rate: number; low: number; high: number } {
  if (games === 0) return { rate: 0, low: 0, high: 1 };
  const rate = wins / games;
  const spread = Z_95 ** 2 / games;
  const middle = (rate + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * rate * (1 - rate) + spread ** 2 / 4) / (1 + spread);
  return { rate, low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

export interface BotResult {
  bot: string;
  tally: Tally;
}

/** Most wins first, then the higher score. */
export function ranked<Result extends BotResult>(results: readonly Result[]): Result[] {
  return results.toSorted((one, other) => other.tally.wins - one.tally.wins || other.tally.score - one.tally.score);
}
