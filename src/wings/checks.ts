import { type Snapshot, UnreadableSnapshot } from "../kernel/game.ts";
import { type Migration, migratedState, versionAfter } from "../kernel/migrate.ts";
import { TEMPERAMENTS, TUNING_LIMITS, type WingsContent } from "./content.ts";
import { parseMaze } from "./parse-maze.ts";
import { GENERATED_LIMITS, type WingsSetup } from "./setup.ts";
import { cloneState, type WingsState } from "./state.ts";
import { MAX_EAGLES, MAX_MAZE_SIDE } from "./units.ts";

/** None yet. Each will be a file in migrations/, as for a map. */
const MIGRATIONS: Migration[] = [];

export const SNAPSHOT_VERSION = versionAfter(MIGRATIONS);

type Check = (value: unknown) => boolean;

const whole =
  (least = 0, most = Number.MAX_SAFE_INTEGER): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const text: Check = (value) => typeof value === "string";
const flag: Check = (value) => typeof value === "boolean";
const oneOf =
  (...choices: unknown[]): Check =>
  (value) =>
    choices.includes(value);
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const listOf =
  (check: Check, least: number, most: number): Check =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(check);
const fields =
  (checks: Record<string, Check>): Check =>
  (value) =>
    typeof value === "object" &&
    value !== null &&
    Object.entries(checks).every(([name, check]) => check((value as Record<string, unknown>)[name]));
const within = (limits: Record<string, readonly [number, number]>): Check =>
  fields(Object.fromEntries(Object.entries(limits).map(([name, [least, most]]) => [name, whole(least, most)])));

/** Whether a value from outside, such as a request or a replay, is a set-up that `create` accepts. */
export function isWingsSetup(content: WingsContent, value: unknown): value is WingsSetup {
  if (!fields({ seed: text, maze: fields({ type: text }) })(value)) return false;
  const { maze } = value as WingsSetup;
  switch (maze.type) {
    case "built-in":
      return content.mazes.some(({ id }) => id === maze.id);
    case "rows":
      return listOf(text, 1, MAX_MAZE_SIDE)(maze.rows) && parseMaze(maze.rows).faults.length === 0;
    case "generated":
      return isGenerated(maze);
    default:
      return maze.type === "endless";
  }
}

export const isGenerated: Check = within(GENERATED_LIMITS);

const side = whole(1, MAX_MAZE_SIDE);
const signed = whole(-(2 ** 31), 2 ** 32);
const dice = listOf(signed, 4, 4);
const temperament = oneOf(...TEMPERAMENTS);
const isSized = fields({ course: fields({ maze: fields({ width: side, height: side }) }) });

function stateCheck(width: number, height: number): Check {
  const count = whole();
  const cell = whole(0, width * height - 1);
  const heading = whole(0, 3);
  const rows = listOf((row) => text(row) && (row as string).length === width, height, height);
  const wind = fields({ direction: text, column: count, row: count, width: count, height: count });
  const eagle = fields({
    temperament,
    mode: oneOf("nesting", "flying", "cowed", "homing", "aiming", "diving"),
    ...{ home: cell, from: cell, progress: count, heading, x: signed, y: signed },
    ...{ waits: count, diveLeft: count, winded: count, passed: flag },
  });
  return fields({
    ...{ key: dice, whims: dice, tick: count, score: count, seeds: count, seedsDropped: count },
    status: oneOf("playing", "won", "lost"),
    cleared: orNull(count),
    cause: orNull(temperament),
    course: fields({
      maze: fields({
        id: orNull(text),
        layout: rows,
        winds: listOf(wind, 0, width * height),
        par: fields({ seconds: count, score: count }),
      }),
      tuning: within(TUNING_LIMITS),
      bird: fields({
        ...{ cell, offsetX: signed, offsetY: signed, heading, moving: flag },
        ...{ wish: whole(-1, 3), wishLeft: count, eating: count },
      }),
      eagles: listOf(eagle, 0, MAX_EAGLES),
      ...{ rows, seedsLeft: count, hunting: flag, phaseLeft: count, powerLeft: count, passes: count },
    }),
  });
}

export function restoreState(snapshot: Snapshot): WingsState {
  const state = migratedState(snapshot, MIGRATIONS) as WingsState;
  if (!isSized(state)) throw new UnreadableSnapshot("damaged");
  if (!stateCheck(state.course.maze.width, state.course.maze.height)(state)) throw new UnreadableSnapshot("damaged");
  return cloneState(state);
}
