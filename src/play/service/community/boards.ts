import type { BoardSubject } from "../api.ts";
import type { Backend, Session } from "../backend.ts";
import { checkEdition, editionNumbers, editionOf, editionsOf, newestEdition } from "../editions.ts";
import type { BoardsService } from "../methods/boards.ts";
import type { AccountRecord, ScoreRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { FLIGHT_SPEEDS } from "../settings.ts";
import type { Pace } from "../shapes.ts";
import type { GameKind } from "./api.ts";
import { knowsChallenge } from "./challenge-rules.ts";
import { challengeFor } from "./challenges.ts";
import {
  boardOf,
  challengeContest,
  challengeIn,
  dailyContest,
  dayAt,
  dayIn,
  knowsDaily,
  lastDayOfWeek,
  mazeContest,
  weeklyContest,
} from "./contests.ts";
import { standingsOn } from "./standings.ts";
import { groupIdOf } from "./students.ts";

interface Contest {
  contest: string;
  kind: GameKind;
  /** The editions that it may have been played in, starting with the one that a new game takes. */
  editions: number[];
  /** The only one that it may be flown at. */
  pace?: Pace;
}

async function contestFor(backend: Backend, viewer: AccountRecord | null, subject: BoardSubject): Promise<Contest> {
  const editions = editionNumbers(editionsOf(backend));
  switch (subject.type) {
    case "daily": {
      const contest = dailyContest(backend, subject.game, subject.day ?? dayAt(backend.now()));
      return { contest, kind: subject.game, editions };
    }
    case "weekly": {
      const lastDay = lastDayOfWeek(subject.day ? Date.parse(subject.day) : backend.now());
      return { contest: weeklyContest(backend, lastDay, subject.ladder), kind: "rpg", editions };
    }
    case "maze":
      return { contest: mazeContest(subject.id), kind: "wings", editions };
    case "challenge": {
      const challenge = await challengeFor(backend, viewer, subject.id);
      const { game, pace } = challenge;
      return { contest: challengeContest(subject.id), kind: game.kind, editions: [editionOf(challenge)], pace };
    }
  }
}

async function editionsWithScores(
  { store }: Backend,
  { contest, editions }: Contest,
  pace: Pace | null,
): Promise<number[]> {
  const scored: number[] = [];
  for (const edition of editions) {
    const where = { board: boardOf(contest, pace, edition) };
    if ((await store.find("score", { where, limit: 1 })).length > 0) scored.push(edition);
  }
  return scored;
}

/** Where everyone plays one seed, a replay would give the game away. */
export async function replaysOpen(backend: Backend, accountId: string | null, contest: string): Promise<boolean> {
  if (dayIn(contest) !== null) return knowsDaily(backend, accountId, contest);
  const challengeId = challengeIn(contest);
  const challenge = challengeId === null ? null : await backend.store.get("challenge", challengeId);
  return !challenge || knowsChallenge(backend, accountId, challenge);
}

export async function findScore(backend: Backend, id: string): Promise<ScoreRecord> {
  const score = await backend.store.get("score", id);
  if (!score) throw new Refused("missing", "hosting.score.missing");
  return score;
}

async function pacesWithScores({ store }: Backend, contest: string, edition: number): Promise<Pace[]> {
  const scored: Pace[] = [];
  for (const pace of [...FLIGHT_SPEEDS, "step"] as const) {
    const where = { board: boardOf(contest, pace, edition) };
    if ((await store.find("score", { where, limit: 1 })).length > 0) scored.push(pace);
  }
  return scored;
}

async function checkMaySeeGroup({ store }: Backend, viewer: AccountRecord | null, groupId: string): Promise<void> {
  if (viewer?.role !== "host" && (!viewer || (await groupIdOf(store, viewer.id)) !== groupId)) {
    throw new Refused("forbidden", "desk.group.not-yours");
  }
}

export function boardsService(session: Session): BoardsService {
  const { backend } = session;
  return {
    async leaderboard({ subject, pace: askedPace, edition: askedEdition, groupId }) {
      const { accountId } = session;
      const viewer = accountId === null ? null : await backend.store.get("account", accountId);
      if (groupId !== undefined) await checkMaySeeGroup(backend, viewer, groupId);
      const found = await contestFor(backend, viewer, subject);
      const { contest, kind, editions } = found;
      const pace = kind === "wings" ? (found.pace ?? askedPace ?? 100) : null;
      const scored = await editionsWithScores(backend, found, pace);
      // A day that was played before an update has its scores in the edition of that time.
      const usual = (dayIn(contest) === null ? editions[0] : scored[0]) ?? newestEdition(backend);
      const edition = askedEdition ?? usual;
      checkEdition(backend, edition);
      return {
        kind,
        pace,
        edition,
        rulesVersion: edition,
        earlier: edition < newestEdition(backend),
        editions: [...new Set([usual, edition, ...scored])].sort((one, other) => other - one),
        paces: pace === null ? [] : await pacesWithScores(backend, contest, edition),
        standings: await standingsOn(backend.store, boardOf(contest, pace, edition), accountId, groupId),
        replaysOpen: await replaysOpen(backend, accountId, contest),
      };
    },
    async scoreReplay(request) {
      const { accountId } = session;
      const score = await findScore(backend, request.scoreId);
      if (score.accountId !== accountId && !(await replaysOpen(backend, accountId, score.contest))) {
        throw new Refused("forbidden", challengeIn(score.contest) ? "desk.board.closed" : "hosting.board.closed");
      }
      const replay = await backend.store.get("replay", score.replayId);
      if (!replay) throw new Refused("missing", "hosting.score.no-replay");
      return { file: replay.file };
    },
  };
}
