// The largest things that one player can give a server, for tests and benchmarks.
import { createHash } from "node:crypto";
import type { WingsCommand } from "../../src/wings/commands.ts";

/** The bird waits below the only seed, and each eagle flies about a walled-in room. */
export function walledInEagles(side = 256, eagles = 64): string[] {
  const rows = Array.from({ length: side }, () => Array(side).fill("%"));
  [rows[1]![1], rows[2]![1]] = [".", "P"];
  for (let eagle = 0; eagle < eagles; eagle++) {
    const [row, column] = [5 + 4 * (eagle >> 3), 1 + 4 * (eagle & 7)];
    for (let down = 0; down < 3; down++) rows[row + down]!.fill(" ", column, column + 3);
    rows[row]![column] = "G";
  }
  return rows.map((row) => row.join(""));
}

/** Waits that many minutes in `walledInEagles`, and then takes the seed. */
export const longWait = (minutes: number): WingsCommand[] => [
  ...Array(minutes).fill({ type: "run", ticks: 3600 }),
  { type: "steer", direction: "north" },
  { type: "run", ticks: 60 },
];

/** 5,000 characters that gzip can do little with. */
const longText = (seed: string): string => createHash("shake256", { outputLength: 3750 }).update(seed).digest("base64");

export function packOfStories(megabytes: number, name = "Long tales"): string {
  const kinds = ["empty", "enemy", "shop", "finish"];
  const stories = Array.from({ length: Math.floor((megabytes * 2 ** 20) / 5050) }, (_, at) => ({
    id: `tale-${at}`,
    kind: kinds[at % 4],
    text: longText(name + at),
  }));
  return JSON.stringify({ pack: 1, name, onlyOwnStories: true, stories });
}

export const emptyEnemies = (count: number): string => JSON.stringify({ pack: 1, enemies: Array(count).fill({}) });
