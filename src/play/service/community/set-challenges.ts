import type { Edition } from "../../../editions/editions.ts";
import { checkClass } from "../../../rpg/classes.ts";
import { runSetup } from "../../../rpg/runs/setup.ts";
import { printable } from "../../../text/printable.ts";
import { isWingsSetup } from "../../../wings/checks.ts";
import { dailySetup } from "../../../wings/daily.ts";
import type { WingsSetup } from "../../../wings/setup.ts";
import { checkLength } from "../accounts/details.ts";
import type { ChallengeRequest, RequestOf } from "../api.ts";
import type { Backend } from "../backend.ts";
import { refuseSetup } from "../begin.ts";
import { editionsOf } from "../editions.ts";
import { checkStepExists } from "../feats/locks.ts";
import { newId } from "../ids.ts";
import type { ChallengeRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { add, type Change, remove, retrying, update } from "../store.ts";
import type { Challenge } from "./api.ts";
import { challengeSlot } from "./challenge-rules.ts";
import { findChallenge, shownChallenge } from "./challenges.ts";
import { challengeContest } from "./contests.ts";
import { loanedSetup } from "./loans.ts";
import { scoreRemoval } from "./scores.ts";
import { findGroup } from "./students.ts";

const MOST = { challenges: 200, title: 100 } as const;

function challengeGame({ game, seed: chosen }: ChallengeRequest, edition: Edition): ChallengeRecord["game"] {
  const seed = chosen || newId();
  checkLength("seed", seed);
  if (game.kind === "rpg") {
    refuseSetup(checkClass(edition.rpg, game.class, game.mode));
    const { mode, class: heroClass, ladder = 0 } = game;
    if (mode !== "run") return { kind: "rpg", setup: loanedSetup(mode, heroClass, seed) };
    checkStepExists(edition.rpg, ladder);
    return { kind: "rpg", setup: runSetup(edition.rpg, { class: heroClass, seed, ladder }) };
  }
  let setup: WingsSetup = dailySetup(seed);
  if (game.rows) setup = { seed, maze: { type: "rows", rows: game.rows } };
  else if (game.mazeId) setup = { seed, maze: { type: "built-in", id: game.mazeId } };
  if (!isWingsSetup(edition.wings, setup)) throw new Refused("invalid", "hosting.challenge.bad-maze");
  return { kind: "wings", setup };
}

function cleanTitle(given: string): string {
  const title = printable(given).trim();
  if (title === "" || [...title].length > MOST.title) {
    throw new Refused("invalid", "hosting.challenge.bad-title", { most: MOST.title });
  }
  return title;
}

function checkTimes({ opensAt = -Infinity, closesAt = Infinity }: Partial<ChallengeRecord>): void {
  if (closesAt <= opensAt) throw new Refused("invalid", "desk.challenge.closes-first");
}

export async function setChallenge(backend: Backend, request: ChallengeRequest): Promise<Challenge> {
  const { store } = backend;
  const { groupId, opensAt, attempts, pace, minutes } = request;
  const title = cleanTitle(request.title);
  if ((await store.find("challenge", { offset: MOST.challenges - 1, limit: 1 })).length > 0) {
    throw new Refused("invalid", "hosting.challenge.many", { most: MOST.challenges });
  }
  if (groupId !== undefined) await findGroup(store, groupId);
  const createdAt = backend.now();
  const closesAt = request.closesAt ?? (minutes && (opensAt ?? createdAt) + minutes * 60_000);
  checkTimes({ opensAt, closesAt });
  if (closesAt !== undefined && closesAt <= createdAt) throw new Refused("invalid", "desk.challenge.closes-past");
  const { newest } = editionsOf(backend);
  const game = challengeGame(request, newest);
  const limits = { groupId, opensAt, closesAt, attempts, pace: game.kind === "wings" ? pace : undefined };
  const challenge = { id: newId(), revision: 1, title, edition: newest.number, game, createdAt, ...limits };
  await store.commit([add("challenge", challenge)]);
  return shownChallenge(backend, challenge);
}

export function editChallenge(backend: Backend, request: RequestOf<"editChallenge">): Promise<Challenge> {
  return retrying(async () => {
    const challenge = await findChallenge(backend, request.challengeId);
    const now = backend.now();
    const changed = <Value>(given: Value | null | undefined, old: Value | undefined): Value | undefined =>
      given === undefined ? old : (given ?? undefined);
    const fields = {
      title: request.title === undefined ? challenge.title : cleanTitle(request.title),
      opensAt: changed(request.opensAt, challenge.opensAt),
      closesAt: changed(request.closesAt === "now" ? now : request.closesAt, challenge.closesAt),
      attempts: changed(request.attempts, challenge.attempts),
    };
    checkTimes(fields);
    await backend.store.commit([update("challenge", challenge, fields)]);
    return shownChallenge(backend, { ...challenge, ...fields });
  });
}

/** Removes a challenge with its scores, its attempts and its games. */
export async function challengeRemoval(backend: Backend, challengeId: string): Promise<Change[]> {
  const { store } = backend;
  const changes = [remove("challenge", challengeId)];
  const scores = await store.find("score", { where: { contest: challengeContest(challengeId) } });
  for (const score of scores) changes.push(...(await scoreRemoval(backend, score)));
  for (const { id } of await store.find("participation", { where: { challengeId } })) {
    changes.push(remove("participation", id));
  }
  // Every player's slot for it starts alike, and "~" sorts after any id.
  const slots = { above: challengeSlot(challengeId, ""), below: challengeSlot(challengeId, "~") };
  for (const { id } of await store.find("game", { orderBy: "slot", ...slots })) changes.push(remove("game", id));
  return changes;
}
