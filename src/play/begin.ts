import { checkSetup, type RpgSetup, type SetupFault } from "../rpg/setup.ts";
import type { WingsSetup } from "../wings/setup.ts";
import { accountOf } from "./accounts/account.ts";
import { checkLength } from "./accounts/details.ts";
import { openRulebook } from "./files/rulebook.ts";
import { newId } from "./ids.ts";
import type { Realm } from "./realm.ts";
import type { FlightRecord, GameRecord, MapRecord } from "./records.ts";
import { Refused } from "./refused.ts";
import { gameInSlot } from "./saved-game.ts";
import type { Flight, MazeRecord, OpenMap, Pace, Purpose } from "./shapes.ts";
import { shownFlight, shownMap } from "./shown.ts";
import { add, type Change, Conflict, remove, update } from "./store.ts";

interface Beginning {
  accountId: string;
  slot: string;
  purpose: Purpose;
  board?: string | null;
  packId?: string | null;
  /** The game that the caller saw in the slot, or null for none. Left out, whatever is there is replaced. */
  replaces?: GameRecord | null;
  /** Committed together with the new game. */
  along?: Change[];
}

export function refuseSetup(fault: SetupFault | null): void {
  if (!fault) return;
  const { type, ...values } = fault;
  throw new Refused("invalid", `play.setup.${type}`, values);
}

async function begin(realm: Realm, beginning: Beginning, game: GameRecord): Promise<void> {
  checkLength("seed", game.setup.seed);
  const account = await accountOf(realm, beginning.accountId);
  const earlier = await gameInSlot(realm.store, beginning.slot);
  if (beginning.replaces !== undefined && beginning.replaces?.id !== earlier?.id) throw new Conflict();
  await realm.store.commit([
    ...(earlier ? [remove("game", earlier.id, earlier.revision)] : []),
    add("game", game),
    update("account", account, { playedAt: realm.now() }),
    ...(beginning.along ?? []),
  ]);
}

function basics(realm: Realm, beginning: Beginning): Omit<GameRecord, "kind" | "setup" | "snapshot"> {
  const { accountId, slot, purpose, board = null, packId = null } = beginning;
  const unplayed = { revision: 1, status: "playing", turn: 0, log: "", replayId: null } as const;
  return { ...unplayed, id: newId(), accountId, slot, purpose, board, packId, playedAt: realm.now() };
}

/** Saves a new map in its slot. It may fail with `Conflict`, so call it inside `retrying`. */
export async function beginMap(
  realm: Realm,
  beginning: Beginning & { setup: RpgSetup; heroId?: string; seedChosen?: boolean; tag?: string },
): Promise<OpenMap> {
  const { setup, heroId = null, seedChosen = false, tag } = beginning;
  refuseSetup(checkSetup(setup));
  const rulebook = await openRulebook(realm, beginning.packId ?? null);
  const state = rulebook.rpg.create(setup);
  const snapshot = rulebook.rpg.save(state);
  const game: MapRecord = { ...basics(realm, beginning), kind: "rpg", heroId, setup, seedChosen, tag, snapshot };
  await begin(realm, beginning, game);
  return shownMap({ game, rulebook, state });
}

/** Saves a new flight in its slot. It may fail with `Conflict`, so call it inside `retrying`. */
export async function beginFlight(
  realm: Realm,
  beginning: Beginning & { setup: WingsSetup; pace: Pace; recordKey?: string; earlierRecord?: MazeRecord | null },
): Promise<Flight> {
  const { setup, pace, recordKey, earlierRecord = null } = beginning;
  const rulebook = await openRulebook(realm, beginning.packId ?? null);
  const snapshot = rulebook.wings.save(rulebook.wings.create(setup));
  const game: FlightRecord = {
    ...basics(realm, beginning),
    kind: "wings",
    setup,
    pace,
    recordKey,
    earlierRecord,
    snapshot,
  };
  await begin(realm, beginning, game);
  return shownFlight(game, rulebook);
}
