import { type Canvas, centred } from "../screen/canvas.ts";
import type { Painter, Ui } from "../ui.ts";
import { DIALOGUE_WIDTH, drawDialogue, over } from "./dialogue.ts";
import { drawFrame, type FrameLook } from "./frame.ts";
import { drawHints, type Hint, KEY_STYLE, keyCap } from "./hints.ts";
import { drawLines, type Line, spaced, widest, wrap } from "./lines.ts";
import { type Item, List } from "./list.ts";

export interface Menu<Value> extends FrameLook {
  title: string;
  /** Above the items. */
  intro?: string | ((width: number) => Line[]);
  items: readonly Item<Value>[];
  /** The item that starts under the cursor. */
  start?: number;
  /** The width of the list. By default it fits the labels. */
  width?: number;
  /** For items that carry numbers of their own. */
  unnumbered?: boolean;
}

export function linesOf(content: Item<unknown>["about"], width: number): Line[] {
  return typeof content === "function" ? content(width) : wrap(content ?? "", width);
}

export function menuHints(ui: Ui, wrongKey: string | null = null): Hint[] {
  const { say } = ui.text;
  const wrong: Hint[] = wrongKey ? [["!", say("terminal.hint.wrongKey", { key: keyCap(ui, wrongKey) })]] : [];
  return [
    ...wrong,
    ["↑↓", say("terminal.hint.select")],
    ["Enter", say("terminal.hint.choose")],
    ["Esc", say("terminal.hint.back")],
  ];
}

/** Reads keys until an item is picked, or gives null for Esc. */
export async function pickFrom<Value>(
  ui: Ui,
  list: List<Value>,
  paint: (canvas: Canvas, hints: Hint[]) => void,
): Promise<Value | null> {
  let wrongKey: string | null = null;
  for (;;) {
    const hints = menuHints(ui, wrongKey);
    const key = await ui.ask(list, (canvas) => paint(canvas, hints));
    const result = list.press(ui, key);
    if (result === "back") return null;
    if (result === "pick" && list.current) return list.current.value;
    wrongKey = result === "wrong" ? key : null;
  }
}

/** A small menu on top of what is on show. Gives null for Esc. */
export function choose<Value>(ui: Ui, menu: Menu<Value>): Promise<Value | null> {
  const list = new List(menu.items, menu.start, !menu.unnumbered);
  const rowWidth = widest(menu.items.map((item) => `${item.label} ${item.note ?? ""}`)) + 6;
  const width = menu.width ?? Math.min(74, Math.max(DIALOGUE_WIDTH, rowWidth));
  const intro = linesOf(menu.intro, width);
  const above = intro.length > 0 ? intro.length + 1 : 0;
  const aboutRows = Math.max(0, ...menu.items.map((item) => linesOf(item.about, width).length));
  const below = aboutRows > 0 ? aboutRows + 1 : 0;
  return over(ui, (under) =>
    pickFrom(ui, list, (canvas, hints) => {
      under(canvas);
      const room = drawDialogue(canvas, width, above + menu.items.length + below, menu, hints);
      const rows = Math.max(Math.min(3, menu.items.length), room.height - above - below);
      const top = Math.min(above, room.height - rows);
      drawLines(canvas, { ...room, height: top }, intro);
      list.draw(ui, canvas, { ...room, y: room.y + top, height: rows });
      const rest = { ...room, y: room.y + top + rows + 1, height: room.height - top - rows - 1 };
      drawLines(canvas, rest, linesOf(list.current?.about, width));
    }),
  );
}

/** Asks before something that can't be undone. "No" is under the cursor, and no digit pressed twice can say yes. */
export async function confirm(ui: Ui, question: string, yes: string): Promise<boolean> {
  const items = [
    { label: ui.text.say("terminal.confirm.no"), value: false, letter: "n", note: "N" },
    { label: yes, value: true, letter: "y", note: "Y" },
  ];
  const title = ui.text.say("terminal.confirm.title");
  return (await choose(ui, { title, intro: question, items, border: "red", unnumbered: true })) === true;
}

/** A page: the list on the left, and on the right the intro and all about the item under the cursor. */
function pagePainter<Value>(ui: Ui, menu: Menu<Value>, list: List<Value>, hints: Hint[]): Painter {
  return (canvas) => {
    const page = centred({ x: 0, y: 0, width: canvas.width, height: canvas.height - 1 }, 110, 32);
    const rowWidth = widest(list.items.map((item) => `${item.label}  ${item.note ?? ""}`)) + 8;
    const width = Math.min(page.width - 30, menu.width ?? Math.max(32, rowWidth));
    const left = drawFrame(canvas, { ...page, width }, menu);
    list.draw(ui, canvas, { ...left, y: left.y + 1, height: left.height - 1 });
    const right = drawFrame(canvas, { ...page, x: page.x + width, width: page.width - width });
    const { label = "", heading = label, about, picture = [] } = list.current ?? {};
    const detail = about ? spaced(wrap(heading, right.width, KEY_STYLE), linesOf(about, right.width)) : [];
    const words = spaced(linesOf(menu.intro, right.width), detail);
    const lines = words.length + picture.length < right.height ? spaced(words, picture) : words;
    const padding = lines.length < right.height ? 1 : 0;
    drawLines(canvas, { ...right, y: right.y + padding, height: right.height - padding }, lines);
    drawHints(canvas, hints);
  };
}

/** A menu that fills the screen, for long lists and for items with much to tell. Gives null for Esc. */
export function browse<Value>(ui: Ui, menu: Menu<Value>): Promise<Value | null> {
  const list = new List(menu.items, menu.start, !menu.unnumbered);
  return pickFrom(ui, list, (canvas, hints) => pagePainter(ui, menu, list, hints)(canvas));
}
