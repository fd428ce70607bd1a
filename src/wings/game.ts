import type { Game, Outcome } from "../kernel/game.ts";
import { DIRECTIONS } from "../kernel/grid.ts";
import { hashData } from "../kernel/hash.ts";
import { openStream, seedKey } from "../kernel/random.ts";
import { birdSpeed, dropWish, pastMiddle, steer } from "./bird.ts";
import { type Chart, chartOf, wayFrom } from "./chart.ts";
import { isGenerated, restoreState, SNAPSHOT_VERSION } from "./checks.ts";
import { MAX_RUN_TICKS, type WingsCommand, type WingsRefusal } from "./commands.ts";
import type { WingsContent } from "./content.ts";
import { courseMaker } from "./course.ts";
import type { WingsEvent } from "./events.ts";
import type { WingsSetup } from "./setup.ts";
import { showFlight } from "./show.ts";
import { cloneState, type Heading, type WingsState } from "./state.ts";
import { starsOf } from "./summary.ts";
import { playTick } from "./tick.ts";
import { TILE } from "./units.ts";
import type { WingsView } from "./view.ts";

export type WingsGame = Game<WingsSetup, WingsState, WingsCommand, WingsEvent, WingsView, WingsRefusal>;

const RULES_VERSION = 1;

const refuse = (code: WingsRefusal["code"]): Outcome<WingsEvent, WingsRefusal> => ({ ok: false, refusal: { code } });

function legal(state: WingsState): WingsCommand[] {
  if (state.status !== "playing") return [];
  const { maze, bird } = state.course;
  const chart = chartOf(maze);
  const commands: WingsCommand[] = [];
  DIRECTIONS.forEach((direction, heading) => {
    if (wayFrom(chart, bird.cell, heading) >= 0) commands.push({ type: "step", direction });
  });
  commands.push({ type: "wait" });
  return commands;
}

/** Wings Quest. `create` throws a `RangeError` on a set-up that `isWingsSetup` turns down. */
export function wingsGame(content: WingsContent): WingsGame {
  const makeCourse = courseMaker(content);

  function create({ seed, maze }: WingsSetup): WingsState {
    if (maze.type === "generated" && !isGenerated(maze)) throw new RangeError("The generated maze is out of range");
    const key = seedKey(seed);
    return {
      key,
      whims: openStream(key, "whims"),
      status: "playing",
      tick: 0,
      score: 0,
      seeds: 0,
      seedsDropped: 0,
      cleared: maze.type === "endless" ? 0 : null,
      cause: null,
      course: makeCourse(maze, key, 0),
    };
  }

  /** Plays one tick, and tells whether the same maze is still being flown. */
  function tick(state: WingsState, chart: Chart, events: WingsEvent[]): boolean {
    if (!playTick(state, chart, content.points, events)) return state.status === "playing";
    if (state.cleared === null) {
      state.status = "won";
      events.push({ type: "won", tick: state.tick, score: state.score, stars: starsOf(state) });
    } else {
      state.course = makeCourse({ type: "endless" }, state.key, ++state.cleared);
      events.push({ type: "maze-cleared", tick: state.tick, cleared: state.cleared });
    }
    return false;
  }

  function run(state: WingsState, ticks: number, events: WingsEvent[]): void {
    let chart = chartOf(state.course.maze);
    for (let left = ticks; left > 0 && state.status === "playing"; left--) {
      if (!tick(state, chart, events)) chart = chartOf(state.course.maze);
    }
  }

  function step(state: WingsState, chart: Chart, heading: Heading, events: WingsEvent[]): void {
    const { course } = state;
    const { bird } = course;
    const left = bird.cell;
    steer(bird, chart, heading);
    while (tick(state, chart, events)) {
      if (bird.cell !== left && 2 * pastMiddle(bird) >= -birdSpeed(course, chart)) return;
    }
  }

  function hover(state: WingsState, chart: Chart, events: WingsEvent[]): void {
    const { course } = state;
    course.bird.moving = false;
    dropWish(course.bird);
    let left = Math.ceil(TILE / birdSpeed(course, chart));
    while (left > 0 && tick(state, chart, events)) left--;
  }

  function apply(state: WingsState, command: WingsCommand): Outcome<WingsEvent, WingsRefusal> {
    if (state.status !== "playing") return refuse("game-over");
    const { bird, maze } = state.course;
    const chart = chartOf(maze);
    const events: WingsEvent[] = [];
    switch (command?.type) {
      case "steer":
      case "step": {
        const heading = DIRECTIONS.indexOf(command.direction);
        if (heading < 0) return refuse("bad-command");
        if (command.type === "steer") steer(bird, chart, heading);
        else if (wayFrom(chart, bird.cell, heading) < 0) return refuse("wall");
        else step(state, chart, heading, events);
        break;
      }
      case "run":
        if (!Number.isInteger(command.ticks) || command.ticks < 1 || command.ticks > MAX_RUN_TICKS) {
          return refuse("bad-command");
        }
        run(state, command.ticks, events);
        break;
      case "wait":
        hover(state, chart, events);
        break;
      default:
        return refuse("bad-command");
    }
    return { ok: true, events };
  }

  return {
    rulesVersion: RULES_VERSION,
    create,
    legal,
    apply,
    view: showFlight,
    status: (state) => state.status,
    clone: cloneState,
    hash: hashData,
    save: (state) => ({ version: SNAPSHOT_VERSION, state: cloneState(state) }),
    restore: restoreState,
  };
}
