import type { Canvas } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";

const NAME = [
  "██▄ ▄██ ▄█▀█▄ ██▀█▄ ▄█▀▀█ ██▀▀▀ ██   ",
  "██▀█▀██ ██▄██ ██▄█▀ ██    ██▄▄  ██   ",
  "██   ██ ██ ██ ██▀█▄ ██  ▄ ██    ██   ",
  "▀▀   ▀▀ ▀▀ ▀▀ ▀▀ ▀▀  ▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀",
];
const ASCII_NAME = [
  " __  __    _    ___   ___  ___  _    ",
  "|  \\/  |  /_\\  | _ \\ / __|| __|| |   ",
  "| |\\/| | / _ \\ |   /| (__ | _| | |__ ",
  "|_|  |_|/_/ \\_\\|_|_\\ \\___||___||____|",
];
const NAME_COLOURS: Colour[] = ["gold", "gold", "orange", "orange"];

/** The left wing, from its tip to its root. */
const WING = [
  "▀█▄▄                ",
  " ▄▀▀████▄▄▄▄        ",
  " ▀██▄▄▄▀▀██████▄▄   ",
  "   ▄▄▀▀▀██████████▄ ",
  "    ▀▀███▀▀████████ ",
  "       ▄▄██▀▀▄█████ ",
  "          ▄██▀▄█▀█▀ ",
];
const ASCII_WING = [
  "\\`-._               ",
  " \\_  `--..__        ",
  " \\ `--..__  `--.    ",
  "  `-.___  `-    \\   ",
  "    \\__ `--  _   \\  ",
  "       `--._/ /  /  ",
  "           /_/_/`   ",
];
const WING_COLOURS: Colour[] = ["white", "white", "cyan", "cyan", "blue", "blue", "violet"];
const MIRRORED: Record<string, string> = { "/": "\\", "\\": "/", "`": "'" };

export const WINGS_HEIGHT = WING.length;

/** A pair of wings, `gap` columns apart. `spread`, from 0 to 1, is how much of them has unfolded. */
export function drawWings(canvas: Canvas, y: number, gap: number, ascii: boolean, spread = 1): void {
  const root = (canvas.width - gap) >> 1;
  for (const [row, feathers] of (ascii ? ASCII_WING : WING).entries()) {
    const style = { fg: WING_COLOURS[row] };
    const outwards = [...feathers].reverse().slice(0, Math.ceil(feathers.length * spread));
    for (const [reach, char] of outwards.entries()) {
      if (char === " ") continue;
      canvas.put(root - 1 - reach, y + row, char, style);
      canvas.put(root + gap + reach, y + row, MIRRORED[char] ?? char, style);
    }
  }
}

/** Marcel's name between his wings. */
export function drawLogo(canvas: Canvas, y: number, ascii: boolean): void {
  const rows = ascii ? ASCII_NAME : NAME;
  const width = rows[0]?.length ?? 0;
  drawWings(canvas, y, width, ascii);
  for (const [row, letters] of rows.entries()) {
    canvas.put((canvas.width - width) >> 1, y + 3 + row, letters, { fg: NAME_COLOURS[row] });
  }
}

/** A scattering that is the same every time, from 0 to 1023. */
function speckle(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b), 0xc2b2ae35);
  return Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 22;
}

export function drawStars(canvas: Canvas): void {
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const luck = speckle(x, y);
      if (luck < 20) canvas.put(x, y, luck < 3 ? "+" : "·", { fg: luck < 7 ? "slate" : "faint" });
    }
  }
}
