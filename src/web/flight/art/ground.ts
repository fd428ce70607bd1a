import { WALL } from "../../../wings/units.ts";
import { scatter } from "../../art/lands.ts";
import { INK, type Terrain } from "./colours.ts";

/** Everything here draws in tiles: the middle of column 3, row 2 is at (3, 2). */
export type Pen = CanvasRenderingContext2D;

/** A block of tiles. `right` and `bottom` are just outside it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Walls are thinner than a tile, which leaves room for wings. */
const THICKNESS = 0.56;
const HEIGHT = 0.13;

export function dot(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function eachTile(
  rows: readonly string[],
  area: Area,
  visit: (letter: string, x: number, y: number) => void,
): void {
  for (let y = Math.max(0, area.top); y < Math.min(rows.length, area.bottom); y++) {
    const row = rows[y] as string;
    for (let x = Math.max(0, area.left); x < Math.min(row.length, area.right); x++) visit(row[x] as string, x, y);
  }
}

export const widened = ({ left, top, right, bottom }: Area, by: number): Area => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

function traceWalls(rows: readonly string[], area: Area): Path2D {
  const path = new Path2D();
  const isWall = (x: number, y: number): boolean => rows[y]?.[x] === WALL;
  eachTile(rows, area, (letter, x, y) => {
    if (letter !== WALL) return;
    if (isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1)) path.rect(x, y, 1, 1);
    // Even a lone pillar needs some length to get its round ends.
    path.moveTo(x, y);
    path.lineTo(x + (isWall(x + 1, y) ? 1 : 0.001), y);
    path.moveTo(x, y);
    if (isWall(x, y + 1)) path.lineTo(x, y + 1);
  });
  return path;
}

function paintLayer(pen: Pen, walls: Path2D, colour: string, thickness: number, drop: number): void {
  pen.save();
  pen.translate(0, drop);
  pen.strokeStyle = colour;
  pen.fillStyle = colour;
  pen.lineWidth = thickness;
  pen.stroke(walls);
  pen.fill(walls);
  pen.restore();
}

/** Dabs of paint along the tops of the walls. Each depends on its place alone, so that blocks meet without a seam. */
function paintGrain(pen: Pen, rows: readonly string[], area: Area, terrain: Terrain): void {
  const isLeafy = terrain.grain === "leaves";
  const layers = [
    { colour: terrain.wall, size: 0.2, spread: 0.36, share: isLeafy ? 1 : 0 },
    { colour: terrain.side, size: isLeafy ? 0.06 : 0.04, spread: 0.3, share: 0.5 },
    { colour: terrain.light, size: isLeafy ? 0.1 : 0.14, spread: isLeafy ? 0.3 : 0.14, share: 0.8 },
    { colour: terrain.bloom, size: 0.06, spread: 0.3, share: 0.1 },
  ];
  for (const [layer, { colour, size, spread, share }] of layers.entries()) {
    pen.beginPath();
    const dab = (x: number, y: number): void => {
      const luck = (purpose: number): number => scatter(2 * x + 2048 * y, 4 * layer + purpose);
      if (luck(0) >= share) return;
      const [across, down] = [x + spread * (luck(1) - 0.5), y - HEIGHT / 2 + spread * (luck(2) - 0.5)];
      const radius = size * (0.75 + luck(3) / 2);
      if (isLeafy) dot(pen, across, down, radius);
      else pen.roundRect(across - radius * 1.2, down - radius * 0.8, radius * 2.4, radius * 1.5, radius / 2);
    };
    eachTile(rows, area, (letter, x, y) => {
      if (letter !== WALL) return;
      dab(x, y);
      if (rows[y]?.[x + 1] === WALL) dab(x + 0.5, y);
      if (rows[y + 1]?.[x] === WALL) dab(x, y + 0.5);
    });
    pen.fillStyle = colour;
    pen.fill();
  }
}

/** The floor and the walls of one block of a maze. It paints a little past the block, so clip to it. */
export function paintGround(pen: Pen, rows: readonly string[], block: Area, terrain: Terrain): void {
  const area = widened(block, 2);
  pen.fillStyle = terrain.floor;
  pen.fillRect(area.left, area.top, area.right - area.left, area.bottom - area.top);
  pen.beginPath();
  eachTile(rows, area, (_, x, y) => {
    const luck = (purpose: number): number => scatter(x + 1024 * y, 20 + purpose);
    dot(pen, x + luck(0) - 0.5, y + luck(1) - 0.5, 0.05 + 0.2 * luck(2) ** 2);
  });
  pen.fillStyle = terrain.speck;
  pen.fill();

  const walls = traceWalls(rows, area);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  paintLayer(pen, walls, INK, THICKNESS + 0.12, HEIGHT / 2);
  paintLayer(pen, walls, INK, THICKNESS + 0.12, -HEIGHT / 2);
  paintLayer(pen, walls, terrain.side, THICKNESS, HEIGHT / 2);
  paintLayer(pen, walls, terrain.wall, THICKNESS, -HEIGHT / 2);
  if (terrain.grain !== "plain") paintGrain(pen, rows, area, terrain);
}
