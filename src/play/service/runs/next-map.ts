import { nextSetup } from "../../../rpg/progress.ts";
import type { Backend } from "../backend.ts";
import { beginMap } from "../begin.ts";
import { editionOf } from "../editions.ts";
import type { MapRecord } from "../records.ts";
import type { OpenMap } from "../shapes.ts";
import { liveMap, shownMap } from "../shown.ts";
import { isUnderWay } from "./under-way.ts";

/** Opens a game's map. For a run that is between two maps, starts the next. Call it inside `retrying`. */
export async function resumeMap(backend: Backend, game: MapRecord): Promise<OpenMap> {
  const live = await liveMap(backend, game);
  const setup = game.status === "won" && isUnderWay(game) ? nextSetup(game.setup, live.state) : null;
  if (!setup) return shownMap(live);
  const { accountId, slot, purpose, board, packId, seedChosen, finishedMaps } = game;
  const same = { accountId, slot, purpose, board, packId, seedChosen, finishedMaps, edition: editionOf(game) };
  return beginMap(backend, { ...same, setup, replaces: game });
}
