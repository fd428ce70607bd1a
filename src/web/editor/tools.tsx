import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { printMaze } from "../../formats/maze.ts";
import { Refused } from "../../play/service/refused.ts";
import { MAX_MAZE_SIDE } from "../../wings/units.ts";
import type { Pen } from "../flight/art/ground.ts";
import { paintStill } from "../flight/art/still.ts";
import { Still } from "../flight/stills.tsx";
import { useApp } from "../shell/app.ts";
import { remembered } from "../shell/device.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Choice, Field, Form } from "../ui/field.tsx";
import { BRUSHES, type Brush, linesTyped, type Rows, resized, SMALLEST_SIDE, squaredOff, widthOf } from "./drafting.ts";

function Swatch({ brush }: { brush: Brush }): VNode {
  const { palette } = useApp().settings;
  const rows = ["   ", brush === "wall" ? "%%%" : ` ${BRUSHES[brush]} `, "   "];
  function paint(pen: Pen): void {
    pen.scale(0.65, 0.65);
    pen.translate(-1, -1);
    paintStill(pen, rows, { left: 0, top: 0, right: 3, bottom: 3 }, "meadow", palette);
  }
  return <Still class="swatch" width={1} height={1} tile={64} paint={paint} subject={brush} />;
}

export function Brushes({ brush, onChange }: { brush: Brush; onChange(brush: Brush): void }): VNode {
  const { text } = useApp();
  const options = (Object.keys(BRUSHES) as Brush[]).map((value) => ({
    value,
    label: (
      <>
        <Swatch brush={value} />
        {text.say(`wings.editor.brush.${value}`)}
      </>
    ),
  }));
  return <Choice label={text.say("wings.editor.brush")} value={brush} onChange={onChange} options={options} />;
}

export interface SheetProps {
  rows: Rows;
  /** Called with the new maze, or with the old one when nothing is to change. */
  onClose(rows: Rows): void;
}

export function SizeSheet({ rows, onClose }: SheetProps): VNode {
  const { text } = useApp();
  const [width, setWidth] = useState(String(widthOf(rows)));
  const [height, setHeight] = useState(String(rows.length));
  const limits = { type: "number", min: SMALLEST_SIDE, max: MAX_MAZE_SIDE, required: true } as const;
  return (
    <Dialog title={text.say("wings.editor.size")} onClose={() => onClose(rows)}>
      <Form
        submit={text.say("wings.editor.apply")}
        onSubmit={async () => onClose(resized(rows, Number(width), Number(height)))}
      >
        <Field label={text.say("wings.editor.columns")} value={width} onChange={setWidth} {...limits} autofocus />
        <Field label={text.say("wings.editor.rows")} value={height} onChange={setHeight} {...limits} />
      </Form>
    </Dialog>
  );
}

/** Text that was typed and not applied. It outlasts the dialog, and the page. */
const unapplied = remembered("maze-text");

/** The maze as the text of its file, to read out, copy or paste over. */
export function TextSheet({ rows, onClose }: SheetProps): VNode {
  const { text, toast } = useApp();
  const printed = printMaze(rows);
  const [typed, setTyped] = useState(unapplied.get() ?? printed);
  const title = text.say("wings.editor.text");
  function type(next: string): void {
    unapplied.set(next === printed ? null : next);
    setTyped(next);
  }
  async function apply(): Promise<void> {
    const { lines, width } = linesTyped(typed);
    if (Math.max(width, lines.length) > MAX_MAZE_SIDE) {
      throw new Refused("invalid", "wings.editor.text.large", { width, height: lines.length, most: MAX_MAZE_SIDE });
    }
    unapplied.set(null);
    onClose(typed === printed ? rows : squaredOff(lines.map((line) => line.padEnd(width))));
  }
  function close(): void {
    if (typed !== printed) toast(text.say("wings.editor.text.kept", { button: title }));
    onClose(rows);
  }
  return (
    <Dialog class="editor-text" title={title} onClose={close}>
      <Form submit={text.say("wings.editor.apply")} onSubmit={apply}>
        <Field label={text.say("wings.plain.key")} value={typed} onChange={type} rows={16} autofocus />
        {typed !== printed && <Button onClick={() => type(printed)}>{text.say("wings.editor.text.reset")}</Button>}
      </Form>
    </Dialog>
  );
}
