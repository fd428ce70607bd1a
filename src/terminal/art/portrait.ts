import type { Canvas } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";
import type { Line } from "../widgets/lines.ts";
import portraits from "./portraits.json" with { type: "json" };

export const PORTRAIT = { width: 18, height: 9 };

const PICTURES: Readonly<Record<string, readonly string[] | undefined>> = portraits;

/** `key` is such as "enemy.bog-toad". An entry with no picture of its own gets that of its kind. */
export function portraitLines(key: string, fg: Colour): Line[] {
  const rows = PICTURES[key] ?? PICTURES[key.split(".")[0] ?? ""] ?? [];
  return rows.map((row) => [[row, { fg }]]);
}

export function drawPortrait(canvas: Canvas, x: number, y: number, key: string, fg: Colour): void {
  for (const [row, [span]] of portraitLines(key, fg).entries()) if (span) canvas.put(x, y + row, ...span);
}

/** A picture with text to its right. `lines` is given the width that is left. */
export function besidePortrait(key: string, fg: Colour, width: number, lines: (width: number) => Line[]): Line[] {
  const picture = portraitLines(key, fg);
  const text = lines(width - PORTRAIT.width - 2);
  const drop = Math.max(0, (picture.length - text.length) >> 1);
  return Array.from({ length: Math.max(picture.length, text.length) }, (_, row) => [
    ...(picture[row] ?? [[" ".repeat(PORTRAIT.width)]]),
    ["  "],
    ...(text[row - drop] ?? []),
  ]);
}
