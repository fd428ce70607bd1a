import type { Palette } from "../../../play/service/settings.ts";
import { isEagleLetter, temperamentOf } from "../../../wings/parse-maze.ts";
import { BIRD, SEED } from "../../../wings/units.ts";
import { BIRD_COLOURS } from "./birds.ts";
import { type Land, plumageOf, terrainOf } from "./colours.ts";
import { type Kind, paintFlier } from "./fliers.ts";
import { type Area, eachTile, type Pen, paintGround, widened } from "./ground.ts";
import { paintFeathers, paintSeed } from "./things.ts";

export function paintPortrait(pen: Pen, kind: Kind, x: number, y: number, size: number, palette: Palette): void {
  const { body: colour, wing } =
    kind === "bird" ? BIRD_COLOURS.finch : { body: plumageOf(kind, palette), wing: undefined };
  paintFlier(pen, { kind, x, y, angle: 0, spread: 1, size, height: 0, colour, wing });
}

/** A maze at rest, from the letters of its file. It repaints `area` and nothing else. */
export function paintStill(pen: Pen, rows: readonly string[], area: Area, land: Land, palette: Palette): void {
  pen.save();
  pen.beginPath();
  pen.rect(area.left - 0.5, area.top - 0.5, area.right - area.left, area.bottom - area.top);
  pen.clip();
  paintGround(pen, rows, area, terrainOf(land, palette));
  eachTile(rows, area, (letter, x, y) => letter === SEED && paintSeed(pen, x, y));
  paintFeathers(pen, rows, widened(area, 1), 0);
  let eagles = 0;
  // An eagle's temperament depends on how many come before it.
  eachTile(rows, { left: 0, top: 0, right: Infinity, bottom: area.bottom + 1 }, (letter, x, y) => {
    if (letter === BIRD) paintPortrait(pen, "bird", x, y, 0.8, palette);
    else if (isEagleLetter(letter)) paintPortrait(pen, temperamentOf(letter, eagles++), x, y, 0.7, palette);
  });
  pen.restore();
}
