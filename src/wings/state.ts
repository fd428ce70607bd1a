import type { Status } from "../kernel/game.ts";
import type { SeedKey, Stream } from "../kernel/random.ts";
import type { Temperament, Tuning } from "./content.ts";
import type { EagleMode, Maze } from "./view.ts";

/** A place in `DIRECTIONS`: 0 north, 1 east, 2 south, 3 west. Numbers keep the tick loop fast. */
export type Heading = number;
export const NO_HEADING = -1;
export const WEST: Heading = 3;

export const reverseOf = (heading: Heading): Heading => heading ^ 2;
export const stepX = (heading: Heading): number => (heading & 1 ? 2 - heading : 0);
export const stepY = (heading: Heading): number => (heading & 1 ? 0 : heading - 1);

export interface Bird {
  cell: number;
  /** How far it is from the middle of its cell. */
  offsetX: number;
  offsetY: number;
  heading: Heading;
  moving: boolean;
  /** The queued turn: one asked for and not yet open, and the ticks for which it is still remembered. */
  wish: Heading;
  wishLeft: number;
  /** The ticks for which the last seed still slows it. */
  eating: number;
}

export interface Eagle {
  temperament: Temperament;
  mode: EagleMode;
  /** The cell of its perch. */
  home: number;
  /** The last cell whose middle it passed, and how far it has flown from there. */
  from: number;
  progress: number;
  heading: Heading;
  x: number;
  y: number;
  /** The ticks left of nesting or aiming. */
  waits: number;
  /** For a diver: the cells left in this dive, and the ticks before it may aim again. */
  diveLeft: number;
  winded: number;
  /** Whether it has given its bonus during this power-up. */
  passed: boolean;
}

/** All that starts afresh with each maze. */
export interface FlightState {
  /** Never changed, so clones and views share these two. */
  maze: Maze;
  tuning: Tuning;
  rows: string[];
  seedsLeft: number;
  bird: Bird;
  eagles: Eagle[];
  hunting: boolean;
  /** The ticks left of this hunt or patrol, and of the power-up. */
  phaseLeft: number;
  powerLeft: number;
  /** The eagles passed over during this power-up. */
  passes: number;
}

export interface WingsState {
  key: SeedKey;
  /** The dice for the eagles' random turns. */
  whims: Stream;
  status: Status;
  tick: number;
  score: number;
  seeds: number;
  seedsDropped: number;
  /** Null unless the flight is endless. */
  cleared: number | null;
  cause: Temperament | null;
  /** The maze now being flown. */
  course: FlightState;
}

export function cloneState(state: WingsState): WingsState {
  const { course } = state;
  return {
    ...state,
    whims: [...state.whims],
    course: {
      ...course,
      rows: course.rows.slice(),
      bird: { ...course.bird },
      eagles: course.eagles.map((eagle) => ({ ...eagle })),
    },
  };
}
