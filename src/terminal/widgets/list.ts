import type { Canvas, Rect } from "../screen/canvas.ts";
import type { Style } from "../screen/theme.ts";
import { widthOf } from "../screen/width.ts";
import type { Ui } from "../ui.ts";
import { drawScrollbar } from "./frame.ts";
import { KEY_STYLE, padStep, stepFor } from "./hints.ts";
import { drawLine, type Line } from "./lines.ts";

export interface Item<Value> {
  label: string;
  /** The heading of the details pane, when it differs from the label. */
  heading?: string;
  value: Value;
  /** At the right of the row. */
  note?: string;
  /** Shown while the item is under the cursor. */
  about?: string | ((width: number) => Line[]);
  /** Shown on a page under `about`, when there is room for all of it. */
  picture?: Line[];
  /** A lower-case letter that picks it, in either case. */
  letter?: string;
  /** The cursor can rest on it, but it cannot be picked. */
  disabled?: boolean;
}

/** The digit that a key stands for, on a Bengali or an AZERTY keyboard too. */
function digitOf(key: string): number {
  const place = ["123456789", "১২৩৪৫৬৭৮৯", "&é\"'(-è_ç"].map((row) => [...row].indexOf(key));
  return Math.max(...place) + 1;
}

/** Numbered items with a cursor, scrolled to keep it in sight. */
export class List<Value> {
  items: readonly Item<Value>[];
  index: number;
  #first = 0;
  #page = 1;
  readonly #numbered: boolean;

  constructor(items: readonly Item<Value>[], index = 0, numbered = true) {
    this.#numbered = numbered;
    this.items = items;
    this.index = Math.max(0, Math.min(index, items.length - 1));
  }

  get current(): Item<Value> | undefined {
    return this.items[this.index];
  }

  /** Moves the cursor. Says when the key picks the item under it, asks to go back, or means nothing here. */
  press(ui: Ui, key: string): "pick" | "back" | "moved" | "wrong" {
    const count = this.items.length;
    const step = stepFor(ui, key) ?? (this.#numbered ? null : padStep(key));
    const lettered = this.items.findIndex(({ letter }) => letter === key.toLowerCase()) + 1;
    const place = step ? 0 : lettered || (this.#numbered ? digitOf(key) : 0);
    if (step === "back") return "back";
    if (place > count || count === 0) return "wrong";
    if (place > 0) this.index = place - 1;
    if (place > 0 || step === "pick") return this.current?.disabled ? "moved" : "pick";
    const jump = { Home: -count, End: count, PageUp: -this.#page, PageDown: this.#page }[key];
    if (jump) this.index = Math.max(0, Math.min(count - 1, this.index + jump));
    else if (step === "up" || step === "down") this.index = (this.index + (step === "up" ? count - 1 : 1)) % count;
    else return "wrong";
    return "moved";
  }

  draw(ui: Ui, canvas: Canvas, rect: Rect): void {
    this.#page = rect.height;
    const lowest = Math.max(0, this.index - rect.height + 1);
    this.#first = Math.max(lowest, Math.min(this.#first, this.index, this.items.length - rect.height));
    for (const [row, item] of this.items.slice(this.#first, this.#first + rect.height).entries()) {
      const index = this.#first + row;
      const chosen = index === this.index;
      const y = rect.y + row;
      const style: Style = { fg: item.disabled ? "faint" : chosen ? "white" : "text", bold: chosen };
      if (chosen) canvas.fill({ ...rect, y, height: 1 }, " ", { bg: "raised" });
      const note = item.note ? ` ${item.note} ` : "";
      const noteWidth = Math.min(widthOf(note), Math.max(rect.width >> 1, rect.width - 4 - widthOf(item.label)));
      drawLine(canvas, rect.x, y, rect.width - noteWidth, [
        [chosen ? "▸" : " ", KEY_STYLE],
        [
          !this.#numbered ? "" : index < 9 ? `${ui.text.number(index + 1)} ` : "  ",
          item.disabled ? style : { fg: "gold" },
        ],
        [item.label, style],
      ]);
      drawLine(canvas, rect.x + rect.width - noteWidth, y, noteWidth, [[note, { fg: chosen ? "text" : "muted" }]]);
    }
    drawScrollbar(canvas, rect, this.#first, this.items.length);
  }
}
