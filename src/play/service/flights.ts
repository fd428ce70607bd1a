import { isWingsSetup } from "../../wings/checks.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import type { WingsGame } from "../../wings/game.ts";
import type { WingsState } from "../../wings/state.ts";
import { flightSummary } from "../../wings/summary.ts";
import { newestRulebook, openRulebook, packFor, type Rulebook } from "../files/rulebook.ts";
import { accountOf, signedIn, signedInId } from "./accounts/account.ts";
import type { Backend, Session } from "./backend.ts";
import { beginFlight } from "./begin.ts";
import { asCounted } from "./community/challenge-rules.ts";
import { mazeBoard } from "./community/scores.ts";
import { noteFlight } from "./community/witnessed.ts";
import { isDamagedGame } from "./damage/damaged-records.ts";
import { endingChanges } from "./ending.ts";
import { gather } from "./feats/collection.ts";
import { flightEvents } from "./feats/flight-events.ts";
import { flightMeant, freeSlot, pausedFlights } from "./flight-slots.ts";
import { newSeed } from "./ids.ts";
import { LIMITS } from "./limits.ts";
import { betterRecord, ENDLESS, mazeEntries, recordAt, recordKeyOf } from "./mazes.ts";
import type { FlightsService } from "./methods/flights.ts";
import type { FlightRecord } from "./records.ts";
import { Refused } from "./refused.ts";
import { logged, ownGame, restoreState } from "./saved-game.ts";
import type { Flight } from "./shapes.ts";
import { shownFlight } from "./shown.ts";
import { type Change, retrying, update } from "./store.ts";

const TICKS_BETWEEN_YIELDS = 5000;

const mazeIdOf = ({ maze }: { maze: FlightRecord["setup"]["maze"] }): string | null =>
  maze.type === "built-in" ? maze.id : maze.type === "endless" ? ENDLESS : null;

/** Flies the commands again, and gives those that came before the end. */
async function replayCommands(
  wings: WingsGame,
  state: WingsState,
  game: FlightRecord,
  commands: WingsCommand[],
): Promise<WingsCommand[]> {
  const start = state.tick;
  let yieldedAt = start;
  for (const [index, command] of commands.entries()) {
    if (wings.status(state) !== "playing") return commands.slice(0, index);
    const isStep = command?.type === "step" || command?.type === "wait";
    const isWrongPace = game.board !== null && isStep !== (game.pace === "step");
    if (isWrongPace || !wings.apply(state, command).ok) {
      throw new Refused("invalid", "play.flight.impossible", { step: index + 1 });
    }
    if (state.tick - start > LIMITS.flightTicks)
      throw new Refused("invalid", "play.flight.long", { most: LIMITS.flightTicks });
    if (state.tick - yieldedAt < TICKS_BETWEEN_YIELDS) continue;
    // One long flight must not hold up a server's other players.
    await new Promise((resolve) => setTimeout(resolve));
    yieldedAt = state.tick;
  }
  return commands;
}

/** The finished flight, and what it changes for the account. */
async function finishFlight(
  backend: Backend,
  game: FlightRecord,
  rulebook: Rulebook,
  state: WingsState,
): Promise<[FlightRecord, Change[]]> {
  const account = await accountOf(backend, game.accountId);
  const summary = flightSummary(state);
  const { recordKey, pace, playedAt } = game;
  const mazeRecords = recordKey
    ? { ...account.mazeRecords, [recordKey]: betterRecord(recordAt(account, recordKey), summary) }
    : account.mazeRecords;
  const mazeId = mazeIdOf(game.setup);
  // History outlasts a pack, whose maze may even have the id of a built-in one.
  const maze = rulebook.wingsContent.mazes.find(({ id }) => id === mazeId);
  const isFromPack = maze && !rulebook.edition.wings.mazes.includes(maze);
  const flown = { kind: "wings", mazeId, pace, ...(isFromPack && { packMazeName: maze.name }) } as const;
  const result = { score: summary.score, steps: summary.ticks, game: flown };
  const { replayId, changes } = await endingChanges(backend, {
    account,
    game,
    rulebook,
    hash: rulebook.wings.hash(state),
    result,
  });
  // With no changes, the log did not lead here.
  if (recordKey && changes.length > 0) {
    changes.push(...(await noteFlight(backend.store, account.id, recordKey, (old) => betterRecord(old, summary))));
  }
  const feats = await gather(backend, { ...account, mazeRecords }, { flight: flightEvents(rulebook.wings, game) });
  changes.push(update("account", account, { mazeRecords, playedAt }), ...feats.changes);
  return [{ ...game, replayId, log: "", feats: feats.earned }, changes];
}

