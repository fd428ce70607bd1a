import { type Canvas, inset, type Rect } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";
import { clip, widthOf } from "../screen/width.ts";

export interface FrameLook {
  title?: string;
  /** At the right of the top edge, or of the bottom one when the title leaves no room. */
  note?: string;
  /** The row to use as that bottom edge, when another frame covers the real one. */
  footRow?: number;
  border?: Colour;
  titleColour?: Colour;
}

/** Draws an empty box, and returns the area inside it, less one column of padding on each side. */
export function drawFrame(canvas: Canvas, rect: Rect, look: FrameLook = {}): Rect {
  const { x, y, width, height } = rect;
  const edge = { fg: look.border ?? "line", bg: "night" } as const;
  const across = Math.max(0, width - 2);
  canvas.put(x, y, `╭${"─".repeat(across)}╮`, edge);
  for (let row = y + 1; row < y + height - 1; row++) canvas.put(x, row, `│${" ".repeat(across)}│`, edge);
  canvas.put(x, y + height - 1, `╰${"─".repeat(across)}╯`, edge);
  const title = look.title ? ` ${clip(look.title, width - 6)} ` : "";
  canvas.put(x + 2, y, title, { fg: look.titleColour ?? "gold", bold: true });
  const note = look.note ? ` ${look.note} ` : "";
  const noteRow = widthOf(title + note) <= width - 5 ? y : (look.footRow ?? y + height - 1);
  if (widthOf(note) <= width - 4) canvas.put(x + width - 2 - widthOf(note), noteRow, note, { fg: "muted" });
  return inset(rect, 2, 1);
}

/** A thumb beside `rect` that shows which of `total` rows are in sight. Nothing when they all are. */
export function drawScrollbar(canvas: Canvas, rect: Rect, first: number, total: number): void {
  if (total <= rect.height) return;
  const length = Math.max(1, Math.floor((rect.height * rect.height) / total));
  const top = Math.round((first / (total - rect.height)) * (rect.height - length));
  canvas.fill({ x: rect.x + rect.width + 1, y: rect.y + top, width: 1, height: length }, "█", { fg: "muted" });
}

/** A rule across the frame `rect`. */
export function drawDivider(canvas: Canvas, rect: Rect, y: number): void {
  canvas.put(rect.x, y, `├${"─".repeat(rect.width - 2)}┤`, { fg: "line" });
}
