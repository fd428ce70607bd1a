import type { Realm } from "../realm.ts";
import type { AccountRecord } from "../records.ts";
import type { Pace } from "../shapes.ts";
import type { GameKind } from "./api.ts";

// A contest is what people compete at. It has a board for each pace and rules version, so that none are mixed.

export const DAY_MS = 24 * 3600_000;
/** A daily that was begun before midnight may be finished this long after it. */
const GRACE_MS = 3600_000;

export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const endOf = (day: string): number => Date.parse(day) + DAY_MS;

/** Once a day is over its boards are final, and its replays are open to all. */
export const isOver = (realm: Realm, day: string): boolean => realm.now() >= endOf(day) + GRACE_MS;

/** Off a server the seed is public, so that daily is another contest than a server's on the same data. */
export const dailyContest = (realm: Realm, kind: GameKind, day: string): string =>
  `${realm.hosted ? "daily" : "daily-alone"}/${kind}/${day}`;
export const mazeContest = (mazeId: string): string => `maze/${mazeId}`;
export const challengeContest = (challengeId: string): string => `challenge/${challengeId}`;

export const boardOf = (contest: string, pace: Pace | null, rulesVersion: number): string =>
  `${contest}|${pace ?? ""}|${rulesVersion}`;
export const contestOf = (board: string): string => board.slice(0, board.indexOf("|"));

/** The day of a daily's contest or seed, or null for any other. */
export const dayIn = (name: string): string | null =>
  /^daily(?:-|(?:-alone)?\/\w+\/)(\d{4}-\d\d-\d\d)/.exec(name)?.[1] ?? null;

export const attemptId = (accountId: string, contest: string): string => `${accountId}/${contest}`;

/** Whether a daily holds no more secrets for this player: they have finished their ranked attempt, or the day is over. */
export async function knowsDaily(realm: Realm, accountId: string | null, contest: string): Promise<boolean> {
  const day = dayIn(contest);
  if (day !== null && isOver(realm, day)) return true;
  const attempt = accountId === null ? null : await realm.store.get("attempt", attemptId(accountId, contest));
  if (!attempt || attempt.score !== null) return attempt !== null;
  // A game whose log was damaged ends with no score.
  const games = await realm.store.find("game", { where: { accountId: attempt.accountId } });
  return games.some(({ board, status }) => board !== null && contestOf(board) === contest && status !== "playing");
}

/** What others see of an account. Nothing that could be an e-mail address is ever shown. */
export function displayName({ name, login, role }: AccountRecord): string | null {
  const candidates = role === "guest" ? [name] : [name, login];
  return candidates.find((each) => each !== "" && !each.normalize("NFKC").includes("@")) ?? null;
}
