// The runs of bench/engine.ts. Started with a run's name, this plays it for as many CPU-seconds as each message asks.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { botTools, rpgBots, rpgContent, rpgGame, wingsBots, wingsContent, wingsGame } from "wings-of-marcel";
import { CLASSIC_CLASSES } from "../../src/rpg/setup.ts";
import { boardgameClassic, seenOn, stateOf } from "./boardgame-classic.ts";
import { perCpuSecond } from "./measure.ts";

process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  "boardgame.io/internal",
);

const rpg = rpgGame(rpgContent);
const wings = wingsGame(wingsContent);
const FOUR_EAGLES = wingsContent.mazes
  .map(({ id }) => ({ type: "built-in", id }) as const)
  .find((maze) => wings.view(wings.create({ seed: "", maze })).eagles.length === 4)!;

/** The random bot never looks at its view, so each is kept here, where the compiler cannot leave it unmade. */
let lastSeen: any;

function classicSetup(index: number) {
  const hero = { name: null, class: CLASSIC_CLASSES[index % 3]!, level: 1, experience: 0 };
  return { mode: "classic", seed: `bench/${index}`, hero } as const;
}

// Each game has a loop of its own, as in a program that plays only one.
function playHere(index: number) {
  const setup = classicSetup(index);
  const state = rpg.create(setup);
  const ask = rpgBots.random(botTools(setup.seed));
  let moves = 0;
  for (; rpg.status(state) === "playing"; moves++) {
    lastSeen = rpg.view(state);
    rpg.apply(state, ask({ view: lastSeen, legal: rpg.legal(state) }));
  }
  return { moves, state };
}

function ticksFlown(seed: string): number {
  const state = wings.create({ seed, maze: FOUR_EAGLES });
  const ask = wingsBots.random(botTools(seed));
  while (wings.status(state) === "playing") {
    lastSeen = wings.view(state);
    wings.apply(state, ask({ view: lastSeen, legal: wings.legal(state) }));
  }
  return wings.view(state).tick;
}

/** Straight through its reducer, as its own bots play: no client, store, log or transport. */
function onBoardgame(definition: any) {
  const game = ProcessGameConfig(definition);
  const reducer = CreateGameReducer({ game });
  return (setupData: any, choose: (board: any) => unknown) => {
    let state = InitializeGame({ game, numPlayers: 1, setupData });
    let moves = 0;
    for (; state.ctx.gameover === undefined; moves++) {
      state = reducer(state, { type: "MAKE_MOVE", payload: { type: "play", args: [choose(state.G)], playerID: "0" } });
    }
    return { moves, board: state.G };
  };
}

const classicThere = onBoardgame(boardgameClassic);
function playThere(index: number) {
  const setup = classicSetup(index);
  const ask = rpgBots.random(botTools(setup.seed));
  return classicThere(setup, (board) => ask(seenOn(board)));
}

/** No game written for boardgame.io can be quicker than one whose move only counts. */
const countThere = onBoardgame({
  disableUndo: true,
  setup: () => ({ count: 0 }),
  moves: { play: ({ G }: any) => void G.count++ },
  endIf: ({ G }: any) => (G.count < 100 ? undefined : true),
});

function batches(size: number, playOne: (index: number) => number): () => number {
  let index = 0;
  return () => {
    let done = 0;
    for (const end = index + size; index < end; index++) done += playOne(index);
    return done;
  };
}

export const RUNS = {
  classic: batches(200, (index) => playHere(index).moves),
  boardgame: batches(5, (index) => playThere(index).moves),
  counting: batches(5, () => countThere(undefined, () => null).moves),
  ticks: batches(50, (index) => ticksFlown(`bench/${index}`)),
};

export function checkSameGames(): void {
  for (let index = 0; index < 100; index++) {
    const [here, there] = [playHere(index), playThere(index)];
    assert.deepEqual([there.moves, rpg.hash(stateOf(there.board) as any)], [here.moves, rpg.hash(here.state)]);
  }
}

const run = RUNS[process.argv[2] as keyof typeof RUNS];
if (run) process.on("message", (seconds: number) => process.send!(perCpuSecond(seconds, run)));
