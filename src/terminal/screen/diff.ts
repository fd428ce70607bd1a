import { toAscii } from "./ascii.ts";
import type { Canvas } from "./canvas.ts";
import { BLANK, restyle, sameWhenBlank, type Theme } from "./theme.ts";
import { isSingleCell } from "./width.ts";

const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

/** Terminals disagree on how wide these are, and shape them together with their neighbours. */
const isShaped = (char: string): boolean => char.length !== 1 || !isSingleCell(char.charCodeAt(0));

function rowDiffers(shown: Canvas, next: Canvas, start: number): boolean {
  for (let index = start; index < start + next.width; index++) {
    if (shown.chars[index] !== next.chars[index] || shown.styles[index] !== next.styles[index]) return true;
  }
  return false;
}

const hasShaped = (canvas: Canvas, start: number): boolean =>
  canvas.chars.slice(start, start + canvas.width).some(isShaped);

/** Shaped words go out together with the single spaces and the punctuation among them, or they would overlap or leave gaps. */
function phraseEnd({ chars, styles }: Canvas, first: number, limit: number): number {
  let end = first + 1;
  for (let index = end; index < limit && styles[index] === styles[first]; index++) {
    const char = chars[index] ?? " ";
    if (isShaped(char) || /[!%(),./:?…“”-]/.test(char)) end = index + 1;
    else if (char !== " " || index > end) break;
  }
  return end;
}

/**
 * The output that turns the frame on show into the next one: all of it when `shown` is null.
 *
 * A row with shaped text, such as Bengali, is written whole. Each run of it goes onto blanked cells, and the cursor is
 * placed absolutely after it, so a terminal that draws it wider or narrower shifts nothing else.
 */
export function diff(shown: Canvas | null, next: Canvas, theme: Theme): string {
  const { width, height, chars, styles } = next;
  let out = "";
  let pen = -1;
  for (let y = 0; y < height; y++) {
    const start = y * width;
    if (shown && !rowDiffers(shown, next, start)) continue;
    const whole = !shown || hasShaped(shown, start) || hasShaped(next, start);
    let cursor = -1;
    for (let x = 0; x < width; x++) {
      const index = start + x;
      const char = chars[index] ?? " ";
      const style = styles[index] ?? BLANK;
      if (!whole && shown.chars[index] === char && shown.styles[index] === style) continue;
      if (cursor !== x) out += cursor < 0 ? moveTo(x, y) : `\x1b[${x + 1}G`;
      if (style !== pen && !(char === " " && pen >= 0 && sameWhenBlank(pen, style))) {
        out += restyle(theme, pen, style);
        pen = style;
      }
      if (!whole || !isShaped(char)) {
        out += theme.ascii ? toAscii(char) : char;
        cursor = x + 1;
        continue;
      }
      const end = phraseEnd(next, index, start + width) - start;
      const run = chars.slice(index, start + end);
      out += `${" ".repeat(run.length)}\x1b[${x + 1}G${(theme.ascii ? run.map(toAscii) : run).join("")}`;
      x = end - 1;
      cursor = -1;
    }
  }
  if (next.cursor) return `${out}${moveTo(next.cursor.x, next.cursor.y)}\x1b[?25h`;
  return !shown || shown.cursor ? `\x1b[?25l${out}` : out;
}
