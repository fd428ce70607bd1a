import { openStream, seedKey } from "../../kernel/random.ts";
import { generateMaze } from "../../wings/generate.ts";
import { parseMaze, tidyRow } from "../../wings/parse-maze.ts";
import { AIR, BIRD, EAGLE, MAX_MAZE_SIDE, POWER_UP, SEED, WALL } from "../../wings/units.ts";

export type Rows = readonly string[];

export const BRUSHES = { wall: WALL, seed: SEED, air: AIR, feather: POWER_UP, bird: BIRD, eagle: EAGLE } as const;
export type Brush = keyof typeof BRUSHES;

export const SMALLEST_SIDE = 3;
const MOST_UNDONE = 200;

export interface Spot {
  column: number;
  row: number;
}

export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;

export function brushOf(letter: string | undefined): Brush {
  return (Object.keys(BRUSHES) as Brush[]).find((brush) => BRUSHES[brush] === letter) ?? "eagle";
}

function withLetter(rows: Rows, { column, row }: Spot, letter: string): Rows {
  const line = rows[row];
  if (line?.[column] === undefined || line[column] === letter) return rows;
  return rows.with(row, line.slice(0, column) + letter + line.slice(column + 1));
}

/** There is one bird, so painting it moves it, and the mirror leaves it alone. Gives `rows` itself if nothing changes. */
export function painted(rows: Rows, spot: Spot, brush: Brush, mirrored: boolean): Rows {
  if (brush === "bird") {
    if ((rows[spot.row]?.[spot.column] ?? BIRD) === BIRD) return rows;
    return withLetter(
      rows.map((row) => row.replaceAll(BIRD, AIR)),
      spot,
      BIRD,
    );
  }
  const once = withLetter(rows, spot, BRUSHES[brush]);
  const twin = { row: spot.row, column: widthOf(rows) - 1 - spot.column };
  return mirrored && once[twin.row]?.[twin.column] !== BIRD ? withLetter(once, twin, BRUSHES[brush]) : once;
}

/** Every tile from one spot to another, so that a quick stroke leaves no gaps. */
export function spotsBetween(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(1, Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps }, (_, step) => ({
    column: Math.round(from.column + ((to.column - from.column) * (step + 1)) / steps),
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
  }));
}

const clampSide = (side: number): number => Math.max(SMALLEST_SIDE, Math.min(MAX_MAZE_SIDE, Math.round(side) || 0));

/** The east and south borders move with the edge. What lies inside is cut, or filled out with open air. */
export function resized(rows: Rows, wantedWidth: number, wantedHeight: number): Rows {
  const [width, height] = [clampSide(wantedWidth), clampSide(wantedHeight)];
  const blank = WALL + AIR.repeat(Math.max(0, widthOf(rows) - 2)) + WALL;
  return Array.from({ length: height }, (_, row) => {
    const isLast = row === height - 1;
    const line = (isLast ? rows.at(-1) : row < rows.length - 1 ? rows[row] : blank) ?? blank;
    const filler = isLast || row === 0 ? WALL : AIR;
    return (
      line
        .slice(0, -1)
        .slice(0, width - 1)
        .padEnd(width - 1, filler) + line.slice(-1)
    );
  });
}

/** A border, with the bird inside it. */
export function cleared(rows: Rows): Rows {
  const box = resized(["%%%", "% %", "%%%"], widthOf(rows), rows.length);
  return withLetter(box, { column: widthOf(box) >> 1, row: box.length - 2 }, BIRD);
}

/** Lays a seed on every open tile that the bird can reach. */
export function sown(rows: Rows): Rows {
  const everywhere = rows.map((row) => row.replaceAll(AIR, SEED));
  const outOfReach = new Set(
    parseMaze(everywhere).faults.flatMap(({ code, row, column }) =>
      code === "seed-out-of-reach" ? [`${row},${column}`] : [],
    ),
  );
  return everywhere.map((line, row) =>
    line.replace(/\./g, (seed, column) => (outOfReach.has(`${row},${column}`) ? AIR : seed)),
  );
}

export function drawnAtRandom(seed: string, width: number, height: number): Rows {
  const fit = (side: number): number => Math.max(11, Math.min(MAX_MAZE_SIDE - 1, side));
  const plan = { type: "generated", width: fit(width), height: fit(height), eagles: 3, difficulty: 2 } as const;
  return generateMaze(openStream(seedKey(seed), "maze"), plan).rows;
}

/** Any rows as a rectangle that the editor can show, however broken a maze they make. */
export function squaredOff(given: Rows): Rows {
  const lines = given.slice(0, MAX_MAZE_SIDE).map(tidyRow);
  const width = clampSide(lines[0]?.length ?? 0);
  return Array.from({ length: clampSide(lines.length) }, (_, row) =>
    (lines[row] ?? "").slice(0, width).padEnd(width, AIR),
  );
}

/** The lines of a typed maze, and the width of the longest, so that none need be cut. */
export function linesTyped(typed: string): { lines: string[]; width: number } {
  const lines = typed
    .trimEnd()
    .replace(/^\s*\n/, "")
    .split("\n")
    .map((line) => tidyRow(line.trimEnd()));
  return { lines, width: lines.reduce((widest, line) => Math.max(widest, line.length), 0) };
}

export interface Drafts {
  earlier: Rows[];
  rows: Rows;
  undone: Rows[];
}

/** With `amend`, the change joins the last one, as the tiles of one stroke do. */
export function withDraft(drafts: Drafts, rows: Rows, amend = false): Drafts {
  if (rows === drafts.rows) return drafts;
  return { earlier: amend ? drafts.earlier : [...drafts.earlier, drafts.rows].slice(-MOST_UNDONE), rows, undone: [] };
}

export function undo(drafts: Drafts): Drafts {
  const rows = drafts.earlier.at(-1);
  return rows ? { earlier: drafts.earlier.slice(0, -1), rows, undone: [...drafts.undone, drafts.rows] } : drafts;
}

export function redo(drafts: Drafts): Drafts {
  const rows = drafts.undone.at(-1);
  return rows ? { earlier: [...drafts.earlier, drafts.rows], rows, undone: drafts.undone.slice(0, -1) } : drafts;
}
