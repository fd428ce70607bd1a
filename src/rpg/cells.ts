import type { Size } from "../kernel/grid.ts";

/** The letter of each kind of cell. On a map, a cell that the hero has visited and dealt with is in lower case. */
export const LETTERS = {
  unknown: "?",
  wall: "#",
  empty: "N",
  shop: "S",
  enemy: "E",
  finish: "F",
  elite: "X",
  boss: "B",
  treasure: "T",
  shrine: "R",
  event: "V",
  well: "W",
  aerie: "A",
} as const;
export type CellKind = keyof typeof LETTERS;

/** What the hero knows of the map. Cells are numbered row by row from 0. */
export interface KnownMap extends Size {
  /** One letter for each cell. */
  readonly cells: string;
  /** The hero's cell. */
  readonly at: number;
}

const KINDS: CellKind[] = [];
for (const [kind, letter] of Object.entries(LETTERS) as [CellKind, string][]) {
  KINDS[letter.charCodeAt(0)] = kind;
  KINDS[letter.toLowerCase().charCodeAt(0)] = kind;
}

export const kindAt = (cells: string, cell: number): CellKind => KINDS[cells.charCodeAt(cell)] ?? "wall";

export const isFight = (kind: CellKind): boolean => kind === "enemy" || kind === "elite" || kind === "boss";

/** Walked on and dealt with: a beaten enemy, an opened chest, a shop already seen. */
export const isVisited = (cells: string, cell: number): boolean => cells.charCodeAt(cell) >= 97;

/** The map in capital letters with the hero as `P`. Whatever is used up shows as `N`. */
export function mapRows({ width, height, cells, at }: KnownMap): string[] {
  const letters = `${cells.slice(0, at)}P${cells.slice(at + 1)}`.replace(/[a-rt-z]/g, "N").toUpperCase();
  return Array.from({ length: height }, (_, row) => letters.slice(row * width, (row + 1) * width));
}
