import type { Status } from "../kernel/game.ts";
import type { Direction } from "../kernel/grid.ts";
import type { Par, Temperament, Tuning, Wind } from "./content.ts";

/** What stays the same for as long as one maze is flown. */
export interface Maze {
  /** Null unless the maze is one of the content's. */
  readonly id: string | null;
  readonly width: number;
  readonly height: number;
  /** The maze at the start, in the letters of a `.lay` file. */
  readonly layout: readonly string[];
  readonly winds: readonly Wind[];
  readonly par: Par;
}

export interface FlierView {
  /** The tile that it is over: `cell` is `row * width + column`. */
  cell: number;
  column: number;
  row: number;
  /** In thousandths of a tile. */
  x: number;
  y: number;
  heading: Direction;
}

export interface BirdView extends FlierView {
  moving: boolean;
  /** The tiles that it covers in a minute of plain flight. */
  pace: number;
}

export type EagleMode =
  /** Waiting on its perch. It is still not to be touched. */
  | "nesting"
  | "flying"
  /** Slow, and turning at random, while the bird has a power-up. */
  | "cowed"
  /** The bird has passed over it, and it is returning to its perch above the walls. It touches nothing. */
  | "homing"
  /** A diver that holds still and shows its line. */
  | "aiming"
  | "diving";

export interface EagleView extends FlierView {
  temperament: Temperament;
  mode: EagleMode;
  /** The tiles that it covers in a minute of plain flight. */
  pace: number;
  /** The ticks for which it will still hold still, while nesting or aiming. */
  waits: number;
  /** Whether passing over it now would earn a bonus. */
  bonus: boolean;
  /** The cells that it is about to dive along. Empty unless it is aiming or diving. */
  line: number[];
}

export interface EagleMemory {
  home: number;
  from: number;
  progress: number;
  winded: number;
  passed: boolean;
}

/** The timers and fine detail that a forward model needs, and no screen shows. It may change with any release. */
export interface FlightMemory {
  tuning: Tuning;
  phaseLeft: number;
  passes: number;
  wish: number;
  wishLeft: number;
  eating: number;
  eagles: EagleMemory[];
}

export interface WingsView {
  status: Status;
  tick: number;
  score: number;
  /** From 0 to 3. A maze gives its stars on the win, and an endless flight as mazes are cleared. */
  stars: number;
  maze: Maze;
  /** The maze as it is now: `%` wall, `.` seed, `o` power-up, a space for open air. */
  rows: string[];
  /** Seeds carried. A loss drops them all. */
  seeds: number;
  seedsLeft: number;
  /** How many seeds the loss scattered. */
  seedsDropped: number;
  /** The mazes cleared so far in an endless flight, and null in any other. */
  cleared: number | null;
  phase: "patrol" | "hunt";
  /** Null unless a power-up is active. */
  power: { ticksLeft: number; ticks: number; fading: boolean } | null;
  bird: BirdView;
  eagles: EagleView[];
  /** The temperament of the eagle that caught the bird. */
  cause: Temperament | null;
  /** For `tools.model`. A replay leaves it out. */
  memory?: FlightMemory;
}

/** The letter now in a cell. */
export const letterAt = ({ rows, maze }: WingsView, cell: number): string =>
  rows[(cell / maze.width) | 0]?.[cell % maze.width] ?? "";
