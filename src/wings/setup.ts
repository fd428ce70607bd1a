/** A maze drawn from the seed. It has no dead ends. */
export interface GeneratedMaze {
  type: "generated";
  /** In tiles, from 11 to 255. Sizes are rounded down to ones that mirror well. */
  width: number;
  height: number;
  /** At most 7. The fifth is a diver. */
  eagles: number;
  /** From 0, the gentlest, to `MAX_DIFFICULTY`. */
  difficulty: number;
}

export const MAX_DIFFICULTY = 10;

export type MazeChoice =
  /** A maze of the content, built in or from a pack. */
  | { type: "built-in"; id: string }
  /** The rows of a `.lay` file. */
  | { type: "rows"; rows: string[] }
  /** One generated maze after another, each harder, until the bird falls. */
  | { type: "endless" }
  | GeneratedMaze;

export interface WingsSetup {
  seed: string;
  maze: MazeChoice;
}

export const GENERATED_LIMITS = {
  width: [11, 255],
  height: [11, 255],
  eagles: [0, 7],
  difficulty: [0, MAX_DIFFICULTY],
} as const;
