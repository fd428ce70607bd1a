import type { Backend } from "../backend.ts";
import type { Attempt } from "../community/api.ts";
import { challengeSlot, hasAttemptsLeft, participationOf, phaseAt } from "../community/challenge-rules.ts";
import { bestAt, findChallenge, usedAttempts } from "../community/challenges.ts";
import { challengeContest, DAY_MS } from "../community/contests.ts";
import { findGroup, membersOf } from "../community/students.ts";
import { LOGIN_MS } from "../limits.ts";
import type { LessonService } from "../methods/desk.ts";
import type { AccountRecord, ChallengeRecord, GameRecord, ScoreRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { isUnderWay } from "../runs/under-way.ts";
import type { Reader } from "../store.ts";
import type { Seat, StudentWork } from "./api.ts";

const MINUTE = 60_000;
/** A game that was last played longer ago belongs to another lesson. */
const LESSON_MS = 45 * MINUTE;
/** A flight is saved only when it pauses or ends, so its silence says less. */
const IDLE_MS = { rpg: 3 * MINUTE, wings: 10 * MINUTE };
const LOSING_STREAK = 3;
const MOST_SEATS = 200;

/** A login is renewed at most once a day, so one that was used today has nearly all of its time left. */
async function isSignedIn({ store, now }: Backend, accountId: string): Promise<boolean> {
  const above = now() + LOGIN_MS - DAY_MS;
  return (await store.find("login", { where: { accountId }, orderBy: "expiresAt", above, limit: 1 })).length > 0;
}

async function troubleOf(
  { store, now }: Backend,
  accountId: string,
  open: GameRecord | null,
): Promise<Seat["trouble"]> {
  const idle = open ? now() - open.playedAt : 0;
  if (open && idle >= IDLE_MS[open.kind]) return { type: "idle", minutes: Math.floor(idle / MINUTE) };
  const recent = { orderBy: "finishedAt", above: now() - LESSON_MS, descending: true, limit: 20 } as const;
  const history = await store.find("history", { where: { accountId }, ...recent });
  const lastWin = history.findIndex(({ entry }) => entry.won);
  const losses = lastWin < 0 ? history.length : lastWin;
  return losses >= LOSING_STREAK ? { type: "losing", losses } : null;
}

/** How a student stands in the lesson's challenge. They are done once they have won it or can't try again. */
async function taskOf({ store, now }: Backend, accountId: string, challenge: ChallengeRecord) {
  const own = await participationOf(store, accountId, challenge.id);
  const scores = await store.find("score", { where: { accountId, contest: challengeContest(challenge.id) } });
  const attempts = usedAttempts(challenge.id, own, scores);
  const hasWon = scores.some(({ won }) => won) || own?.attempts.some(({ result }) => result?.won) === true;
  const isOver = attempts > 0 && (!hasAttemptsLeft(challenge, own) || phaseAt(now(), challenge) === "closed");
  return { best: bestAt(challenge.id, scores), attempts, isDone: hasWon || isOver };
}

async function seatOf(backend: Backend, account: AccountRecord, challenge: ChallengeRecord | null): Promise<Seat> {
  const { id: accountId, name, login } = account;
  const recent = { orderBy: "playedAt", above: backend.now() - LESSON_MS, descending: true, limit: 1 } as const;
  const [last] = await backend.store.find("game", { where: { accountId }, ...recent });
  const isHere = await isSignedIn(backend, accountId);
  const open = isHere && last && isUnderWay(last) ? last : null;
  const onTask = !challenge || open?.slot === challengeSlot(challenge.id, accountId);
  const task = challenge && (await taskOf(backend, accountId, challenge));
  const isDone = task ? task.isDone && !(open?.board && onTask) : last?.status === "won" && !isUnderWay(last);
  const trouble = isHere && !isDone ? await troubleOf(backend, accountId, open) : null;
  return {
    ...{ accountId, name, login, trouble },
    state: isDone ? "done" : trouble ? "stuck" : open ? "playing" : isHere ? "signed-in" : "away",
    game: open && { gameId: open.id, kind: open.kind, purpose: open.purpose, turn: open.turn, onTask },
    best: task?.best ?? null,
    attempts: task?.attempts ?? 0,
  };
}

/** Release 1.0.0 kept only a player's best, which stands in for the attempts of that time. */
const asAttempt = ({ replayId, won, score, steps, finishedAt }: ScoreRecord): Attempt => ({
  gameId: replayId,
  startedAt: finishedAt,
  result: { won, score, steps, finishedAt, late: false },
  hasReplay: false,
});

async function workOf(store: Reader, accountId: string): Promise<StudentWork> {
  const account = await store.get("account", accountId);
  if (!account) throw new Refused("missing", "desk.student.missing");
  const history = await store.find("history", { where: { accountId }, orderBy: "finishedAt", descending: true });
  const kept = new Set(history.map(({ id }) => id));
  const scores = await store.find("score", { where: { accountId } });
  const participations = await store.find("participation", { where: { accountId } });
  const challenges = (await store.find("challenge", { orderBy: "createdAt", descending: true })).map(
    ({ id, title }) => {
      const own = participations.find(({ challengeId }) => challengeId === id) ?? null;
      const listed = own?.attempts ?? [];
      const unlisted = scores.filter(
        ({ contest, replayId }) =>
          contest === challengeContest(id) && !listed.some(({ gameId }) => gameId === replayId),
      );
      const attempts = [...unlisted.map(asAttempt), ...listed].map((each) => ({
        ...each,
        hasReplay: kept.has(each.gameId),
      }));
      return { challengeId: id, title, used: usedAttempts(id, own, scores), attempts };
    },
  );
  return {
    name: account.name,
    login: account.login,
    challenges: challenges.filter(({ attempts }) => attempts.length > 0),
    // Adopting a record from a file gives its id a suffix.
    history: history.map(({ id, finishedAt, entry }) => ({
      ...entry,
      replayId: id,
      finishedAt,
      brought: id.includes("_"),
    })),
  };
}

export function lessonService(backend: Backend): LessonService {
  const { store } = backend;
  return {
    async lesson({ groupId, challengeId }) {
      const challenge = challengeId === undefined ? null : await findChallenge(backend, challengeId);
      const latest = { where: { role: "player" }, orderBy: "playedAt", descending: true, limit: MOST_SEATS } as const;
      const accounts =
        groupId === undefined
          ? (await store.find("account", latest)).sort((one, other) => (one.loginKey < other.loginKey ? -1 : 1))
          : await membersOf(store, (await findGroup(store, groupId)).id);
      const seats: Seat[] = [];
      for (const account of accounts) seats.push(await seatOf(backend, account, challenge));
      return seats;
    },
    studentWork: ({ accountId }) => workOf(store, accountId),
    async studentReplay({ replayId }) {
      const replay = await store.get("replay", replayId);
      if (!replay) throw new Refused("missing", "play.replay.missing");
      return { file: replay.file };
    },
  };
}
