import { type Canvas, centred, inset, type Rect } from "../screen/canvas.ts";
import type { Painter, Ui } from "../ui.ts";
import { drawFrame, drawScrollbar, type FrameLook } from "./frame.ts";
import { drawHints, type Hint, padStep, stepFor } from "./hints.ts";
import { drawLines, type Line, wrap } from "./lines.ts";

export const DIALOGUE_WIDTH = 58;

/** Runs a dialogue on top of what is on show, which comes back afterwards. `under` draws that, greyed out. */
export async function over<Result>(ui: Ui, dialogue: (under: Painter) => Promise<Result>): Promise<Result> {
  const before = ui.painter;
  try {
    return await dialogue((canvas) => {
      before(canvas);
      canvas.fade();
    });
  } finally {
    ui.painter = before;
  }
}

/** Draws a centred box for `width` by `rows` of content, or as much as fits, and returns its inner area. */
export function drawDialogue(
  canvas: Canvas,
  width: number,
  rows: number,
  look: FrameLook,
  hints: readonly Hint[],
): Rect {
  const area = { x: 0, y: 0, width: canvas.width, height: canvas.height - 1 };
  const padding = rows + 4 <= area.height ? 1 : 0;
  drawHints(canvas, hints);
  const box = centred(area, width + 4, rows + 2 + 2 * padding);
  return inset(drawFrame(canvas, box, { border: "gold", ...look }), 0, padding);
}

export interface Reading extends FrameLook {
  width?: number;
  /** Starts scrolled to the last row. */
  fromEnd?: boolean;
  lines(width: number): Line[];
}

/** Shows text until the player goes on. It scrolls when it is long. */
export function read(ui: Ui, reading: Reading): Promise<void> {
  const width = reading.width ?? DIALOGUE_WIDTH;
  const lines = reading.lines(width);
  let first = reading.fromEnd ? lines.length : 0;
  let page = lines.length;
  return over(ui, async (under) => {
    for (;;) {
      const key = await ui.ask(reading, (canvas) => {
        under(canvas);
        const scroll: Hint[] = lines.length > canvas.height - 3 ? [["↑↓", ui.text.say("terminal.hint.scroll")]] : [];
        const hints: Hint[] = [...scroll, ["Enter", ui.text.say("terminal.hint.continue")]];
        const room = drawDialogue(canvas, width, lines.length, reading, hints);
        page = room.height;
        first = Math.max(0, Math.min(first, lines.length - page));
        drawLines(canvas, room, lines.slice(first, first + page));
        drawScrollbar(canvas, room, first, lines.length);
      });
      const step = stepFor(ui, key) ?? padStep(key);
      if (step === "pick" || step === "back") return;
      first += step === "down" ? 1 : step === "up" ? -1 : key === "PageDown" ? page : key === "PageUp" ? -page : 0;
    }
  });
}

export function tell(ui: Ui, title: string, message: string): Promise<void> {
  return read(ui, { title, lines: (width) => wrap(message, width) });
}

/** Makes a request. If it is refused, says why and gives undefined: nothing has changed then. */
export async function attempt<Result>(ui: Ui, request: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await request();
  } catch (error) {
    const reason = ui.explain(error);
    await read(ui, { title: ui.text.say("terminal.refused"), border: "red", lines: (width) => wrap(reason, width) });
    return undefined;
  }
}
