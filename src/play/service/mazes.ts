import { hashData } from "../../kernel/hash.ts";
import { wordsShownIn } from "../../replay/shown-words.ts";
import { featThatOpens } from "../../rpg/runs/setup.ts";
import type { MazeContent } from "../../wings/content.ts";
import type { FlightSummary } from "../../wings/summary.ts";
import type { Rulebook } from "../files/rulebook.ts";
import type { Backend } from "./backend.ts";
import { collectionOf } from "./feats/collection.ts";
import type { AccountRecord } from "./records.ts";
import type { MazeEntry, MazeRecord } from "./shapes.ts";

export const ENDLESS = "endless";

const isBuiltIn = ({ edition }: Rulebook, maze: MazeContent): boolean =>
  edition.wings.mazes.some((own) => own === maze || (own.id === maze.id && hashData(own) === hashData(maze)));

/** A pack's maze keeps its own record, even when it takes the id of a built-in one. */
export function recordKeyOf(rulebook: Rulebook, id: string): string {
  const maze = rulebook.wingsContent.mazes.find((each) => each.id === id);
  return !maze || isBuiltIn(rulebook, maze) ? id : `${id}@${hashData(maze)}`;
}

export function recordAt(account: AccountRecord | null, key: string): MazeRecord | null {
  return (account && Object.hasOwn(account.mazeRecords, key) && account.mazeRecords[key]) || null;
}

/** Clearing a built-in maze unlocks the next, and a feat opens some ahead of their turn. A pack's mazes and the endless flight are always open. */
export async function mazeEntries(
  backend: Backend,
  rulebook: Rulebook,
  account: AccountRecord | null,
): Promise<Omit<MazeEntry, "saved">[]> {
  const locked = account && (await collectionOf(backend, account)).locked;
  const isOpenedEarly = (key: string): boolean =>
    account?.settings.openAll ||
    (featThatOpens(rulebook.rpgContent, key) !== undefined && locked?.includes(key) === false);
  let isNextOpen = true;
  const entries = rulebook.wingsContent.mazes.map((maze) => {
    const record = recordAt(account, recordKeyOf(rulebook, maze.id));
    if (!isBuiltIn(rulebook, maze))
      return { id: maze.id, unlocked: true, record, words: wordsShownIn(rulebook.words, `maze.${maze.id}`) };
    const unlocked = isNextOpen || record !== null || isOpenedEarly(`maze.${maze.id}`);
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
