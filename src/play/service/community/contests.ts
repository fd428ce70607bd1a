import type { Backend } from "../backend.ts";
import type { AccountRecord } from "../records.ts";
import { isUnderWay } from "../runs/under-way.ts";
import type { Pace } from "../shapes.ts";
import type { GameKind } from "./api.ts";

// A contest is what people compete at. It has a board for each pace and edition, so that none are mixed.

export const DAY_MS = 24 * 3600_000;
export const WEEK_MS = 7 * DAY_MS;
/** A daily that was begun before midnight may be finished this long after it. */
const GRACE_MS = 3600_000;

export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const endOf = (day: string): number => Date.parse(day) + DAY_MS;

/** A week goes by the date of its Sunday. */
export const lastDayOfWeek = (time: number): string => dayAt(time + ((7 - new Date(time).getUTCDay()) % 7) * DAY_MS);

/** From then on a day's boards are final, and its replays are open to all. */
export const deadlineOf = (day: string): number => endOf(day) + GRACE_MS;
export const isOver = (backend: Backend, day: string): boolean => backend.now() >= deadlineOf(day);

/** Off a server the seed is public, so that daily is another contest than a server's on the same data. */
export const dailyContest = (backend: Backend, kind: GameKind, day: string): string =>
  `${backend.hosted ? "daily" : "daily-alone"}/${kind}/${day}`;
export const weeklyContest = (backend: Backend, lastDay: string, ladder: number): string =>
  `${backend.hosted ? "weekly" : "weekly-alone"}/${ladder}/${lastDay}`;
export const mazeContest = (mazeId: string): string => `maze/${mazeId}`;
export const challengeContest = (challengeId: string): string => `challenge/${challengeId}`;

export const challengeIn = (contest: string): string | null => /^challenge\/(.*)/.exec(contest)?.[1] ?? null;

export const boardOf = (contest: string, pace: Pace | null, edition: number): string =>
  `${contest}|${pace ?? ""}|${edition}`;
export const contestOf = (board: string): string => board.slice(0, board.indexOf("|"));

/** The last day of a daily's or a weekly run's contest or seed, or null for any other. */
export const dayIn = (name: string): string | null =>
  /^(?:daily|weekly)(?:-|(?:-alone)?\/\w+\/)(\d{4}-\d\d-\d\d)/.exec(name)?.[1] ?? null;

/** The daily or the weekly run that a seed belongs to, or null. */
export function contestOfSeed(backend: Backend, kind: GameKind, seed: string): string | null {
  const day = dayIn(seed);
  const step = /^weekly-[\d-]{10}-(\d+)/.exec(seed)?.[1];
  return day && (step ? weeklyContest(backend, day, Number(step)) : dailyContest(backend, kind, day));
}

export const attemptId = (accountId: string, contest: string): string => `${accountId}/${contest}`;

/** Whether this player may see others play a daily: they have finished their ranked attempt, or the day is over. */
export async function knowsDaily(backend: Backend, accountId: string | null, contest: string): Promise<boolean> {
  const day = dayIn(contest);
  if (day !== null && isOver(backend, day)) return true;
  const attempt = accountId === null ? null : await backend.store.get("attempt", attemptId(accountId, contest));
  if (!attempt || attempt.score !== null) return attempt !== null;
  // A game whose log was damaged ends with no score.
  const games = await backend.store.find("game", { where: { accountId: attempt.accountId } });
  return games.some((game) => game.board !== null && contestOf(game.board) === contest && !isUnderWay(game));
}

/** What others see of an account. Nothing that could be an e-mail address is ever shown. */
export function displayName({ name, login, role }: AccountRecord): string | null {
  const candidates = role === "guest" ? [name] : [name, login];
  return candidates.find((each) => each !== "" && !each.normalize("NFKC").includes("@")) ?? null;
}
