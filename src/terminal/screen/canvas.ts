import { BLANK, FADED, pack, type Style } from "./theme.ts";
import { cellsOf } from "./width.ts";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `rect`, less a margin on each side. */
export function inset(rect: Rect, across: number, down: number): Rect {
  return { x: rect.x + across, y: rect.y + down, width: rect.width - 2 * across, height: rect.height - 2 * down };
}

/** A rectangle of at most this size, in the middle of `within`. */
export function centred(within: Rect, wanted: number, tall: number): Rect {
  const width = Math.min(wanted, within.width);
  const height = Math.min(tall, within.height);
  return { x: within.x + ((within.width - width) >> 1), y: within.y + ((within.height - height) >> 1), width, height };
}

const PLAIN: Style = {};
const isControl = (code: number): boolean => code < 0x20 || (code >= 0x7f && code < 0xa0);
const isVowelSign = (cell = ""): boolean => cell > "\u08ff" && /^\p{Mc}/u.test(cell);

/** One frame, as a grid of cells. Whatever falls outside it is dropped. */
export class Canvas implements Rect {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  /** A letter with its marks, or "" for the right half of a wide one. */
  readonly chars: string[];
  readonly styles: Int32Array;
  /** Where the terminal's own cursor shows, while the player is typing. */
  cursor: { x: number; y: number } | null = null;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.chars = new Array<string>(width * height).fill(" ");
    this.styles = new Int32Array(width * height).fill(BLANK);
  }

  /** Writes one line of text, and gives the column after it. */
  put(x: number, y: number, text: string, style: Style = PLAIN): number {
    let column = x;
    let last = -1;
    for (const char of text) {
      const cells = cellsOf(char);
      if (cells === 0) {
        if (last >= 0) this.chars[last] += char;
        continue;
      }
      const fits = y >= 0 && y < this.height && column >= 0 && column + cells <= this.width;
      last = fits ? y * this.width + column : -1;
      if (fits) this.#set(last, isControl(char.charCodeAt(0)) ? "\ufffd" : char, style);
      if (fits && cells === 2) this.#set(last + 1, "", style);
      column += cells;
    }
    // A vowel sign is erased with its letter, since terminals draw a lone one on a dotted ring.
    const rowEnd = (y + 1) * this.width;
    for (let next = last + 1; last >= 0 && next < rowEnd && isVowelSign(this.chars[next]); next++)
      this.chars[next] = " ";
    return column;
  }

  fill({ x, y, width, height }: Rect, char = " ", style: Style = PLAIN): void {
    const row = char.repeat(Math.max(0, width));
    for (let line = y; line < y + height; line++) this.put(x, line, row, style);
  }

  /** Greys out all that is drawn so far, as the background of a dialogue. */
  fade(): void {
    this.styles.fill(FADED);
    this.cursor = null;
  }

  #set(index: number, char: string, style: Style): void {
    // Overwriting half of a wide letter erases the other half.
    if (char !== "" && this.chars[index] === "") this.chars[index - 1] = " ";
    if (this.chars[index + 1] === "") this.chars[index + 1] = " ";
    this.chars[index] = char;
    this.styles[index] = pack(style, this.styles[index] ?? BLANK);
  }
}
