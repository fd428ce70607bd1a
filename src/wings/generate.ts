import { below, pick, type Stream, shuffle } from "../kernel/random.ts";
import type { Wind } from "./content.ts";
import type { GeneratedMaze } from "./setup.ts";
import { AIR, BIRD, EAGLE, POWER_UP, SEED, WALL } from "./units.ts";

/** Pillars that have been joined into one wall. */
interface Piece {
  pillars: number[];
  /** Whether it reaches the border or the mirror line. Two such pieces, joined, could cut the maze in two. */
  anchored: boolean;
}

const LARGEST_PIECE = 4;
const FIRST_WITH_TUNNEL = 2;
const FIRST_WITH_WIND = 5;
const NEST_PERCHES = [-1, 1, -2, 2, 0, -3, 3];

/**
 * The west half of a maze, up to and with the middle column. It starts as a lattice of pillars at even places and
 * crossings at odd ones. Gaps between pillars are then closed wherever that makes no dead end and walls nothing in.
 */
class HalfMaze {
  readonly tiles: string[];
  readonly width: number;
  readonly height: number;
  private readonly pieces = new Map<number, Piece>();

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.tiles = Array.from({ length: width * height }, (_, at) => {
      const column = at % width;
      const row = Math.floor(at / width);
      const border = column === 0 || row === 0 || row === height - 1;
      const pillar = column % 2 === 0 && row % 2 === 0;
      if (pillar) this.pieces.set(at, { pillars: border ? [at, -1] : [at], anchored: border });
      return border || pillar ? WALL : SEED;
    });
  }

  /** The ways out of a crossing. One on the middle column has its west way twice, by the mirror. */
  private waysAt(crossing: number): number {
    const east = crossing % this.width === this.width - 1 ? -1 : 1;
    return [-1, east, -this.width, this.width].filter((step) => this.tiles[crossing + step] !== WALL).length;
  }

  close(gap: number): void {
    const inRow = Math.floor(gap / this.width) % 2 === 1;
    const [along, across] = inRow ? [1, this.width] : [this.width, 1];
    const onMirror = gap % this.width === this.width - 1;
    const first = this.pieces.get(gap - across) as Piece;
    const second = onMirror ? { pillars: [], anchored: true } : (this.pieces.get(gap + across) as Piece);
    if (first === second || (first.anchored && second.anchored)) return;
    if (first.pillars.length + second.pillars.length > LARGEST_PIECE) return;
    this.tiles[gap] = WALL;
    if (this.waysAt(gap - along) < 2 || this.waysAt(gap + along) < 2) {
      this.tiles[gap] = SEED;
      return;
    }
    first.pillars.push(...second.pillars);
    first.anchored ||= second.anchored;
    for (const pillar of second.pillars) this.pieces.set(pillar, first);
  }

  gaps(): number[] {
    return this.tiles.flatMap((tile, at) =>
      tile === SEED && ((at % this.width) + Math.floor(at / this.width)) % 2 === 1 ? [at] : [],
    );
  }

  mirrored(): string[][] {
    return Array.from({ length: this.height }, (_, row) => {
      const west = this.tiles.slice(row * this.width, (row + 1) * this.width);
      return [...west, ...west.slice(0, -1).reverse()];
    });
  }
}

/** A mirrored maze in which every tile can be reached and has at least two ways out. */
export function generateMaze(stream: Stream, plan: GeneratedMaze): { rows: string[]; winds: Wind[] } {
  const middle = 2 * Math.floor((plan.width - 3) / 4) + 1;
  const height = 2 * Math.floor((plan.height - 1) / 2) + 1;
  const half = new HalfMaze(middle + 1, height);
  const at = (column: number, row: number): number => row * half.width + column;

  // The nest is a passage with no seeds, open at both ends. The rows above and below it stay open too.
  const nestRow = 2 * Math.floor((height - 3) / 4) + 1;
  for (const side of [-1, 1]) for (const column of [middle, middle - 2]) half.close(at(column, nestRow + side));
  half.tiles.fill(AIR, at(middle - 3, nestRow), at(middle + 1, nestRow));
  const birdRow = Math.min(height - 2, nestRow + 6);
  half.tiles[at(middle - 1, birdRow)] = AIR;

  for (const gap of shuffle(stream, half.gaps())) half.close(gap);

  half.tiles[at(middle, birdRow)] = BIRD;
  half.tiles[at(1, 3)] = POWER_UP;
  if (height > 13) half.tiles[at(1, height - 4)] = POWER_UP;
  if (plan.difficulty >= FIRST_WITH_TUNNEL) half.tiles[at(0, nestRow + pick(stream, [0, 2]))] = AIR;

  const tiles = half.mirrored();
  const nest = tiles[nestRow] as string[];
  for (const perch of NEST_PERCHES.slice(0, plan.eagles)) nest[middle + perch] = EAGLE;

  const winds: Wind[] = [];
  if (plan.difficulty >= FIRST_WITH_WIND) {
    const turn = below(stream, 2);
    const across = { column: 1, width: middle * 2 - 1, height: 1 };
    winds.push({ ...across, row: nestRow - 2, direction: turn ? "east" : "west" });
    winds.push({ ...across, row: nestRow + 2, direction: turn ? "west" : "east" });
  }
  return { rows: tiles.map((row) => row.join("")), winds };
}
