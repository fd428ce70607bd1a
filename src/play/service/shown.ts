import { builtInEditions } from "../../editions/editions.ts";
import { wordsShownIn } from "../../replay/shown-words.ts";
import type { RpgContent } from "../../rpg/content.ts";
import type { RpgGame } from "../../rpg/game.ts";
import { introduce } from "../../rpg/player.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Words } from "../../text/text.ts";
import { openRulebook, type Rulebook } from "../files/rulebook.ts";
import type { Backend } from "./backend.ts";
import { editionOf } from "./editions.ts";
import type { AccountRecord, FlightRecord, HeroRecord, MapRecord } from "./records.ts";
import { isUnderWay } from "./runs/under-way.ts";
import { restoreState } from "./saved-game.ts";
import { type Flight, isContest, type OpenMap } from "./shapes.ts";

/** A saved map, ready to play. */
export interface LiveMap {
  game: MapRecord;
  rulebook: Rulebook;
  state: ReturnType<RpgGame["create"]>;
  /** As this map's turns last wrote them. If anyone has written since, the store refuses the next turn's change. */
  hero?: HeroRecord;
  account?: AccountRecord;
}

export async function liveMap(backend: Backend, game: MapRecord): Promise<LiveMap> {
  const rulebook = await openRulebook(backend, game);
  return { game, rulebook, state: restoreState(rulebook.rpg, game) };
}

export function viewOf({ game, rulebook, state }: LiveMap): RpgView {
  const view = rulebook.rpg.view(state);
  if (!game.renamed) return view;
  const { name } = game.renamed;
  return { ...view, hero: { ...view.hero, name: introduce({ ...view.hero, name }), hidden: name === null } };
}

/** null for the newest edition with no pack, which every front end has. Its long texts are among the words already. */
export function shownContent({ rpgContent, hasLargePack }: Rulebook): RpgContent | null {
  if (rpgContent === builtInEditions.newest.rpg) return null;
  const events = hasLargePack ? rpgContent.events.map((event) => ({ ...event, choices: [] })) : rpgContent.events;
  return { ...rpgContent, events, stories: [] };
}

/** All of a rulebook's words, or with a large pack those that a view or some events show. */
export const wordsFor = ({ words, hasLargePack }: Rulebook, shown: unknown): Words | null =>
  hasLargePack ? wordsShownIn(words, shown) : words;

/** A seed gives the game away, so it is shown once that is over. Never a contest's, which others have yet to play. */
export const seedToShow = ({ seedChosen, purpose, setup }: MapRecord, isOver: boolean): string | null =>
  seedChosen || (isOver && !isContest(purpose)) ? setup.seed : null;

export function shownMap(live: LiveMap): OpenMap {
  const { id, heroId, setup, purpose, board, turn, status, packId, replayId, aftermath = null } = live.game;
  const offersRematch = status !== "playing" && !isContest(purpose) && packId === null && setup.mode !== "run";
  const edition = editionOf(live.game);
  const view = viewOf(live);
  return {
    gameId: id,
    heroId,
    mode: setup.mode,
    purpose,
    ranked: board !== null,
    turn,
    view,
    startingRelics: setup.campaign?.relics,
    seed: seedToShow(live.game, !isUnderWay(live.game)),
    rematch: offersRematch ? { ...setup, hero: { ...setup.hero, name: null }, edition } : null,
    edition,
    content: shownContent(live.rulebook),
    packId,
    words: wordsFor(live.rulebook, view),
    replayId,
    aftermath,
  };
}

export function shownFlight(game: FlightRecord, rulebook: Rulebook): Flight {
  const { id, purpose, board, turn, pace, setup, snapshot, status, earlierRecord, replayId } = game;
  return {
    gameId: id,
    purpose,
    ranked: board !== null,
    turn,
    pace,
    edition: editionOf(game),
    setup,
    snapshot,
    status,
    locked: purpose === "own" && setup.maze.type === "built-in" && game.recordKey === undefined,
    earlierRecord,
    feats: game.feats ?? [],
    words: wordsFor(rulebook, setup),
    replayId,
  };
}
