import { signedInId } from "../accounts/account.ts";
import { openRulebook } from "../files/rulebook.ts";
import type { Realm, Visit } from "../realm.ts";
import { Refused } from "../refused.ts";
import type { BoardSubject, BoardsPlay, GameKind, Standing } from "./api.ts";
import { findChallenge } from "./challenges.ts";
import {
  boardOf,
  challengeContest,
  dailyContest,
  dayAt,
  dayIn,
  displayName,
  knowsDaily,
  mazeContest,
} from "./contests.ts";
import type { ScoreRecord } from "./records.ts";
import { scoreId } from "./scores.ts";

const SHOWN = 50;
const COUNTED = 1000;

/** Who is looking. Where registration is closed, as in a class, its people are shown only to each other. */
export function onlooker(visit: Visit): string | null {
  return visit.realm.registration ? visit.accountId : signedInId(visit);
}

async function contestFor(realm: Realm, subject: BoardSubject): Promise<{ contest: string; kind: GameKind }> {
  switch (subject.type) {
    case "daily":
      return { contest: dailyContest(realm, subject.game, subject.day ?? dayAt(realm.now())), kind: subject.game };
    case "maze":
      return { contest: mazeContest(subject.id), kind: "wings" };
    case "challenge":
      return { contest: challengeContest(subject.id), kind: (await findChallenge(realm, subject.id)).game.kind };
  }
}

/** Where everyone plays one seed, a replay is the answer sheet. */
async function replaysOpen(realm: Realm, accountId: string | null, contest: string): Promise<boolean> {
  if (dayIn(contest) !== null) return knowsDaily(realm, accountId, contest);
  if (!contest.startsWith(challengeContest(""))) return true;
  if (accountId === null) return false;
  if ((await realm.store.get("account", accountId))?.role === "host") return true;
  return (await realm.store.find("score", { where: { accountId, contest }, limit: 1 })).length > 0;
}

export async function findScore(realm: Realm, id: string): Promise<ScoreRecord> {
  const score = await realm.store.get("score", id);
  if (!score) throw new Refused("missing", "hosting.score.missing");
  return score;
}

async function standingsOn({ store }: Realm, board: string, accountId: string | null): Promise<Standing[]> {
  async function standing(record: ScoreRecord, place: number | null): Promise<Standing> {
    const { id, score, steps, won, finishedAt } = record;
    const account = await store.get("account", record.accountId);
    const mine = record.accountId === accountId;
    return { scoreId: id, place, name: account && displayName(account), mine, score, steps, won, finishedAt };
  }

  const byMerit = { where: { board }, orderBy: "merit", descending: true } as const;
  const best = await store.find("score", { ...byMerit, limit: SHOWN });
  const standings: Standing[] = [];
  for (const record of best) {
    standings.push(await standing(record, best.findIndex(({ merit }) => merit === record.merit) + 1));
  }
  const unlisted = accountId !== null && !standings.some(({ mine }) => mine);
  const own = unlisted ? await store.get("score", scoreId(board, accountId)) : null;
  if (!own) return standings;
  const ahead = await store.find("score", { ...byMerit, above: own.merit, limit: COUNTED });
  return [...standings, await standing(own, ahead.length < COUNTED ? ahead.length + 1 : null)];
}

export function boardsPlay(visit: Visit): BoardsPlay {
  const { realm } = visit;
  return {
    async leaderboard({ subject, pace: asked = 100 }) {
      const accountId = onlooker(visit);
      const { contest, kind } = await contestFor(realm, subject);
      const pace = kind === "wings" ? asked : null;
      const { rulesVersion } = (await openRulebook(realm, null))[kind];
      const standings = await standingsOn(realm, boardOf(contest, pace, rulesVersion), accountId);
      return { kind, pace, rulesVersion, standings, replaysOpen: await replaysOpen(realm, accountId, contest) };
    },
    async scoreReplay(request) {
      const accountId = onlooker(visit);
      const score = await findScore(realm, request.scoreId);
      if (!(await replaysOpen(realm, accountId, score.contest))) throw new Refused("forbidden", "hosting.board.closed");
      const replay = await realm.store.get("replay", score.replayId);
      if (!replay) throw new Refused("missing", "hosting.score.no-replay");
      return { file: replay.file };
    },
  };
}
