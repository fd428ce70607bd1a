import { hashData } from "../../kernel/hash.ts";
import { wingsContent } from "../../wings/built-in.ts";
import { wingsGame } from "../../wings/game.ts";
import { openRulebook } from "../files/rulebook.ts";
import type { Realm } from "../realm.ts";
import type { AccountRecord, GameRecord } from "../records.ts";
import type { HistoryEntry, MazeChoice, Pace } from "../shapes.ts";
import { add, type Change, remove, update } from "../store.ts";
import { attemptId, boardOf, contestOf, dayIn, isOver, mazeContest } from "./contests.ts";
import type { ScoreRecord } from "./records.ts";

const MOST_STEPS = 2 ** 20 - 1;

export const scoreId = (board: string, accountId: string): string => hashData([board, accountId]);

/** The board that a free flight counts for, or null. A chosen seed could have been rehearsed. */
export function mazeBoard(
  account: AccountRecord,
  { maze, pace, packId, seedChosen }: { maze: MazeChoice; pace: Pace; packId: string | null; seedChosen: boolean },
): string | null {
  if (account.role === "guest" || packId !== null || seedChosen || maze.type === "rows") return null;
  const contest = mazeContest(maze.type === "endless" ? "endless" : maze.id);
  return boardOf(contest, pace, wingsGame(wingsContent).rulesVersion);
}

/** Lets a score's replay be pruned like any other. */
async function unpin({ store }: Realm, score: ScoreRecord): Promise<Change[]> {
  const history = await store.get("history", score.replayId);
  return history ? [update("history", history, { ranked: false })] : [];
}

export async function scoreRemoval(realm: Realm, score: ScoreRecord): Promise<Change[]> {
  return [remove("score", score.id, score.revision), ...(await unpin(realm, score))];
}

async function bestChanges(realm: Realm, board: string, accountId: string, entry: HistoryEntry): Promise<Change[]> {
  const { score, steps, won, finishedAt, replayId } = entry;
  const merit = score * (MOST_STEPS + 1) + MOST_STEPS - Math.min(steps, MOST_STEPS);
  const result = { merit, score, steps, won, finishedAt, replayId };
  const id = scoreId(board, accountId);
  const best = await realm.store.get("score", id);
  if (!best) return [add("score", { id, accountId, contest: contestOf(board), board, ...result })];
  return merit > best.merit ? [update("score", best, result), ...(await unpin(realm, best))] : [];
}

/** What a finished game with a board changes there. It is committed together with the game's last turn. */
export async function scoreChanges(
  realm: Realm,
  account: AccountRecord,
  game: GameRecord,
  entry: HistoryEntry,
): Promise<Change[]> {
  if (game.board === null) return [];
  const contest = contestOf(game.board);
  const day = dayIn(contest);
  const attempt = day === null ? null : await realm.store.get("attempt", attemptId(account.id, contest));
  const { rulesVersion } = (await openRulebook(realm, null))[game.kind];
  // A game that an upgrade came in the middle of was played under two sets of rules, and belongs on neither board.
  const sameRules = game.board === boardOf(contest, game.kind === "wings" ? game.pace : null, rulesVersion);
  const inTime = day === null || (attempt?.score === null && !isOver(realm, day));
  const worthListing = game.purpose !== "own" || entry.score > 0;
  return [
    ...(attempt ? [update("attempt", attempt, { score: entry.score })] : []),
    ...(sameRules && inTime && worthListing ? await bestChanges(realm, game.board, account.id, entry) : []),
  ];
}
