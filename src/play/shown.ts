import type { RpgGame } from "../rpg/game.ts";
import { introduce } from "../rpg/player.ts";
import type { RpgView } from "../rpg/view.ts";
import { openRulebook, type Rulebook } from "./files/rulebook.ts";
import type { Realm } from "./realm.ts";
import type { AccountRecord, FlightRecord, HeroRecord, MapRecord } from "./records.ts";
import { restoreState } from "./saved-game.ts";
import type { Flight, OpenMap } from "./shapes.ts";

/** A saved map, ready to play. */
export interface LiveMap {
  game: MapRecord;
  rulebook: Rulebook;
  state: ReturnType<RpgGame["create"]>;
  /** As this map's turns last wrote them. If anyone has written since, the store refuses the next turn's change. */
  hero?: HeroRecord;
  account?: AccountRecord;
}

export async function liveMap(realm: Realm, game: MapRecord): Promise<LiveMap> {
  const rulebook = await openRulebook(realm, game.packId);
  return { game, rulebook, state: restoreState(rulebook.rpg, game) };
}

export function viewOf({ game, rulebook, state }: LiveMap): RpgView {
  const view = rulebook.rpg.view(state);
  if (!game.renamed) return view;
  const { name } = game.renamed;
  return { ...view, hero: { ...view.hero, name: introduce({ ...view.hero, name }), hidden: name === null } };
}

export function shownMap(live: LiveMap): OpenMap {
  const { id, heroId, setup, purpose, board, turn, seedChosen, status, packId, replayId } = live.game;
  // Others have yet to play a daily or a challenge, so its seed is never handed out.
  const isShared = purpose === "daily" || purpose === "challenge";
  return {
    gameId: id,
    heroId,
    mode: setup.mode,
    purpose,
    ranked: board !== null,
    turn,
    view: viewOf(live),
    seed: seedChosen || (status !== "playing" && !isShared) ? setup.seed : null,
    rematch:
      status !== "playing" && !isShared && packId === null ? { ...setup, hero: { ...setup.hero, name: null } } : null,
    packId,
    words: live.rulebook.words,
    replayId,
  };
}

export function shownFlight(game: FlightRecord, { words }: Rulebook): Flight {
  const { id, purpose, board, turn, pace, setup, snapshot, status, earlierRecord, replayId } = game;
  return {
    gameId: id,
    purpose,
    ranked: board !== null,
    turn,
    pace,
    setup,
    snapshot,
    status,
    earlierRecord,
    words,
    replayId,
  };
}
