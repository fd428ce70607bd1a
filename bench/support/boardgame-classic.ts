// Classic as a boardgame.io game. Its one move runs this package's own rules on `G`, so the rules are the same ones.
import { createRequire } from "node:module";
import type { Game } from "boardgame.io";
import { rpgContent } from "../../src/rpg/built-in.ts";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { statsOf } from "../../src/rpg/hero-stats.ts";
import type { RpgSetup } from "../../src/rpg/setup.ts";
import type { MapState, RpgState, World } from "../../src/rpg/state.ts";
import type { RpgView } from "../../src/rpg/view.ts";

/** Only what a move can change. The map and the content stay outside, where boardgame.io never has to copy them. */
export interface Board {
  setup: RpgSetup;
  map: MapState;
}

/** What a player gets as `G`. */
export interface Seen {
  view: RpgView;
  legal: RpgCommand[];
}

const INVALID_MOVE = "INVALID_MOVE";
const MOST_WORLDS = 10_000;

/** From boardgame.io's own copy of Immer, whose build follows NODE_ENV as it loads. */
let immer: { original(draft: Board): Board } | undefined;
const rules = rpgGame(rpgContent);
const worlds = new Map<string, World>();

function begin(setup: RpgSetup): RpgState {
  const state = rules.create(setup);
  if (worlds.size >= MOST_WORLDS) worlds.clear();
  worlds.set(setup.seed, state.world);
  return state;
}

/** Each match needs a seed of its own. */
export function stateOf({ setup, map }: Board): RpgState {
  const world = worlds.get(setup.seed) ?? begin(JSON.parse(JSON.stringify(setup))).world;
  return { world, map, flight: null, stats: statsOf(world.contentIndex, world.mode, map.hero), menu: null };
}

export function seenOn(board: Board): Seen {
  const state = stateOf(board);
  return { view: rules.view(state), legal: rules.legal(state) };
}

/** Returning a new `G` is much quicker than changing the draft that boardgame.io hands to a move. */
function play(draft: Board, command: RpgCommand): Board | typeof INVALID_MOVE {
  immer ??= createRequire(createRequire(import.meta.url).resolve("boardgame.io/core"))("immer");
  const board = immer!.original(draft);
  const state = rules.clone(stateOf(board));
  return rules.apply(state, command).ok ? { setup: board.setup, map: state.map } : INVALID_MOVE;
}

/** For one player. `setupData` is an `RpgSetup`, and the move is `play(command)`. */
export const boardgameClassic: Game<Board> = {
  name: "classic",
  minPlayers: 1,
  maxPlayers: 1,
  // Its fastest settings: no undo stack, and no move run twice.
  disableUndo: true,
  setup: (_, setup: RpgSetup) => ({ setup, map: begin(setup).map }),
  moves: {
    play: {
      client: false,
      move: ({ G }, command: RpgCommand) => play(G, command),
    },
  },
  endIf: ({ G }) => (G.map.status === "playing" ? undefined : G.map.status),
  playerView: ({ G }) => seenOn(G),
};
