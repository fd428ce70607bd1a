import type { Mark } from "../../kernel/annotation.ts";
import { columnOf, DIRECTIONS, neighbour, rowOf, type Size } from "../../kernel/grid.ts";
import { isVisited, type KnownMap, kindAt, LETTERS } from "../../rpg/cells.ts";
import type { Glyph } from "../art/enemy-glyphs.ts";
import { markSprite } from "../art/marks.ts";
import { type LandLook, TOKENS, type Token } from "../art/tiles.ts";
import { type Canvas, centred, type Rect } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";

/** Largest first. Each is about square on screen. */
const TILES: Size[] = [
  { width: 8, height: 4 },
  { width: 6, height: 3 },
  { width: 4, height: 2 },
];
const SMALLEST_TILE: Size = { width: 2, height: 1 };

/** The largest tile with which the whole map fits. A map that needs the smallest may scroll. */
export function tileFor(map: Size, room: Size): Size {
  const fits = (tile: Size): boolean => map.width * tile.width <= room.width && map.height * tile.height <= room.height;
  return TILES.find(fits) ?? SMALLEST_TILE;
}

export interface MapLook {
  land: LandLook;
  ascii: boolean;
  /** The cell being looked at, which the view then follows in place of the hero. */
  cursor?: number;
  /** By cell, what stands for an enemy in place of the letter of its rank. */
  glyphs?: ReadonlyMap<number, Glyph>;
  /** By cell, up to three characters that go under a token. */
  captions?: ReadonlyMap<number, string>;
  /** Cells that a bot has marked. */
  marks?: readonly Mark[];
}

const tokenBox = (tile: Rect): Rect => centred({ ...tile, y: tile.y + (tile.height % 2) }, 3, 2);

function drawToken(canvas: Canvas, tile: Rect, token: Token, ascii: boolean, glyph?: Glyph): void {
  const { colour, shape } = TOKENS[token];
  const fg = glyph?.colour ?? colour;
  const letter = glyph?.letter ?? (token === "hero" ? "P" : LETTERS[token]);
  // A glyph does not tell the rank, so an elite or a boss has its own letter beside it where there is no shape.
  const rank = glyph && token !== "hero" && token !== "enemy" ? LETTERS[token] : "";
  if (tile.height === 1) {
    canvas.put(tile.x, tile.y, letter + rank, { fg, bold: true, inverse: token === "hero" });
    return;
  }
  const { x, y } = tokenBox(tile);
  const rows = ascii ? (token === "hero" ? [" @ ", "/|\\"] : [`[@${rank || "]"}`]) : shape;
  for (const [row, drawn] of rows.entries()) {
    canvas.put(x, y + row, drawn, { fg });
    if (drawn.includes("@")) canvas.put(x + 1, y + row, letter, { fg, bold: true, inverse: token === "hero" });
  }
}

function drawWall(canvas: Canvas, tile: Rect, { land, ascii }: MapLook): void {
  const style = { fg: land.wallColour, bg: land.ground };
  for (let y = tile.y; y < tile.y + tile.height; y++) {
    const pattern = ascii ? "#" : (land.wall[y % 2] ?? "#");
    for (let x = tile.x; x < tile.x + tile.width; x++) canvas.put(x, y, pattern[x % pattern.length] ?? "#", style);
  }
}

/** Fog that the hero could step into next stands out a little, and the rest sinks back. */
function fogColour(map: KnownMap, cell: number): Colour {
  const isNear = DIRECTIONS.some((direction) => {
    const beside = neighbour(map, cell, direction);
    return beside >= 0 && (beside === map.at || kindAt(map.cells, beside) === "empty" || isVisited(map.cells, beside));
  });
  return isNear ? "slate" : "fog";
}

function drawCell(canvas: Canvas, tile: Rect, map: KnownMap, cell: number, look: MapLook): void {
  const kind = kindAt(map.cells, cell);
  const middle = centred(tile, 1, 1);
  if (kind === "wall") drawWall(canvas, tile, look);
  else if (kind === "unknown") canvas.put(middle.x, middle.y, LETTERS.unknown, { fg: fogColour(map, cell) });
  else canvas.fill(tile, " ", { bg: isVisited(map.cells, cell) ? "raised" : "panel" });

  if (cell === map.at) drawToken(canvas, tile, "hero", look.ascii);
  else if (isVisited(map.cells, cell) && kind !== "shop") canvas.put(middle.x, middle.y, "·", { fg: "muted" });
  else if (kind === "empty") canvas.put(middle.x, middle.y, "◦", { fg: look.land.colour });
  else if (kind !== "wall" && kind !== "unknown") drawToken(canvas, tile, kind, look.ascii, look.glyphs?.get(cell));
}

function drawCursor(canvas: Canvas, tile: Rect): void {
  const style = { fg: "gold", bold: true, inverse: true } as const;
  const { x } = centred(tile, 3, 1);
  if (tile.height === 1) canvas.put(tile.x + 1, tile.y, "<", style);
  else {
    canvas.fill({ ...tile, x, width: 1 }, "[", style);
    canvas.fill({ ...tile, x: x + 2, width: 1 }, "]", style);
  }
}

/** Draws as much of the map as fits in `room`, with arrows just outside it where there is more. */
export function drawMap(canvas: Canvas, room: Rect, map: KnownMap, look: MapLook): void {
  const { width, height } = tileFor(map, room);
  const columns = Math.min(map.width, Math.floor(room.width / width));
  const rows = Math.min(map.height, Math.floor(room.height / height));
  const focus = look.cursor ?? map.at;
  const left = Math.max(0, Math.min(map.width - columns, columnOf(map, focus) - (columns >> 1)));
  const top = Math.max(0, Math.min(map.height - rows, rowOf(map, focus) - (rows >> 1)));
  const origin = centred(room, columns * width, rows * height);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = (top + row) * map.width + left + column;
      const tile = { x: origin.x + column * width, y: origin.y + row * height, width, height };
      drawCell(canvas, tile, map, cell, look);
      const mark = look.marks?.findLast((each) => each.cell === cell);
      if (mark) canvas.put(tile.x + (height === 1 ? 1 : 0), tile.y, ...markSprite(mark));
      if (cell === look.cursor) drawCursor(canvas, tile);
      // Over the cursor, whose brackets would make level 22 read as 2.
      const caption = height > 1 && look.captions?.get(cell);
      if (caption) {
        const { x, y } = tokenBox(tile);
        canvas.put(x, y + 1, caption, { fg: "white", bold: true });
      }
    }
  }
  const middle = { x: room.x + (room.width >> 1), y: room.y + (room.height >> 1) };
  const arrow = { fg: "gold" } as const;
  if (left > 0) canvas.put(room.x - 1, middle.y, "◂", arrow);
  if (left + columns < map.width) canvas.put(room.x + room.width, middle.y, "▸", arrow);
  if (top > 0) canvas.put(middle.x, room.y - 1, "▴", arrow);
  if (top + rows < map.height) canvas.put(middle.x, room.y + room.height, "▾", arrow);
}
