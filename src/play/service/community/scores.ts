import { hashData } from "../../../kernel/hash.ts";
import type { Backend } from "../backend.ts";
import { editionOf } from "../editions.ts";
import type { AccountRecord, GameRecord, ScoreRecord } from "../records.ts";
import type { HistoryEntry, MazeChoice, Pace } from "../shapes.ts";
import { add, type Change, remove, update } from "../store.ts";
import { attemptEnd } from "./challenge-rules.ts";
import { attemptId, boardOf, challengeIn, contestOf, dayIn, isOver, mazeContest } from "./contests.ts";

const MOST_STEPS = 2 ** 20 - 1;

export const scoreId = (board: string, accountId: string): string => hashData([board, accountId]);

/** The board that a free flight counts for, or null. A chosen seed could have been rehearsed. */
export function mazeBoard(
  account: AccountRecord,
  flight: { maze: MazeChoice; pace: Pace; packId: string | null; edition: number; seedChosen: boolean },
): string | null {
  const { maze, pace, packId, edition, seedChosen } = flight;
  if (account.role === "guest" || packId !== null || seedChosen || maze.type === "rows") return null;
  const contest = mazeContest(maze.type === "endless" ? "endless" : maze.id);
  return boardOf(contest, pace, edition);
}

/** Lets a score's replay be pruned like any other. */
async function unpin({ store }: Backend, score: ScoreRecord): Promise<Change[]> {
  const history = await store.get("history", score.replayId);
  return history ? [update("history", history, { ranked: false })] : [];
}

export async function scoreRemoval(backend: Backend, score: ScoreRecord): Promise<Change[]> {
  return [remove("score", score.id, score.revision), ...(await unpin(backend, score))];
}

async function bestChanges(backend: Backend, board: string, accountId: string, entry: HistoryEntry): Promise<Change[]> {
  const { score, steps, won, finishedAt, replayId } = entry;
  const merit = score * (MOST_STEPS + 1) + MOST_STEPS - Math.min(steps, MOST_STEPS);
  const result = { merit, score, steps, won, finishedAt, replayId };
  const id = scoreId(board, accountId);
  const best = await backend.store.get("score", id);
  if (!best)
    return [add("score", { id, accountId, contest: contestOf(board), board, edition: editionOf(entry), ...result })];
  return merit > best.merit ? [update("score", best, result), ...(await unpin(backend, best))] : [];
}

/** What a finished game with a board changes there. It is committed together with the game's last turn. */
export async function scoreChanges(
  backend: Backend,
  account: AccountRecord,
  game: GameRecord,
  entry: HistoryEntry,
): Promise<Change[]> {
  if (game.board === null) return [];
  const contest = contestOf(game.board);
  const challengeId = challengeIn(contest);
  if (challengeId !== null) {
    const { counts, changes } = await attemptEnd(backend.store, account.id, challengeId, entry);
    return counts ? [...changes, ...(await bestChanges(backend, game.board, account.id, entry))] : changes;
  }
  const day = dayIn(contest);
  const attempt = day === null ? null : await backend.store.get("attempt", attemptId(account.id, contest));
  const inTime = day === null || (attempt?.score === null && !isOver(backend, day));
  const worthListing = game.purpose !== "own" || entry.score > 0;
  return [
    ...(attempt ? [update("attempt", attempt, { score: entry.score })] : []),
    ...(inTime && worthListing ? await bestChanges(backend, game.board, account.id, entry) : []),
  ];
}