export function flightsService(session: Session): FlightsService {
  const { backend } = session;
  // Stories, which `packFor` adds by itself, mean nothing to a flight.
  const packOf = async (asked: string | undefined): Promise<string | null> =>
    asked === undefined ? null : packFor(backend, signedInId(session), asked);
  const shown = async (game: FlightRecord): Promise<Flight> => {
    const rulebook = await openRulebook(backend, game);
    const snapshot = rulebook.wings.save(restoreState(rulebook.wings, game));
    return shownFlight({ ...(await asCounted(backend, game)), snapshot }, rulebook);
  };

  return {
    async mazes({ packId }) {
      const account = session.accountId === null ? null : await signedIn(session);
      const rulebook = await newestRulebook(backend, await packOf(packId));
      const paused = account ? await pausedFlights(backend.store, account.id) : [];
      return (await mazeEntries(backend, rulebook, account)).map((entry) => ({
        ...entry,
        saved: paused.some(({ recordKey }) => recordKey === recordKeyOf(rulebook, entry.id)),
      }));
    },
    startFlight: ({ maze, pace, seed, resume, replaces, packId: asked }) =>
      retrying(async () => {
        const account = await signedIn(session);
        const packId = await packOf(asked);
        const rulebook = await newestRulebook(backend, packId);
        const setup = { seed: seed ?? newSeed(), maze };
        if (!isWingsSetup(rulebook.wingsContent, setup)) throw new Refused("invalid", "play.maze.unplayable");
        const mazeId = mazeIdOf({ maze });
        const isLocked = (await mazeEntries(backend, rulebook, account)).some(
          (entry) => entry.id === mazeId && !entry.unlocked,
        );
        // A friend's link, which names a seed, opens a locked maze for once. It sets no record, and so unlocks nothing.
        if (isLocked && seed === undefined) throw new Refused("forbidden", "play.maze.locked");
        const recordKey = mazeId === null || isLocked ? undefined : recordKeyOf(rulebook, mazeId);
        const paused = await pausedFlights(backend.store, account.id);
        const meant = flightMeant(paused, { maze, recordKey, seed, pace });
        if (resume && meant && !(await isDamagedGame(backend, meant))) return shown(meant);
        const replaced = replaces === undefined ? meant : paused.find(({ id }) => id === replaces);
        const slot = replaced?.slot ?? freeSlot(paused, account.id, recordKey);
        const edition = rulebook.edition.number;
        const board = mazeBoard(account, { maze, pace, packId, edition, seedChosen: seed !== undefined });
        const earlierRecord = recordKey ? recordAt(account, recordKey) : null;
        const flight = { setup, pace, edition, recordKey, earlierRecord };
        return beginFlight(backend, { ...flight, accountId: account.id, slot, purpose: "own", board, packId });
      }),
    openFlight: async ({ gameId }) => shown(await ownGame(backend, signedInId(session), gameId, "wings")),
    saveFlight: ({ gameId, turn, commands }) =>
      retrying(async () => {
        const saved = await ownGame(backend, signedInId(session), gameId, "wings");
        if (saved.turn !== turn || saved.status !== "playing") return shown(saved);
        const rulebook = await openRulebook(backend, saved);
        const state = restoreState(rulebook.wings, saved);
        const log = logged(saved.log, await replayCommands(rulebook.wings, state, saved, commands));
        const flown: FlightRecord = {
          ...saved,
          revision: saved.revision + 1,
          turn: turn + 1,
          status: rulebook.wings.status(state),
          snapshot: rulebook.wings.save(state),
          log,
          playedAt: backend.now(),
        };
        const [game, changes] =
          flown.status === "playing" ? [flown, []] : await finishFlight(backend, flown, rulebook, state);
        await backend.store.commit([{ type: "put", table: "game", record: game }, ...changes]);
        return shownFlight(await asCounted(backend, game), rulebook);
      }),
  };
}
