export const MARK_COLOURS = ["yellow", "red", "green", "blue"] as const;

export const ANNOTATION_LIMITS = { note: 500, marks: 1000, label: 3 } as const;

/** A cell that a bot wants shown. */
export interface Mark {
  cell: number;
  /** Yellow unless given. */
  colour?: (typeof MARK_COLOURS)[number];
  /** A few characters to write on the cell, such as a distance. */
  label?: string;
}

/** What a bot said about one of its answers, for whoever watches the replay. It changes nothing in the game. */
export interface Annotation {
  note?: string;
  marks?: Mark[];
}
