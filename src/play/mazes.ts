import { hashData } from "../kernel/hash.ts";
import { wingsContent } from "../wings/built-in.ts";
import type { MazeContent } from "../wings/content.ts";
import type { FlightSummary } from "../wings/summary.ts";
import type { Rulebook } from "./files/rulebook.ts";
import type { AccountRecord } from "./records.ts";
import type { MazeEntry, MazeRecord } from "./shapes.ts";

export const ENDLESS = "endless";

const isBuiltIn = (maze: MazeContent): boolean =>
  wingsContent.mazes.some((own) => own === maze || (own.id === maze.id && hashData(own) === hashData(maze)));

/** A pack's maze keeps its own record, even when it takes the id of a built-in one. */
export function recordKeyOf(rulebook: Rulebook, id: string): string {
  const maze = rulebook.wingsContent.mazes.find((each) => each.id === id);
  return !maze || isBuiltIn(maze) ? id : `${id}@${hashData(maze)}`;
}

export function recordAt(account: AccountRecord | null, key: string): MazeRecord | null {
  return (account && Object.hasOwn(account.mazeRecords, key) && account.mazeRecords[key]) || null;
}

/** Clearing a built-in maze unlocks the next. A pack's mazes and the endless flight are always open. */
export function mazeEntries(rulebook: Rulebook, account: AccountRecord | null): Omit<MazeEntry, "saved">[] {
  let isNextOpen = true;
  const entries = rulebook.wingsContent.mazes.map((maze) => {
    const record = recordAt(account, recordKeyOf(rulebook, maze.id));
    if (!isBuiltIn(maze)) return { id: maze.id, unlocked: true, record, words: rulebook.words };
    const unlocked = isNextOpen || record !== null;
    isNextOpen = typeof record?.bestTicks === "number";
    return { id: maze.id, unlocked, record, words: null };
  });
  return [...entries, { id: ENDLESS, unlocked: true, record: recordAt(account, ENDLESS), words: null }];
}

export function betterRecord(record: MazeRecord | null, { status, stars, score, ticks }: FlightSummary): MazeRecord {
  const earlierTicks = record?.bestTicks ?? null;
  return {
    stars: Math.max(record?.stars ?? 0, stars),
    bestScore: Math.max(record?.bestScore ?? 0, score),
    bestTicks: status === "won" ? Math.min(earlierTicks ?? ticks, ticks) : earlierTicks,
  };
}
