import type { Backend } from "../backend.ts";
import type { AccountRecord, ChallengeRecord, GameRecord } from "../records.ts";
import { isUnderWay } from "../runs/under-way.ts";
import type { HistoryEntry } from "../shapes.ts";
import { add, type Change, type Reader, update } from "../store.ts";
import type { Records } from "../tables.ts";
import type { Challenge } from "./api.ts";
import { challengeIn, contestOf } from "./contests.ts";
import { groupIdOf } from "./students.ts";

export type Participation = Records["participation"];

const KEPT_ATTEMPTS = 50;

export const challengeSlot = (challengeId: string, accountId: string): string =>
  `challenge-${challengeId}:${accountId}`;

export const challengeInSlot = (slot: string): string | null => /^challenge-([^:]+):/.exec(slot)?.[1] ?? null;

export function phaseAt(now: number, { opensAt, closesAt }: ChallengeRecord): Challenge["phase"] {
  if (closesAt !== undefined && now >= closesAt) return "closed";
  return opensAt !== undefined && now < opensAt ? "waiting" : "open";
}

/** The game as its player should see it: with no board if its challenge has closed, or had when the game ended. */
export async function asCounted<Game extends GameRecord>({ store, now }: Backend, game: Game): Promise<Game> {
  const challengeId = game.board === null ? null : challengeIn(contestOf(game.board));
  const challenge = challengeId === null ? null : await store.get("challenge", challengeId);
  const isLate = challenge && phaseAt(isUnderWay(game) ? now() : game.playedAt, challenge) === "closed";
  return isLate ? { ...game, board: null } : game;
}

/** Whether the challenge is set for this player. Hosts see them all. */
export async function isFor(
  store: Reader,
  account: AccountRecord | null,
  { groupId }: ChallengeRecord,
): Promise<boolean> {
  if (groupId === undefined || account?.role === "host") return true;
  return account !== null && (await groupIdOf(store, account.id)) === groupId;
}

export const participationOf = (store: Reader, accountId: string, challengeId: string): Promise<Participation | null> =>
  store.get("participation", `${accountId}/${challengeId}`);

export const hasAttemptsLeft = ({ attempts = Infinity }: ChallengeRecord, own: Participation | null): boolean =>
  (own?.used ?? 0) < attempts;

/** Whether a player may see how others play a challenge, which is once they can no longer score in it themselves. */
export async function knowsChallenge(
  { store, now }: Backend,
  accountId: string | null,
  challenge: ChallengeRecord,
): Promise<boolean> {
  if (phaseAt(now(), challenge) === "closed") return true;
  if (accountId === null) return false;
  if ((await store.get("account", accountId))?.role === "host") return true;
  if (hasAttemptsLeft(challenge, await participationOf(store, accountId, challenge.id))) return false;
  const [last] = await store.find("game", { where: { slot: challengeSlot(challenge.id, accountId) } });
  return !last || !isUnderWay(last);
}

/** Uses up one attempt. */
export function attemptStart(
  own: Participation | null,
  { accountId, challengeId, gameId, now }: { accountId: string; challengeId: string; gameId: string; now: number },
): Change {
  const attempts = [...(own?.attempts ?? []), { gameId, startedAt: now, result: null }].slice(-KEPT_ATTEMPTS);
  const fields = { id: `${accountId}/${challengeId}`, accountId, challengeId, used: (own?.used ?? 0) + 1, attempts };
  return own ? update("participation", own, fields) : add("participation", fields);
}

/** Records how an attempt ended, and says whether that was in time for the board. */
export async function attemptEnd(
  store: Reader,
  accountId: string,
  challengeId: string,
  { replayId, won, score, steps, finishedAt }: HistoryEntry,
): Promise<{ counts: boolean; changes: Change[] }> {
  const challenge = await store.get("challenge", challengeId);
  const late = !challenge || phaseAt(finishedAt, challenge) === "closed";
  const own = await participationOf(store, accountId, challengeId);
  // Release 1.0.0 kept no attempts, and one of its games may still be open.
  if (!own) return { counts: !late, changes: [] };
  const result = { won, score, steps, finishedAt, late };
  const attempts = own.attempts.map((attempt) => (attempt.gameId === replayId ? { ...attempt, result } : attempt));
  return { counts: !late, changes: [update("participation", own, { attempts })] };
}
