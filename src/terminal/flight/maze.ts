import type { Mark } from "../../kernel/annotation.ts";
import { columnOf, DIRECTIONS, rowOf } from "../../kernel/grid.ts";
import { scatteredSeeds } from "../../play/presenters/flying/scatter.ts";
import type { Settings } from "../../play/service/settings.ts";
import { graphOf } from "../../wings/maze-graph.ts";
import { AIR, POWER_UP, SEED, TILE, WALL } from "../../wings/units.ts";
import type { FlierView, WingsView } from "../../wings/view.ts";
import { markSprite } from "../art/marks.ts";
import type { Canvas, Rect } from "../screen/canvas.ts";
import type { Colour, Style } from "../screen/theme.ts";
import type { Span } from "../widgets/lines.ts";
import { birdSprite, eagleSprite, featherSprite, GHOST_SPRITE } from "./sprites.ts";
import { wallRows } from "./walls.ts";

const ARROWS = "↑→↓←";
const WALL_COLOURS: Colour[] = ["moss", "teal", "slate", "brown"];
const SEED_STYLE: Style = { fg: "text" };
const WIND_STYLE: Style = { fg: "teal" };
const DIVE_STYLE: Style = { fg: "red", bg: "deepRed", bold: true };

/** The columns that a maze takes, with one to spare on each side for a wing in a tunnel. */
export const mazeColumns = ({ maze }: WingsView): number => 2 * maze.width + 1;

/** Keeps the bird in the middle of a window that is smaller than the maze. */
const scrollTo = (place: number, size: number, window: number): number =>
  Math.max(0, Math.min(size - window, place - (window >> 1)));

/** Draws as much of the maze as fits `rect`. `scatter` is how far the seeds of a loss have got, from 0 to 1. */
export function drawMaze(
  canvas: Canvas,
  rect: Rect,
  view: WingsView,
  settings: Settings,
  scatter = 1,
  marks: readonly Mark[] = [],
  ghost?: FlierView,
): void {
  const { maze, bird } = view;
  const left = scrollTo(2 * bird.column + 1, mazeColumns(view), rect.width) & ~1;
  const top = scrollTo(bird.row, maze.height, rect.height);

  /** Centres a sprite on a place given in tiles. Across, a terminal can show half tiles. */
  function place(across: number, down: number, [shape, style]: Span): void {
    const x = Math.round(2 * across) + 1 - (shape.length >> 1) - left;
    const y = Math.round(down) - top;
    if (y < 0 || y >= rect.height) return;
    const shown = shape.slice(Math.max(0, -x), Math.max(0, rect.width - x));
    canvas.put(rect.x + Math.max(0, x), rect.y + y, shown, style);
  }
  // Down, the row is the flier's own cell, so that it is never drawn inside a wall.
  const placeFlier = ({ x, column, row, heading }: FlierView, sprite: Span): void =>
    place(heading === "east" || heading === "west" ? x / TILE : column, row, sprite);

  const walls = wallRows(maze);
  const { wind } = graphOf(maze);
  const wallStyle: Style = { fg: WALL_COLOURS[(maze.width + maze.height + (view.cleared ?? 0)) % WALL_COLOURS.length] };
  const seed: Span = [settings.ascii ? "." : "·", SEED_STYLE];
  const feather = featherSprite(settings);
  const lastColumn = Math.min(maze.width, (left + rect.width) >> 1);
  for (let row = top; row < Math.min(maze.height, top + rect.height); row++) {
    const wall = walls[row]?.slice(left, left + rect.width - 1) ?? "";
    canvas.put(rect.x + 1, rect.y + row - top, settings.ascii ? wall.replace(/[^ ]/g, "#") : wall, wallStyle);
    const tiles = view.rows[row] ?? "";
    for (let column = left >> 1; column < lastColumn; column++) {
      const tile = tiles[column];
      const arrow = ARROWS[wind[row * maze.width + column] as number];
      if (tile === SEED || tile === POWER_UP) place(column, row, tile === SEED ? seed : feather);
      if (arrow && (tile === SEED || tile === AIR) && (column + row) % 2 === 0)
        place(column + 0.5, row, [arrow, WIND_STYLE]);
    }
  }

  for (const mark of marks) {
    if (mark.cell < maze.width * maze.height)
      place(columnOf(maze, mark.cell), rowOf(maze, mark.cell), markSprite(mark));
  }
  if (ghost) placeFlier(ghost, GHOST_SPRITE);
  for (const eagle of view.eagles) {
    const arrow: Span = [ARROWS[DIRECTIONS.indexOf(eagle.heading)] ?? "", DIVE_STYLE];
    for (const cell of eagle.line) place(columnOf(maze, cell), rowOf(maze, cell), arrow);
  }
  for (const { x, y, height } of scatteredSeeds(view, scatter)) {
    const [column, row] = [Math.round(x), Math.round(y)];
    if (scatter < 1) place(x, y - height, ["*", { fg: "gold", bold: true }]);
    else if ((view.rows[row]?.[column] ?? WALL) !== WALL) place(column, row, [",", { fg: "gold" }]);
  }
  for (const eagle of view.eagles) placeFlier(eagle, eagleSprite(view, eagle, settings));
  placeFlier(bird, birdSprite(view, settings));
}
