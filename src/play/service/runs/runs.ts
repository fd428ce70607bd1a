import { checkClass } from "../../../rpg/classes.ts";
import { runSetup } from "../../../rpg/runs/setup.ts";
import { newestRulebook, packFor } from "../../files/rulebook.ts";
import { signedIn, signedInId } from "../accounts/account.ts";
import { checkLength } from "../accounts/details.ts";
import type { RequestOf } from "../api.ts";
import type { Backend, Session } from "../backend.ts";
import { beginMap, refuseSetup } from "../begin.ts";
import { enterMap } from "../community/entering.ts";
import { isGameDamage } from "../damage/damaged-records.ts";
import { collectionOf } from "../feats/collection.ts";
import { checkClassOpen, checkStepExists, checkStepOpen, lockedBySeed, newRunSeed } from "../feats/locks.ts";
import { giveUp } from "../maps.ts";
import type { RunsService } from "../methods/runs.ts";
import type { MapRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { gameInSlot } from "../saved-game.ts";
import type { OpenMap } from "../shapes.ts";
import { Conflict, retrying } from "../store.ts";
import { resumeMap } from "./next-map.ts";
import { isRun, isUnderWay, runSlot } from "./under-way.ts";
import { weeklyFor, weeklySetup } from "./weekly.ts";

/** A run that is left behind is lost like any other, and goes into the history. Gives whether anything changed. */
async function giveUpRun(session: Session, game: MapRecord): Promise<boolean> {
  if (game.status === "playing") return giveUp(session, game);
  try {
    await resumeMap(session.backend, game);
    return true;
  } catch (error) {
    // A damaged run must not stand in the way of the next.
    if (isGameDamage(error)) return false;
    throw error;
  }
}

async function startRun(session: Session, request: RequestOf<"startRun">): Promise<OpenMap> {
  const { backend } = session;
  const { class: heroClass, ladder = 0 } = request;
  // A seed that was copied from a summary often brings a space along.
  const chosen = request.seed?.trim();
  const account = await signedIn(session);
  const packId = await packFor(backend, account.id, request.packId);
  const { rpgContent, edition } = await newestRulebook(backend, packId);
  refuseSetup(checkClass(rpgContent, heroClass, backend.classicOnly ? "classic" : "run"));
  checkStepExists(rpgContent, ladder);
  const collection = await collectionOf(backend, account);
  if (chosen === undefined) {
    checkClassOpen(rpgContent, collection, heroClass);
    checkStepOpen(collection, heroClass, ladder);
  } else checkLength("seed", chosen);

  const slot = runSlot(account.id);
  const earlier = await gameInSlot(backend.store, slot);
  if (isRun(earlier) && isUnderWay(earlier)) {
    if (!request.replace) throw new Refused("conflict", "runs.open");
    // Giving up may earn a feat, so the run is planned again.
    if (await giveUpRun(session, earlier)) throw new Conflict();
  }
  const seed = chosen ?? newRunSeed(rpgContent, collection);
  const setup = runSetup(rpgContent, { class: heroClass, seed, ladder, locked: lockedBySeed(rpgContent, seed) });
  const run = { setup, slot, packId, edition: edition.number, seedChosen: chosen !== undefined };
  return beginMap(backend, { ...run, accountId: account.id, purpose: "own", replaces: earlier });
}

async function startWeeklyRun(session: Session, ladder: number): Promise<OpenMap> {
  const account = await signedIn(session);
  const { weekly, entry } = await weeklyFor(session.backend, account, ladder);
  if (weekly.endsOpenGame && isRun(entry.earlier) && (await giveUpRun(session, entry.earlier))) throw new Conflict();
  return enterMap(session.backend, entry, await weeklySetup(session.backend, account, weekly));
}

async function runWith({ store }: Backend, accountId: string, gameId: string): Promise<MapRecord> {
  const runs = (await store.find("game", { where: { accountId } })).filter(isRun);
  const run = runs.find(({ id, finishedMaps }) => id === gameId || finishedMaps?.some((map) => map.gameId === gameId));
  if (!run) throw new Refused("missing", "play.game.missing");
  return run;
}

export function runsService(session: Session): RunsService {
  const { backend } = session;
  return {
    startRun: (request) => retrying(() => startRun(session, request)),
    continueRun: ({ gameId }) =>
      retrying(async () => resumeMap(backend, await runWith(backend, signedInId(session), gameId))),
    weeklyRun: async ({ ladder = 0 }) => (await weeklyFor(backend, await signedIn(session), ladder)).weekly,
    startWeeklyRun: ({ ladder = 0 }) => retrying(() => startWeeklyRun(session, ladder)),
    collection: async () => collectionOf(backend, await signedIn(session)),
  };
}
