import { eastAsianWidth } from "get-east-asian-width";

// Bengali's spacing marks (Mc) are not here: terminals give each a cell.
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** Whether every terminal gives this code point one cell: Latin, punctuation, arrows and drawing characters. */
export const isSingleCell = (code: number): boolean =>
  (code < 0x300 && code !== 0xad) ||
  (code >= 0x2010 && code < 0x2028) ||
  (code >= 0x2190 && code < 0x2300) ||
  (code >= 0x2500 && code < 0x25fd) ||
  (code >= 0x2800 && code < 0x2900);

/** Cells taken by one code point. Counting code points, not graphemes, is what tmux and xterm do with Bengali. */
export function cellsOf(char: string): number {
  if (isSingleCell(char.charCodeAt(0))) return 1;
  if (ZERO_WIDTH.test(char)) return 0;
  return eastAsianWidth(char.codePointAt(0) as number);
}

export function widthOf(text: string): number {
  let width = 0;
  for (const char of text) width += cellsOf(char);
  return width;
}

let segmenter: Intl.Segmenter | undefined;

/** Splits text into graphemes: letters with their marks. */
export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** The longest start of `text` that fits, in whole letters. */
export function fittingPrefix(text: string, width: number): string {
  let head = "";
  let used = 0;
  for (const letter of graphemes(text)) {
    used += widthOf(letter);
    if (used > width) break;
    head += letter;
  }
  return head;
}

/** `text`, cut with an ellipsis if it is wider than `width`. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width < 1 ? "" : `${fittingPrefix(text, width - 1)}…`;
}
