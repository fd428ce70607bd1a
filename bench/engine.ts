// This engine beside boardgame.io, in moves per CPU-second. It measures dist/, so build first.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { botTools, rpgBots, rpgContent, rpgGame, wingsBots, wingsContent, wingsGame } from "wings-of-marcel";
import { boardgameClassic, seenOn, stateOf } from "./support/boardgame-classic.ts";
import { figure, median, perCpuSecond } from "./support/measure.ts";

process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  "boardgame.io/internal",
);

const ROUNDS = 5;
const SECONDS = 1;
const CLASSES = ["warrior", "rogue", "mage"] as const;

const rpg = rpgGame(rpgContent);
const wings = wingsGame(wingsContent);
const FOUR_EAGLES = wingsContent.mazes
  .map(({ id }) => ({ type: "built-in", id }) as const)
  .find((maze) => wings.view(wings.create({ seed: "", maze })).eagles.length === 4)!;

function classicSetup(index: number) {
  const hero = { name: null, class: CLASSES[index % 3]!, level: 1, experience: 0 };
  return { mode: "classic", seed: `bench/${index}`, hero } as const;
}

function playHere(game: any, bot: any, setup: any) {
  const state = game.create(setup);
  const ask = bot(botTools(setup.seed));
  let moves = 0;
  for (; game.status(state) === "playing"; moves++) {
    game.apply(state, ask({ view: game.view(state), legal: game.legal(state) }));
  }
  return { moves, state };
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

for (let index = 0; index < 100; index++) {
  const [here, there] = [playHere(rpg, rpgBots.random, classicSetup(index)), playThere(index)];
  assert.deepEqual([there.moves, rpg.hash(stateOf(there.board) as any)], [here.moves, rpg.hash(here.state)]);
}

function batches(size: number, playOne: (index: number) => number): () => number {
  let index = 0;
  return () => {
    let done = 0;
    for (const end = index + size; index < end; index++) done += playOne(index);
    return done;
  };
}

const RUNS = {
  classic: batches(200, (index) => playHere(rpg, rpgBots.random, classicSetup(index)).moves),
  boardgame: batches(5, (index) => playThere(index).moves),
  counting: batches(5, () => countThere(undefined, () => null).moves),
  ticks: batches(50, (index) => {
    const { state } = playHere(wings, wingsBots.random, { seed: `bench/${index}`, maze: FOUR_EAGLES });
    return wings.view(state).tick;
  }),
};

// The runs take turns, so that a change in the machine's speed falls on all alike. The first round warms up.
const rounds = Array.from({ length: ROUNDS + 1 }, () =>
  Object.fromEntries(Object.entries(RUNS).map(([name, batch]) => [name, perCpuSecond(SECONDS, batch)])),
).slice(1);
const rate = (name: keyof typeof RUNS) => median(rounds.map((round) => round[name]!));

console.log(`Per CPU-second, the median of ${ROUNDS} rounds. The first 100 Classic games end in the same states in both.
  Classic, this engine: ${figure(rate("classic"))} moves
  Classic, boardgame.io: ${figure(rate("boardgame"))} moves
  A move that only counts, boardgame.io: ${figure(rate("counting"))} moves
  Wings Quest with four eagles: ${figure(rate("ticks"))} ticks
Classic makes ${figure(rate("classic") / rate("boardgame"))} times boardgame.io's moves (the aim is 50), \
and ${figure(rate("classic") / rate("counting"))} times its counting moves.
Wings Quest makes ${figure(rate("ticks") / rate("boardgame"))} ticks in the time of one boardgame.io Classic move (the aim is 100).`);
