import { Refused } from "../../play/service/refused.ts";
import type { Canvas, Rect } from "../screen/canvas.ts";
import { isTyped } from "../screen/keys.ts";
import { graphemes, widthOf } from "../screen/width.ts";
import type { Ui } from "../ui.ts";
import { drawDialogue, over } from "./dialogue.ts";
import { type Hint, KEY_STYLE } from "./hints.ts";
import { drawLine, drawLines, spaced, widest, wrap } from "./lines.ts";

const WIDTH = 68;
const LABEL_WIDTH = 26;
const PASSWORD_FAULTS: readonly string[] = ["menu.account.passwords-differ", "upkeep.password.short"];

export interface Field<Name extends string> {
  name: Name;
  label: string;
  /** In code points. */
  limit: number;
  value?: string;
  /** A password: nothing is echoed, not even its length. */
  secret?: boolean;
  about?: string;
}

export interface Form<Name extends string, Result> {
  title: string;
  intro?: string;
  fields: readonly Field<Name>[];
  /** A `Refused` from this is shown in the form, which stays open with what was typed, passwords aside. */
  submit(values: Record<Name, string>): Promise<Result>;
}

/** What has been typed into a field, on either side of the cursor. */
interface FieldInput<Name extends string> {
  field: Field<Name>;
  before: string;
  after: string;
}

function edit(entry: FieldInput<string>, key: string): void {
  const { before, after } = entry;
  const set = (left: string, right: string): unknown => Object.assign(entry, { before: left, after: right });
  if (isTyped(key)) {
    if ([...before, ...after].length < entry.field.limit) set(before + key, after);
    return;
  }
  const last = graphemes(before).at(-1) ?? "";
  const next = graphemes(after)[0] ?? "";
  const shorter = before.slice(0, before.length - last.length);
  if (key === "Backspace") set(shorter, after);
  else if (key === "Delete") set(before, after.slice(next.length));
  else if (key === "ArrowLeft") set(shorter, last + after);
  else if (key === "ArrowRight") set(before + next, after.slice(next.length));
  else if (key === "Home" || key === "Ctrl-a") set("", before + after);
  else if (key === "End" || key === "Ctrl-e") set(before + after, "");
  else if (key === "Ctrl-u") set("", after);
}

function drawEntry(
  ui: Ui,
  canvas: Canvas,
  box: Rect,
  { field, before, after }: FieldInput<string>,
  active: boolean,
): void {
  canvas.fill(box, " ", { bg: active ? "raised" : "panel" });
  if (field.secret) {
    const note = ui.text.say(before + after ? "terminal.form.typed" : "terminal.form.unseen");
    drawLine(canvas, box.x, box.y, box.width - 1, [[note, { fg: "muted" }]], "right");
    if (active) canvas.cursor = { x: box.x, y: box.y };
    return;
  }
  const letters = graphemes(before);
  let width = widthOf(before);
  while (active && width > box.width - 2) width -= widthOf(letters.shift() ?? " ");
  drawLine(canvas, box.x, box.y, box.width, [[letters.join("") + after, { fg: "white" }]]);
  if (active) canvas.cursor = { x: box.x + width, y: box.y };
}

/** Enter goes to the next field, and from the last one submits. Gives null for Esc. */
export function fillIn<Name extends string, Result>(ui: Ui, form: Form<Name, Result>): Promise<Result | null> {
  const entries = form.fields.map((field): FieldInput<Name> => ({ field, before: field.value ?? "", after: "" }));
  const labelWidth = Math.min(LABEL_WIDTH, widest(form.fields.map((field) => field.label))) + 3;
  const fieldRows = form.fields.flatMap((field) => wrap(field.label, labelWidth - 3)).length;
  const intro = wrap(form.intro ?? "", WIDTH);
  const top = intro.length > 0 ? intro.length + 1 : 0;
  const aboutRows = Math.max(0, ...form.fields.map((field) => wrap(field.about ?? "", WIDTH).length));
  let index = 0;
  let fault = "";

  function paint(canvas: Canvas): void {
    const { say } = ui.text;
    const hints: Hint[] = [
      ["Enter", say(index === entries.length - 1 ? "terminal.hint.done" : "terminal.hint.next")],
      ...(entries.length > 1 ? [["↑↓", say("terminal.hint.field")] as const] : []),
      ["Esc", say("terminal.hint.cancel")],
    ];
    const faults = fault ? wrap(`! ${fault}`, WIDTH, { fg: "red", bold: true }) : [];
    const rows = top + fieldRows + (aboutRows && aboutRows + 1) + (fault ? faults.length + 1 : 0);
    const room = drawDialogue(canvas, WIDTH, rows, { title: form.title }, hints);
    drawLines(canvas, room, intro);
    let y = room.y + top;
    for (const [row, entry] of entries.entries()) {
      const active = row === index;
      const label = wrap(entry.field.label, labelWidth - 3, active ? KEY_STYLE : {});
      if (active) canvas.put(room.x, y, "▸", KEY_STYLE);
      drawEntry(ui, canvas, { x: room.x + labelWidth, y, width: room.width - labelWidth, height: 1 }, entry, active);
      y = drawLines(canvas, { x: room.x + 1, y, width: labelWidth - 3, height: label.length }, label);
    }
    const used = top + fieldRows + 1;
    const about = wrap(entries[index]?.field.about ?? "", WIDTH, { fg: "muted" });
    drawLines(canvas, { ...room, y: room.y + used, height: room.height - used }, spaced(faults, about));
  }

  return over(ui, async (under) => {
    for (;;) {
      const painter = (canvas: Canvas): void => {
        under(canvas);
        paint(canvas);
      };
      const key = await ui.ask(form, painter, "typing");
      const entry = entries[index];
      if (key === "Escape" || !entry) return null;
      if (key === "Enter" && index === entries.length - 1) {
        const values = Object.fromEntries(entries.map(({ field, before, after }) => [field.name, before + after]));
        try {
          return await form.submit(values as Record<Name, string>);
        } catch (error) {
          fault = ui.explain(error);
          for (const each of entries) if (each.field.secret) Object.assign(each, { before: "", after: "" });
          // A password typed again at once must not land in a field that shows it.
          const retypes = error instanceof Refused && PASSWORD_FAULTS.includes(error.key);
          const secret = entries.findIndex(({ field }) => field.secret);
          index = retypes ? Math.max(0, secret) : 0;
        }
      } else if (key === "Enter" || key === "Tab" || key === "ArrowDown") index = (index + 1) % entries.length;
      else if (key === "ShiftTab" || key === "ArrowUp") index = (index + entries.length - 1) % entries.length;
      else edit(entry, key);
    }
  });
}
