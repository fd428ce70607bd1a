import type { Backend } from "../backend.ts";
import { Refused } from "../refused.ts";
import { knowsChallenge } from "./challenge-rules.ts";
import { contestOfSeed, knowsDaily } from "./contests.ts";

const SIGNED = /^(daily|weekly)-[\d-]{10,13}-[\da-f]{32}$/;
/** As `newId` draws them. A seed that a host typed is no secret, and may be anyone's by chance. */
const DRAWN = /^[2-9a-z]{24}$/;

/** A replay holds its seed, so a friend who has finished could otherwise let a player rehearse a ranked game. */
export async function checkSeedAllowed(
  backend: Backend,
  accountId: string,
  { kind, setup: { seed } }: { kind: "rpg" | "wings"; setup: { seed: string } },
): Promise<void> {
  if (!backend.hosted) return;
  const contest = SIGNED.test(seed) ? contestOfSeed(backend, kind, seed) : null;
  if (contest !== null && !(await knowsDaily(backend, accountId, contest))) {
    throw new Refused("forbidden", seed.startsWith("weekly") ? "runs.seed.weekly" : "desk.seed.daily");
  }
  for (const challenge of DRAWN.test(seed) ? await backend.store.find("challenge") : []) {
    if (challenge.game.setup.seed === seed && !(await knowsChallenge(backend, accountId, challenge))) {
      throw new Refused("forbidden", "desk.seed.challenge");
    }
  }
}
