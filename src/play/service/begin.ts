import { checkClass } from "../../rpg/classes.ts";
import { checkSetup, type RpgSetup, type SetupFault } from "../../rpg/setup.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import { openRulebook } from "../files/rulebook.ts";
import { accountOf } from "./accounts/account.ts";
import { checkLength } from "./accounts/details.ts";
import type { Backend } from "./backend.ts";
import { checkSeedAllowed } from "./community/secret-seeds.ts";
import { isDamagedGame } from "./damage/damaged-records.ts";
import { damagedGame, settingAside } from "./damage/set-aside.ts";
import { checkEdition, editionOf } from "./editions.ts";
import { newId } from "./ids.ts";
import type { FlightRecord, GameRecord, MapRecord } from "./records.ts";
import { Refused } from "./refused.ts";
import { isUnderWay } from "./runs/under-way.ts";
import { gameInSlot } from "./saved-game.ts";
import type { Flight, MazeRecord, OpenMap, Pace, Purpose } from "./shapes.ts";
import { isContest } from "./shapes.ts";
import { shownFlight, shownMap } from "./shown.ts";
import { add, type Change, Conflict, remove, update } from "./store.ts";

interface NewGame {
  /** For a caller that must name the game in `along`. A new one when left out. */
  id?: string;
  accountId: string;
  slot: string;
  purpose: Purpose;
  board?: string | null;
  packId?: string | null;
  edition: number;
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

/** A damaged game keeps its bytes. */
async function removing(backend: Backend, game: GameRecord): Promise<Change[]> {
  const isDamaged = game.status === "playing" && (await isDamagedGame(backend, game));
  return isDamaged ? settingAside(damagedGame(game), backend.now()) : [remove("game", game.id, game.revision)];
}

async function begin(backend: Backend, wanted: NewGame, game: GameRecord): Promise<void> {
  checkLength("seed", game.setup.seed);
  const account = await accountOf(backend, wanted.accountId);
  if (!isContest(game.purpose)) await checkSeedAllowed(backend, account.id, game);
  const earlier = await gameInSlot(backend.store, wanted.slot);
  if (wanted.replaces !== undefined && wanted.replaces?.id !== earlier?.id) throw new Conflict();
  if (earlier && isUnderWay(earlier)) checkEdition(backend, editionOf(earlier));
  await backend.store.commit([
    ...(earlier ? await removing(backend, earlier) : []),
    add("game", game),
    update("account", account, { playedAt: backend.now() }),
    ...(wanted.along ?? []),
  ]);
}

function commonFields(backend: Backend, wanted: NewGame): Omit<GameRecord, "kind" | "setup" | "snapshot"> {
  const { id = newId(), accountId, slot, purpose, board = null, packId = null, edition } = wanted;
  const unplayed = { revision: 1, status: "playing", turn: 0, log: "", replayId: null } as const;
  return { ...unplayed, id, accountId, slot, purpose, board, packId, edition, playedAt: backend.now() };
}

/** Saves a new map in its slot. It may fail with `Conflict`, so call it inside `retrying`. */
export async function beginMap(
  backend: Backend,
  wanted: NewGame & { setup: RpgSetup; heroId?: string; seedChosen?: boolean; tag?: string } & Pick<
      MapRecord,
      "finishedMaps"
    >,
): Promise<OpenMap> {
  const { setup, heroId = null, seedChosen = false, tag, finishedMaps } = wanted;
  refuseSetup(checkSetup(setup));
  const rulebook = await openRulebook(backend, wanted);
  refuseSetup(checkClass(rulebook.rpgContent, setup.hero.class, setup.mode));
  const state = rulebook.rpg.create(setup);
  const snapshot = rulebook.rpg.save(state);
  const game: MapRecord = {
    ...commonFields(backend, wanted),
    kind: "rpg",
    heroId,
    setup,
    seedChosen,
    tag,
    finishedMaps,
    snapshot,
  };
  await begin(backend, wanted, game);
  return shownMap({ game, rulebook, state });
}

/** Saves a new flight in its slot. It may fail with `Conflict`, so call it inside `retrying`. */
export async function beginFlight(
  backend: Backend,
  wanted: NewGame & { setup: WingsSetup; pace: Pace; recordKey?: string; earlierRecord?: MazeRecord | null },
): Promise<Flight> {
  const { setup, pace, recordKey, earlierRecord = null } = wanted;
  const rulebook = await openRulebook(backend, wanted);
  const snapshot = rulebook.wings.save(rulebook.wings.create(setup));
  const game: FlightRecord = {
    ...commonFields(backend, wanted),
    kind: "wings",
    setup,
    pace,
    recordKey,
    earlierRecord,
    snapshot,
  };
  await begin(backend, wanted, game);
  return shownFlight(game, rulebook);
}
