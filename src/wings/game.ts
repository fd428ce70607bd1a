import type { Game, Outcome } from "../kernel/game.ts";
import { DIRECTIONS } from "../kernel/grid.ts";
import { hashData } from "../kernel/hash.ts";
import { openStream, seedKey } from "../kernel/random.ts";
import { birdSpeed, clearQueuedTurn, pastMiddle, steer } from "./bird.ts";
import { isGenerated, restoreState, SNAPSHOT_VERSION } from "./checks.ts";
import { MAX_RUN_TICKS, type WingsCommand, type WingsRefusal } from "./commands.ts";
import type { WingsContent } from "./content.ts";
import type { WingsEvent } from "./events.ts";
import { graphOf, type MazeGraph, wayFrom } from "./maze-graph.ts";
import { FLIGHT_RULES, type FlightRules } from "./rules.ts";
import type { WingsSetup } from "./setup.ts";
import { showFlight } from "./show.ts";
import { flightStarter } from "./start.ts";
import { cloneState, type Heading, type WingsState } from "./state.ts";
import { starsOf } from "./summary.ts";
import { playTick } from "./tick.ts";
import { TILE } from "./units.ts";
import type { WingsView } from "./view.ts";

export type WingsGame = Game<WingsSetup, WingsState, WingsCommand, WingsEvent, WingsView, WingsRefusal>;

const refuse = (code: WingsRefusal["code"]): Outcome<WingsEvent, WingsRefusal> => ({ ok: false, refusal: { code } });

function legal(state: WingsState): WingsCommand[] {
  if (state.status !== "playing") return [];
  const { maze, bird } = state.course;
  const graph = graphOf(maze);
  const commands: WingsCommand[] = [];
  DIRECTIONS.forEach((direction, heading) => {
    if (wayFrom(graph, bird.cell, heading) >= 0) commands.push({ type: "step", direction });
  });
  commands.push({ type: "wait" });
  return commands;
}

/** Wings Quest. `create` throws a `RangeError` on a set-up that `isWingsSetup` rejects. */
export function wingsGame(content: WingsContent, rules: FlightRules = FLIGHT_RULES): WingsGame {
  const startFlight = flightStarter(content);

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
      course: startFlight(maze, key, 0),
    };
  }

  /** Plays one tick, and tells whether the same maze is still being flown. */
  function tick(state: WingsState, graph: MazeGraph, events: WingsEvent[]): boolean {
    if (!playTick(state, graph, content.points, rules, events)) return state.status === "playing";
    if (state.cleared === null) {
      state.status = "won";
      events.push({ type: "won", tick: state.tick, score: state.score, stars: starsOf(state) });
    } else {
      state.course = startFlight({ type: "endless" }, state.key, ++state.cleared);
      events.push({ type: "maze-cleared", tick: state.tick, cleared: state.cleared });
    }
    return false;
  }

  function run(state: WingsState, ticks: number, events: WingsEvent[]): void {
    let graph = graphOf(state.course.maze);
    for (let left = ticks; left > 0 && state.status === "playing"; left--) {
      if (!tick(state, graph, events)) graph = graphOf(state.course.maze);
    }
  }

  function step(state: WingsState, graph: MazeGraph, heading: Heading, events: WingsEvent[]): void {
    const { course } = state;
    const { bird } = course;
    const left = bird.cell;
    steer(bird, graph, heading);
    while (tick(state, graph, events)) {
      if (bird.cell !== left && 2 * pastMiddle(bird) >= -birdSpeed(course, graph)) return;
    }
  }

  function hover(state: WingsState, graph: MazeGraph, events: WingsEvent[]): void {
    const { course } = state;
    course.bird.moving = false;
    clearQueuedTurn(course.bird);
    let left = Math.ceil(TILE / birdSpeed(course, graph));
    while (left > 0 && tick(state, graph, events)) left--;
  }

  function apply(state: WingsState, command: WingsCommand): Outcome<WingsEvent, WingsRefusal> {
    if (state.status !== "playing") return refuse("game-over");
    const { bird, maze } = state.course;
    const graph = graphOf(maze);
    const events: WingsEvent[] = [];
    switch (command?.type) {
      case "steer":
      case "step": {
        const heading = DIRECTIONS.indexOf(command.direction);
        if (heading < 0) return refuse("bad-command");
        if (command.type === "steer") steer(bird, graph, heading);
        else if (wayFrom(graph, bird.cell, heading) < 0) return refuse("wall");
        else step(state, graph, heading, events);
        break;
      }
      case "run":
        if (!Number.isInteger(command.ticks) || command.ticks < 1 || command.ticks > MAX_RUN_TICKS) {
          return refuse("bad-command");
        }
        run(state, command.ticks, events);
        break;
      case "wait":
        hover(state, graph, events);
        break;
      default:
        return refuse("bad-command");
    }
    return { ok: true, events };
  }

  return {
    rulesVersion: content.edition ?? 1,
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
