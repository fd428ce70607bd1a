import type { Canvas, Rect } from "../screen/canvas.ts";
import type { Style } from "../screen/theme.ts";
import { clip, fittingPrefix, graphemes, widthOf } from "../screen/width.ts";

export type Span = readonly [text: string, style?: Style];
/** One row of text, in several styles. */
export type Line = readonly Span[];
export type Align = "left" | "centre" | "right";

export const lineWidth = (line: Line): number => line.reduce((sum, [text]) => sum + widthOf(text), 0);

export const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map(widthOf));

export const padded = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - widthOf(text)));

/** A count stays with its name, as in "Spark ×1" and "▾Burn 9". */
const WORDS = / +|[▴▾][^ ]+ \p{Nd}[^ ]*|[^ ]+(?: ×\p{Nd}[^ ]*)?/gu;

/** Breaks text into rows, at spaces where it can. */
export function wrap(content: string | Line, width: number, style: Style = {}): Line[] {
  const spans: Line = typeof content === "string" ? [[content, style]] : content;
  const lines: Line[] = [];
  let line: Span[] = [];
  let used = 0;
  const breakLine = (): void => {
    if (line.at(-1)?.[0].startsWith(" ")) line.pop();
    lines.push(line);
    line = [];
    used = 0;
  };
  for (const [text, spanStyle = style] of spans) {
    for (let word of text.match(WORDS) ?? []) {
      if (used > 0 && used + widthOf(word) > width) breakLine();
      if (used === 0 && lines.length > 0 && word.startsWith(" ")) continue;
      while (widthOf(word) > width && word !== "") {
        const head = fittingPrefix(word, width) || (graphemes(word)[0] ?? word);
        lines.push([[head, spanStyle]]);
        word = word.slice(head.length);
      }
      line.push([word, spanStyle]);
      used += widthOf(word);
    }
  }
  if (used > 0) breakLine();
  return lines;
}

/** Draws one row, cut with an ellipsis if it is too long, and gives the column after it. */
export function drawLine(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  line: Line,
  align: Align = "left",
): number {
  const spare = width - lineWidth(line);
  let column = x + (align === "left" || spare < 0 ? 0 : align === "right" ? spare : spare >> 1);
  for (const [text, style] of line) {
    const room = x + width - column;
    if (spare < 0 && widthOf(text) >= room) return canvas.put(column, y, clip(`${text}……`, room), style);
    column = canvas.put(column, y, text, style);
  }
  return column;
}

/** Draws as many rows as fit, and gives the row after them. */
export function drawLines(canvas: Canvas, rect: Rect, lines: readonly Line[], align: Align = "left"): number {
  const shown = lines.slice(0, Math.max(0, rect.height));
  for (const [row, line] of shown.entries()) {
    const cut = row === shown.length - 1 && shown.length < lines.length;
    drawLine(canvas, rect.x, rect.y + row, rect.width, cut ? [...line, ["…", { fg: "muted" }]] : line, align);
  }
  return rect.y + shown.length;
}

/** Paragraphs with a blank row between them. Empty ones are left out. */
export function spaced(...paragraphs: (readonly Line[])[]): Line[] {
  return paragraphs.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
}
