import { signedIn } from "../accounts/account.ts";
import type { Backend, Session } from "../backend.ts";
import { editionOf } from "../editions.ts";
import { newId } from "../ids.ts";
import type { ChallengesService } from "../methods/contests.ts";
import type { AccountRecord, ChallengeRecord, ScoreRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { isUnderWay } from "../runs/under-way.ts";
import { gameInSlot } from "../saved-game.ts";
import { retrying } from "../store.ts";
import type { Challenge, ChallengeGame } from "./api.ts";
import {
  attemptStart,
  challengeSlot,
  hasAttemptsLeft,
  isFor,
  type Participation,
  participationOf,
  phaseAt,
} from "./challenge-rules.ts";
import { challengeContest } from "./contests.ts";
import { type ContestEntry, enterFlight, enterMap } from "./entering.ts";

const missing = (): Refused => new Refused("missing", "hosting.challenge.missing");

export async function findChallenge(backend: Backend, challengeId: string): Promise<ChallengeRecord> {
  const challenge = await backend.store.get("challenge", challengeId);
  if (!challenge) throw missing();
  return challenge;
}

/** A challenge that is set for this player. */
export async function challengeFor(
  backend: Backend,
  account: AccountRecord | null,
  challengeId: string,
): Promise<ChallengeRecord> {
  const challenge = await findChallenge(backend, challengeId);
  if (!(await isFor(backend.store, account, challenge))) throw new Refused("forbidden", "desk.challenge.other-group");
  return challenge;
}

/** Over all paces, or null with no finished attempt. */
export function bestAt(challengeId: string, scores: readonly ScoreRecord[]): number | null {
  const own = scores.filter(({ contest }) => contest === challengeContest(challengeId));
  return own.length > 0 ? Math.max(...own.map(({ score }) => score)) : null;
}

/** Release 1.0.0 counted none, but a score proves one. */
export const usedAttempts = (challengeId: string, own: Participation | null, scores: readonly ScoreRecord[]): number =>
  own?.used ?? Number(bestAt(challengeId, scores) !== null);

function shownGame({ game }: ChallengeRecord): ChallengeGame {
  if (game.kind === "wings") {
    return { kind: "wings", mazeId: game.setup.maze.type === "built-in" ? game.setup.maze.id : null };
  }
  const { mode, hero, campaign } = game.setup;
  return { kind: "rpg", mode: mode === "tour" ? "classic" : mode, class: hero.class, ladder: campaign?.ladder ?? 0 };
}

/** As it looks to someone who has not tried it. The seed is left out. */
export function shownChallenge(backend: Backend, challenge: ChallengeRecord): Challenge {
  const {
    id,
    title,
    createdAt,
    groupId = null,
    opensAt = null,
    closesAt = null,
    attempts = null,
    pace = null,
  } = challenge;
  const now = backend.now();
  const phase = phaseAt(now, challenge);
  return {
    ...{ id, title, createdAt, edition: editionOf(challenge), game: shownGame(challenge) },
    ...{ groupId, opensAt, closesAt, attempts, pace, phase, now },
    ...{ playing: false, best: null, used: 0, ranked: phase === "open" },
  };
}

/** Whether a game that this player starts now goes on the board. */
function isRanked(
  now: number,
  { role }: AccountRecord,
  challenge: ChallengeRecord,
  own: Participation | null,
): boolean {
  return role !== "guest" && phaseAt(now, challenge) === "open" && hasAttemptsLeft(challenge, own);
}

export function challengesService(session: Session): ChallengesService {
  const { backend } = session;
  const { store } = backend;

  async function entryFor(challengeId: string): Promise<{ entry: ContestEntry; challenge: ChallengeRecord }> {
    const account = await signedIn(session);
    const { id: accountId, role } = account;
    const challenge = await challengeFor(backend, account, challengeId);
    const slot = challengeSlot(challengeId, accountId);
    const earlier = await gameInSlot(store, slot);
    const own = await participationOf(store, accountId, challengeId);
    const now = backend.now();
    const phase = phaseAt(now, challenge);
    const ranked = isRanked(now, account, challenge, own);
    // Practice that a guest left open makes way for a ranked attempt of their new account.
    const resumes = earlier !== null && isUnderWay(earlier) && (earlier.board !== null || !ranked);
    if (!resumes && role !== "host") {
      if (phase === "waiting") throw new Refused("forbidden", "desk.challenge.not-open");
      if (phase === "open" && !hasAttemptsLeft(challenge, own))
        throw new Refused("forbidden", "desk.challenge.used-up");
    }
    const id = newId();
    const entry: ContestEntry = {
      ...{ id, accountId, purpose: "challenge", slot, edition: editionOf(challenge), earlier, resumes },
      contest: ranked ? challengeContest(challengeId) : null,
      along: ranked ? [attemptStart(own, { accountId, challengeId, gameId: id, now })] : [],
    };
    if (role !== "guest" || phase === "closed" || challenge.attempts === undefined) return { entry, challenge };
    // Where attempts are counted, a student could otherwise rehearse as a guest.
    const game = { ...challenge.game, setup: { ...challenge.game.setup, seed: newId() } } as ChallengeRecord["game"];
    return { entry, challenge: { ...challenge, game } };
  }

  return {
    async challenges() {
      const account = await signedIn(session);
      const all = await store.find("challenge", { orderBy: "createdAt", descending: true });
      if (all.length === 0) return [];
      const where = { accountId: account.id };
      const [scores, participations] = [
        await store.find("score", { where }),
        await store.find("participation", { where }),
      ];
      const shown: Challenge[] = [];
      for (const challenge of all) {
        if (!(await isFor(store, account, challenge))) continue;
        const own = participations.find(({ challengeId }) => challengeId === challenge.id) ?? null;
        const game = await gameInSlot(store, challengeSlot(challenge.id, account.id));
        const plain = shownChallenge(backend, challenge);
        const startsRanked = isRanked(plain.now, account, challenge, own);
        const playing = game !== null && isUnderWay(game) && (game.board !== null || !startsRanked);
        shown.push({
          ...{ ...plain, playing, best: bestAt(challenge.id, scores), used: own?.used ?? 0 },
          ranked: playing ? game.board !== null && plain.phase !== "closed" : startsRanked,
        });
      }
      return shown;
    },
    startChallengeMap: ({ challengeId }) =>
      retrying(async () => {
        const { entry, challenge } = await entryFor(challengeId);
        if (challenge.game.kind !== "rpg") throw missing();
        return enterMap(backend, entry, challenge.game.setup);
      }),
    startChallengeFlight: ({ challengeId, pace }) =>
      retrying(async () => {
        const { entry, challenge } = await entryFor(challengeId);
        if (challenge.game.kind !== "wings") throw missing();
        return enterFlight(backend, entry, challenge.game.setup, challenge.pace ?? pace);
      }),
  };
}
