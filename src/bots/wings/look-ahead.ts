import { DIRECTIONS } from "../../kernel/grid.ts";
import { wingsContent } from "../../wings/built-in.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import { wingsGame } from "../../wings/game.ts";
import { type MazeGraph, wayFrom } from "../../wings/maze-graph.ts";
import { type Eagle, NO_HEADING, reverseOf, stepX, stepY, type WingsState } from "../../wings/state.ts";
import { FULL_PACE, TICKS_PER_SECOND, TILE } from "../../wings/units.ts";
import type { EagleView, WingsView } from "../../wings/view.ts";

const rules = wingsGame(wingsContent);
const STEPS: WingsCommand[] = DIRECTIONS.map((direction) => ({ type: "step", direction }));
/** The most steps tried for one decision, which bounds the cost in a maze of wide rooms. */
const MAX_TRIES = 120;
/** Straight on, right and left, as quarter turns. */
const ONWARD = [0, 1, 3];

/** How far past the middle of its tile an eagle is. Negative before it. */
export function pastMiddle({ x, y, column, row, heading: direction }: EagleView): number {
  const heading = DIRECTIONS.indexOf(direction);
  return (x - column * TILE) * stepX(heading) + (y - row * TILE) * stepY(heading);
}

function guessEagle(graph: MazeGraph, eagle: EagleView): Eagle {
  const { temperament, mode, cell, x, y, waits } = eagle;
  const heading = DIRECTIONS.indexOf(eagle.heading);
  const past = pastMiddle(eagle);
  return {
    temperament,
    mode,
    home: cell,
    from: past < 0 ? wayFrom(graph, cell, reverseOf(heading)) : cell,
    progress: past < 0 ? TILE + past : past | 0,
    heading,
    x,
    y,
    waits,
    diveLeft: eagle.line.length,
    winded: 0,
    passed: false,
  };
}

const percentOf = (pace: number): number => Math.round((100 * pace) / FULL_PACE);

/** A game that checks like the view, in which every eagle keeps to its temperament. The real dice are not known. */
export function guessState(view: WingsView, graph: MazeGraph): WingsState {
  const { bird, maze, rows, seedsLeft } = view;
  const hunting = view.phase === "hunt";
  const speeds = { birdSpeed: percentOf(bird.pace), eagleSpeed: percentOf(view.eagles[0]?.pace ?? 0) };
  return {
    key: [0, 0, 0, 0],
    whims: [1, 2, 3, view.tick],
    status: "playing",
    tick: 0,
    score: 0,
    seeds: 0,
    seedsDropped: 0,
    cleared: null,
    cause: null,
    course: {
      maze,
      tuning: { ...wingsContent.fiercest, ...speeds, whim: 0 },
      rows,
      seedsLeft,
      bird: {
        cell: bird.cell,
        offsetX: bird.x - bird.column * TILE,
        offsetY: bird.y - bird.row * TILE,
        heading: DIRECTIONS.indexOf(bird.heading),
        moving: bird.moving,
        wish: NO_HEADING,
        wishLeft: 0,
        eating: 0,
      },
      eagles: view.eagles.filter((eagle) => eagle.mode !== "homing").map((eagle) => guessEagle(graph, eagle)),
      hunting,
      // The view does not tell when a patrol ends, so assume that it ends soon.
      phaseLeft: (hunting ? 60 : 1) * TICKS_PER_SECOND,
      powerLeft: view.power?.ticksLeft ?? 0,
      passes: 0,
    },
  };
}

/** How many steps, up to `depth`, the bird can last in a guessed game if it starts this way and never turns back. */
export function stepsSurvived(guessed: WingsState, graph: MazeGraph, first: number, depth: number): number {
  let tries = MAX_TRIES;
  function fly(from: WingsState, heading: number, left: number): number {
    const state = rules.clone(from);
    rules.apply(state, STEPS[heading] as WingsCommand);
    if (state.status === "lost") return 0;
    if (state.status === "won" || left === 1) return left;
    let longest = 0;
    for (const turn of ONWARD) {
      const next = (heading + turn) & 3;
      if (longest === left - 1 || wayFrom(graph, state.course.bird.cell, next) < 0 || tries-- <= 0) continue;
      longest = Math.max(longest, fly(state, next, left - 1));
    }
    // At the end of a blind alley there is only the way back.
    const cornered = ONWARD.every((turn) => wayFrom(graph, state.course.bird.cell, (heading + turn) & 3) < 0);
    return 1 + (cornered ? fly(state, reverseOf(heading), left - 1) : longest);
  }
  return fly(guessed, first, depth);
}
