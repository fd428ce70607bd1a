import { STEP_X, STEP_Y } from "../../../kernel/grid.ts";
import type { Wind } from "../../../wings/content.ts";
import { POWER_UP, WALL } from "../../../wings/units.ts";
import { CREAM, GOLD, INK } from "./colours.ts";
import { ANGLES } from "./fliers.ts";
import { type Area, dot, eachTile, type Pen } from "./ground.ts";

const FEATHER =
  "M40-54C42-34 36-18 28-6L12-4 22 3C14 14 2 24-16 28L-36 56-42 52-22 24C-24 10-20-2-14-12L-8 0-7-22C4-38 20-50 40-54z";
const VEINS = "M-26 36Q0 0 28-40";
let feather: [Path2D, Path2D] | undefined;

export function traceSeed(pen: Pen, x: number, y: number, tilt: number): void {
  pen.moveTo(x + 0.11 * Math.cos(tilt), y + 0.11 * Math.sin(tilt));
  pen.ellipse(x, y, 0.11, 0.17, tilt, 0, 2 * Math.PI);
}

/** `sway` goes from -1 to 1. */
function paintFeather(pen: Pen, x: number, y: number, sway: number): void {
  feather ??= [new Path2D(FEATHER), new Path2D(VEINS)];
  pen.save();
  pen.translate(x, y);
  pen.beginPath();
  dot(pen, 0, 0, 0.56 + 0.05 * sway);
  pen.fillStyle = "rgb(255 215 94 / 25%)";
  pen.fill();
  pen.rotate(0.2 * sway);
  pen.scale(0.01, 0.01);
  pen.lineWidth = 10;
  pen.lineJoin = "round";
  pen.strokeStyle = INK;
  pen.stroke(feather[0]);
  pen.fillStyle = GOLD;
  pen.fill(feather[0]);
  pen.lineWidth = 4;
  pen.strokeStyle = "#a8650e";
  pen.stroke(feather[1]);
  pen.restore();
}

export function paintFeathers(pen: Pen, rows: readonly string[], area: Area, sway: number): void {
  eachTile(rows, area, (letter, x, y) => letter === POWER_UP && paintFeather(pen, x, y, sway));
}

export function paintSeed(pen: Pen, x: number, y: number): void {
  pen.beginPath();
  traceSeed(pen, x, y, (x + y) % 2 ? 0.6 : -0.6);
  pen.fillStyle = "#ffe9b0";
  pen.fill();
}

/** A chevron that points the way of `angle`. */
export function traceChevron(pen: Pen, x: number, y: number, angle: number, size: number): void {
  const [ahead, down] = [Math.sin(angle) * size, -Math.cos(angle) * size];
  pen.moveTo(x - ahead / 2 - down, y - down / 2 + ahead);
  pen.lineTo(x + ahead / 2, y + down / 2);
  pen.lineTo(x - ahead / 2 + down, y - down / 2 - ahead);
}

/** Chevrons that drift with the wind. `drift` goes from 0 to 1 and round again. */
export function paintWinds(pen: Pen, rows: readonly string[], winds: readonly Wind[], area: Area, drift: number): void {
  pen.strokeStyle = "rgb(190 240 255 / 50%)";
  pen.lineWidth = 0.08;
  pen.lineCap = "round";
  for (const { direction, column, row, width, height } of winds) {
    const blown = {
      left: Math.max(area.left, column),
      top: Math.max(area.top, row),
      right: Math.min(area.right, column + width),
      bottom: Math.min(area.bottom, row + height),
    };
    eachTile(rows, blown, (letter, x, y) => {
      if (letter === WALL) return;
      pen.beginPath();
      const along = drift - 0.5;
      traceChevron(pen, x + STEP_X[direction] * along, y + STEP_Y[direction] * along, ANGLES[direction], 0.26);
      pen.stroke();
    });
  }
}

export function paintNest(pen: Pen, x: number, y: number): void {
  pen.beginPath();
  dot(pen, x, y, 0.36);
  pen.fillStyle = "#3a2420";
  pen.fill();
  pen.lineWidth = 0.17;
  pen.strokeStyle = "#8a5a34";
  pen.stroke();
  pen.lineWidth = 0.05;
  pen.strokeStyle = "#d3a35f";
  pen.setLineDash([0.2, 0.13]);
  pen.stroke();
  pen.setLineDash([]);
}

export function paintLabel(pen: Pen, label: string, x: number, y: number): void {
  pen.save();
  pen.translate(x, y);
  // Browsers will not set type as small as a tile unit.
  pen.scale(1 / 32, 1 / 32);
  pen.font = '700 32px Alegreya, "Noto Sans Bengali", serif';
  pen.textAlign = "center";
  pen.lineWidth = 7;
  pen.strokeStyle = INK;
  pen.strokeText(label, 0, 0);
  pen.fillStyle = CREAM;
  pen.fillText(label, 0, 0);
  pen.restore();
}
