import { signedIn } from "../accounts/account.ts";
import type { Realm, Visit } from "../realm.ts";
import { Refused } from "../refused.ts";
import { gameInSlot } from "../saved-game.ts";
import { retrying } from "../store.ts";
import type { Challenge, ChallengeGame, DailiesPlay } from "./api.ts";
import { challengeContest } from "./contests.ts";
import { type Entry, enterFlight, enterMap } from "./entering.ts";
import type { ChallengeRecord, ScoreRecord } from "./records.ts";

export const challengeSlot = (challengeId: string, accountId: string): string =>
  `challenge-${challengeId}:${accountId}`;

export async function findChallenge(realm: Realm, challengeId: string): Promise<ChallengeRecord> {
  const challenge = await realm.store.get("challenge", challengeId);
  if (!challenge) throw new Refused("missing", "hosting.challenge.missing");
  return challenge;
}

/** Over all paces, or null with no finished attempt. */
export function bestAt(challengeId: string, scores: readonly ScoreRecord[]): number | null {
  const own = scores.filter(({ contest }) => contest === challengeContest(challengeId));
  return own.length > 0 ? Math.max(...own.map(({ score }) => score)) : null;
}

function shownGame({ game }: ChallengeRecord): ChallengeGame {
  if (game.kind === "wings") {
    return { kind: "wings", mazeId: game.setup.maze.type === "built-in" ? game.setup.maze.id : null };
  }
  return { kind: "rpg", mode: game.setup.mode === "classic" ? "classic" : "campaign", class: game.setup.hero.class };
}

/** As it looks to someone who has not tried it. The seed is left out. */
export function shownChallenge(challenge: ChallengeRecord): Challenge {
  const { id, title, createdAt } = challenge;
  return { id, title, createdAt, game: shownGame(challenge), playing: false, best: null };
}

type ChallengesPlay = Pick<DailiesPlay, "challenges" | "startChallengeMap" | "startChallengeFlight">;

export function challengesPlay(visit: Visit): ChallengesPlay {
  const { realm } = visit;

  async function approach(challengeId: string): Promise<{ entry: Entry; game: ChallengeRecord["game"] }> {
    const { id: accountId, role } = await signedIn(visit);
    const { game } = await findChallenge(realm, challengeId);
    const slot = challengeSlot(challengeId, accountId);
    const earlier = await gameInSlot(realm.store, slot);
    const contest = role === "guest" ? null : challengeContest(challengeId);
    const resumes = earlier?.status === "playing";
    return { game, entry: { accountId, purpose: "challenge", slot, earlier, resumes, contest, along: [] } };
  }

  return {
    async challenges() {
      const { id: accountId } = await signedIn(visit);
      const all = await realm.store.find("challenge", { orderBy: "createdAt", descending: true });
      if (all.length === 0) return [];
      const scores = await realm.store.find("score", { where: { accountId } });
      const shown: Challenge[] = [];
      for (const challenge of all) {
        const game = await gameInSlot(realm.store, challengeSlot(challenge.id, accountId));
        const playing = game?.status === "playing";
        shown.push({ ...shownChallenge(challenge), playing, best: bestAt(challenge.id, scores) });
      }
      return shown;
    },
    startChallengeMap: ({ challengeId }) =>
      retrying(async () => {
        const { entry, game } = await approach(challengeId);
        if (game.kind !== "rpg") throw new Refused("missing", "hosting.challenge.missing");
        return enterMap(realm, entry, game.setup);
      }),
    startChallengeFlight: ({ challengeId, pace }) =>
      retrying(async () => {
        const { entry, game } = await approach(challengeId);
        if (game.kind !== "wings") throw new Refused("missing", "hosting.challenge.missing");
        return enterFlight(realm, entry, game.setup, pace);
      }),
  };
}
