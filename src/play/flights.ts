import { hashData } from "../kernel/hash.ts";
import { isWingsSetup } from "../wings/checks.ts";
import type { WingsCommand } from "../wings/commands.ts";
import type { WingsGame } from "../wings/game.ts";
import type { WingsState } from "../wings/state.ts";
import { flightSummary } from "../wings/summary.ts";
import { accountOf, signedIn, signedInId } from "./accounts/account.ts";
import type { FlightsPlay } from "./api.ts";
import { beginFlight } from "./begin.ts";
import { mazeBoard } from "./community/scores.ts";
import { endingChanges } from "./ending.ts";
import { openRulebook, packFor, type Rulebook } from "./files/rulebook.ts";
import { newSeed } from "./ids.ts";
import { LIMITS } from "./limits.ts";
import { betterRecord, ENDLESS, mazeEntries, recordAt, recordKeyOf } from "./mazes.ts";
import type { Realm, Visit } from "./realm.ts";
import type { FlightRecord } from "./records.ts";
import { Refused } from "./refused.ts";
import { gameInSlot, logged, ownGame, restoreState } from "./saved-game.ts";
import type { Flight } from "./shapes.ts";
import { shownFlight } from "./shown.ts";
import { type Change, retrying, update } from "./store.ts";

const TICKS_AT_A_STRETCH = 5000;

const mazeIdOf = ({ maze }: { maze: FlightRecord["setup"]["maze"] }): string | null =>
  maze.type === "built-in" ? maze.id : maze.type === "endless" ? ENDLESS : null;

const slotOf = (accountId: string, recordKey: string | undefined): string => `flight:${accountId}:${recordKey ?? ""}`;

/** Flies the commands again, and gives those that came before the end. */
async function fly(
  wings: WingsGame,
  state: WingsState,
  game: FlightRecord,
  commands: WingsCommand[],
): Promise<WingsCommand[]> {
  const start = state.tick;
  let rested = start;
  for (const [index, command] of commands.entries()) {
    if (wings.status(state) !== "playing") return commands.slice(0, index);
    const isStep = command?.type === "step" || command?.type === "wait";
    const isWrongPace = game.board !== null && isStep !== (game.pace === "step");
    if (isWrongPace || !wings.apply(state, command).ok) {
      throw new Refused("invalid", "play.flight.impossible", { step: index + 1 });
    }
    if (state.tick - start > LIMITS.flightTicks)
      throw new Refused("invalid", "play.flight.long", { most: LIMITS.flightTicks });
    if (state.tick - rested < TICKS_AT_A_STRETCH) continue;
    // One long flight must not hold up a server's other players.
    await new Promise((resolve) => setTimeout(resolve));
    rested = state.tick;
  }
  return commands;
}

async function land(
  realm: Realm,
  game: FlightRecord,
  rulebook: Rulebook,
  state: WingsState,
): Promise<[FlightRecord, Change[]]> {
  const account = await accountOf(realm, game.accountId);
  const summary = flightSummary(state);
  const { recordKey, pace, playedAt } = game;
  const mazeRecords = recordKey
    ? { ...account.mazeRecords, [recordKey]: betterRecord(recordAt(account, recordKey), summary) }
    : account.mazeRecords;
  const flown = { kind: "wings", mazeId: mazeIdOf(game.setup), pace } as const;
  const result = { score: summary.score, steps: summary.ticks, game: flown };
  const { replayId, changes } = await endingChanges(realm, {
    account,
    game,
    rulebook,
    hash: rulebook.wings.hash(state),
    result,
  });
  return [{ ...game, replayId, log: "" }, [update("account", account, { mazeRecords, playedAt }), ...changes]];
}

export function flightsPlay(visit: Visit): FlightsPlay {
  const { realm } = visit;
  // Stories, which `packFor` adds by itself, mean nothing to a flight.
  const packOf = async (asked: string | undefined): Promise<string | null> =>
    asked === undefined ? null : packFor(realm, signedInId(visit), asked);
  const shown = async (game: FlightRecord): Promise<Flight> => {
    const rulebook = await openRulebook(realm, game.packId);
    return shownFlight({ ...game, snapshot: rulebook.wings.save(restoreState(rulebook.wings, game)) }, rulebook);
  };

  return {
    async mazes({ packId }) {
      const account = visit.accountId === null ? null : await signedIn(visit);
      const rulebook = await openRulebook(realm, await packOf(packId));
      const games = account ? await realm.store.find("game", { where: { accountId: account.id } }) : [];
      const paused = new Set(games.filter((game) => game.status === "playing").map((game) => game.slot));
      return mazeEntries(rulebook, account).map((entry) => ({
        ...entry,
        saved: account !== null && paused.has(slotOf(account.id, recordKeyOf(rulebook, entry.id))),
      }));
    },
    startFlight: ({ maze, pace, seed, resume, packId: asked }) =>
      retrying(async () => {
        const account = await signedIn(visit);
        const packId = await packOf(asked);
        const rulebook = await openRulebook(realm, packId);
        const setup = { seed: seed ?? newSeed(), maze };
        if (!isWingsSetup(rulebook.wingsContent, setup)) throw new Refused("invalid", "play.maze.unplayable");
        const mazeId = mazeIdOf({ maze });
        const isLocked = mazeEntries(rulebook, account).some((entry) => entry.id === mazeId && !entry.unlocked);
        // A friend's link, which names a seed, opens a locked maze for once. It sets no record, and so unlocks nothing.
        if (isLocked && seed === undefined) throw new Refused("forbidden", "play.maze.locked");
        const recordKey = mazeId === null || isLocked ? undefined : recordKeyOf(rulebook, mazeId);
        const slot = slotOf(account.id, recordKey);
        const paused = resume ? await gameInSlot(realm.store, slot) : null;
        if (paused?.kind === "wings" && paused.status === "playing") {
          if (hashData(paused.setup) === hashData({ seed: seed ?? paused.setup.seed, maze })) return shown(paused);
        }
        const board = mazeBoard(account, { maze, pace, packId, seedChosen: seed !== undefined });
        const earlierRecord = recordKey ? recordAt(account, recordKey) : null;
        const flight = { setup, pace, recordKey, earlierRecord };
        return beginFlight(realm, { ...flight, accountId: account.id, slot, purpose: "own", board, packId });
      }),
    openFlight: async ({ gameId }) => shown(await ownGame(realm, signedInId(visit), gameId, "wings")),
    saveFlight: ({ gameId, turn, commands }) =>
      retrying(async () => {
        const saved = await ownGame(realm, signedInId(visit), gameId, "wings");
        if (saved.turn !== turn || saved.status !== "playing") return shown(saved);
        const rulebook = await openRulebook(realm, saved.packId);
        const state = restoreState(rulebook.wings, saved);
        const log = logged(saved.log, await fly(rulebook.wings, state, saved, commands));
        const flown: FlightRecord = {
          ...saved,
          revision: saved.revision + 1,
          turn: turn + 1,
          status: rulebook.wings.status(state),
          snapshot: rulebook.wings.save(state),
          log,
          playedAt: realm.now(),
        };
        const [game, changes] = flown.status === "playing" ? [flown, []] : await land(realm, flown, rulebook, state);
        await realm.store.commit([{ type: "put", table: "game", record: game }, ...changes]);
        return shownFlight(game, rulebook);
      }),
  };
}
