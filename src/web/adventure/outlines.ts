import { scatter } from "../art/lands.ts";

/** Shapes on the board, as SVG paths in which a cell is 100 wide. */

type Point = readonly [x: number, y: number];
export type Region = (column: number, row: number) => boolean;

/** The columns and rows to draw. */
export interface Reach {
  columns: readonly number[];
  rows: readonly number[];
}

/** A steady offset for a point of the grid, so that a shore is the same on every turn. */
export const wobble = (column: number, row: number, purpose: number, reach: number): number =>
  Math.round((scatter(column * 997 + row, purpose) - 0.5) * 2 * reach);

const middle = ([x, y]: Point, [otherX, otherY]: Point): string => `${(x + otherX) / 2} ${(y + otherY) / 2}`;
const withBorder = (span: readonly number[]): number[] => [(span[0] ?? 0) - 1, ...span, (span.at(-1) ?? 0) + 1];
const clamp = (value: number, span: readonly number[]): number =>
  Math.max(span[0] ?? 0, Math.min(span.at(-1) ?? 0, value));

/** The sides of a region's cells that face outwards, by the corner where each starts. They run clockwise. */
function bordersOf(region: Region, reach: Reach): Map<string, Point[]> {
  // A region that touches the edge goes on past it, so that it is not rounded off there.
  const [columns, rows] = [withBorder(reach.columns), withBorder(reach.rows)];
  const has: Region = (x, y) =>
    x === clamp(x, columns) && y === clamp(y, rows) && region(clamp(x, reach.columns), clamp(y, reach.rows));
  const borders = new Map<string, Point[]>();
  const add = (from: Point, to: Point): unknown => borders.set(`${from}`, [...(borders.get(`${from}`) ?? []), to]);
  for (const y of rows) {
    for (const x of columns) {
      if (!has(x, y)) continue;
      if (!has(x, y - 1)) add([x, y], [x + 1, y]);
      if (!has(x + 1, y)) add([x + 1, y], [x + 1, y + 1]);
      if (!has(x, y + 1)) add([x + 1, y + 1], [x, y + 1]);
      if (!has(x - 1, y)) add([x, y + 1], [x, y]);
    }
  }
  return borders;
}

/** Neighbouring cells as one rounded, uneven shape. */
export function outline(region: Region, reach: Reach): string {
  const borders = bordersOf(region, reach);
  let path = "";
  for (const ends of borders.values()) {
    while (ends.length > 0) {
      const loop: Point[] = [];
      for (let corner = ends.pop(); corner; corner = borders.get(`${corner}`)?.pop()) {
        loop.push([corner[0] * 100 + wobble(...corner, 1, 11), corner[1] * 100 + wobble(...corner, 2, 11)]);
      }
      const at = (index: number): Point => loop.at(index % loop.length) as Point;
      const curves = loop.map((corner, index) => `Q${corner.join(" ")} ${middle(corner, at(index + 1))}`);
      path += `M${middle(at(-1), at(0))}${curves.join("")}z`;
    }
  }
  return path;
}

/** A winding path through a region's cells. Of four cells in a square it leaves one side out, so it draws no rings. */
export function trail(region: Region, { columns, rows }: Reach): string {
  const goesEast: Region = (x, y) => region(x, y) && region(x + 1, y) && !(region(x, y - 1) && region(x + 1, y - 1));
  const centre = (x: number, y: number): Point => [
    x * 100 + 50 + wobble(x, y, 3, 13),
    y * 100 + 62 + wobble(x, y, 4, 13),
  ];
  let path = "";
  for (const y of rows) {
    for (const x of columns) {
      if (!region(x, y)) continue;
      const here = centre(x, y);
      const links = [
        goesEast(x - 1, y) && centre(x - 1, y),
        goesEast(x, y) && centre(x + 1, y),
        region(x, y - 1) && centre(x, y - 1),
        region(x, y + 1) && centre(x, y + 1),
      ];
      const [first = here.join(" "), ...others] = links.flatMap((link) => (link ? middle(here, link) : []));
      for (const end of others.length > 0 ? others : [here.join(" ")]) path += `M${first}Q${here.join(" ")} ${end}`;
    }
  }
  return path;
}
