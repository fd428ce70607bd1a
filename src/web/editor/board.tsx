import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DIRECTIONS, STEP_X, STEP_Y } from "../../kernel/grid.ts";
import { actionFor } from "../../play/presenters/keymap.ts";
import { isEagleLetter } from "../../wings/parse-maze.ts";
import { type Area, widened } from "../flight/art/ground.ts";
import { paintStill } from "../flight/art/still.ts";
import { useApp } from "../shell/app.ts";
import { positionOf } from "../shell/keys.ts";
import { Button } from "../ui/button.tsx";
import { brushOf, type Rows, type Spot, spotsBetween, widthOf } from "./drafting.ts";

interface BoardProps {
  rows: Rows;
  /** The tiles that the checks found wrong. */
  faults: Spot[];
  /** `begins` is true at the start of a stroke. */
  paint(spots: Spot[], begins: boolean): void;
}

/** The tiles that differ, or everything if the size or the eagles have changed, since those take their colours in turn. */
function changedArea(before: Rows | null, rows: Rows): Area {
  const all = { left: 0, top: 0, right: widthOf(rows), bottom: rows.length };
  if (!before || before.length !== rows.length || widthOf(before) !== all.right) return all;
  const area = { left: all.right, top: all.bottom, right: 0, bottom: 0 };
  for (const [y, row] of rows.entries()) {
    for (let x = 0; row !== before[y] && x < row.length; x++) {
      const [was, is] = [before[y]?.[x] ?? "", row[x] ?? ""];
      if (was === is) continue;
      if (isEagleLetter(was) || isEagleLetter(is)) return all;
      Object.assign(area, { left: Math.min(area.left, x), top: Math.min(area.top, y) });
      Object.assign(area, { right: Math.max(area.right, x + 1), bottom: y + 1 });
    }
  }
  return widened(area, 1);
}

/** The maze, to be painted with a finger, a mouse, or the arrow keys and the space bar. */
export function Board({ rows, faults, paint }: BoardProps): VNode {
  const { text, settings } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<{ rows: Rows; palette: string } | null>(null);
  const stroke = useRef<Spot | null>(null);
  const [pointed, setPointed] = useState<Spot>({ column: 1, row: 1 });
  const [width, height] = [widthOf(rows), rows.length];
  const tile = Math.max(12, Math.min(56, Math.floor(1500 / Math.max(width, height))));
  const within = ({ column, row }: Spot): Spot => ({
    column: Math.max(0, Math.min(width - 1, column)),
    row: Math.max(0, Math.min(height - 1, row)),
  });
  const cursor = within(pointed);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d", { alpha: false });
    if (!pen) return;
    const { palette } = settings;
    pen.setTransform(tile, 0, 0, tile, tile / 2, tile / 2);
    paintStill(
      pen,
      rows,
      changedArea(shown.current?.palette === palette ? shown.current.rows : null, rows),
      "meadow",
      palette,
    );
    shown.current = { rows, palette };
  }, [rows, settings.palette]);

  const [scrolls, setScrolls] = useState(false);
  function point(event: PointerEvent): void {
    if (scrolls && event.pointerType === "touch") return;
    const sheet = event.currentTarget as HTMLElement;
    const box = sheet.getBoundingClientRect();
    const spot = within({
      column: Math.floor(((event.clientX - box.left) / box.width) * width),
      row: Math.floor(((event.clientY - box.top) / box.height) * height),
    });
    const begins = event.type === "pointerdown" && event.button === 0;
    if (begins) sheet.setPointerCapture(event.pointerId);
    if (event.buttons === 0) stroke.current = null;
    if (spot.column !== cursor.column || spot.row !== cursor.row) setPointed(spot);
    if (!begins && !stroke.current) return;
    paint(spotsBetween((!begins && stroke.current) || spot, spot), begins);
    stroke.current = spot;
  }

  function press(event: KeyboardEvent): void {
    const action = actionFor("flight", event.key, settings.keys, positionOf(event));
    const direction = DIRECTIONS.find((each) => each === action);
    if (event.ctrlKey || event.metaKey || (!direction && event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    const spot = direction
      ? within({ column: cursor.column + STEP_X[direction], row: cursor.row + STEP_Y[direction] })
      : cursor;
    setPointed(spot);
    if (!direction || event.shiftKey) paint([spot], true);
    requestAnimationFrame(() =>
      canvas.current?.nextElementSibling?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  }

  const placed = ({ column, row }: Spot): Record<string, string> => ({ "--column": `${column}`, "--row": `${row}` });
  const under = text.say(`wings.editor.brush.${brushOf(rows[cursor.row]?.[cursor.column])}`);
  return (
    <div class={scrolls ? "editor-area editor-scrolls" : "editor-area"}>
      <Button icon="gi:move" pressed={scrolls} onClick={() => setScrolls(!scrolls)}>
        {text.say("web.editor.scroll")}
      </Button>
      <div class="editor-board" style={{ "--columns": `${width}`, "--rows": `${height}` }}>
        <div
          class="editor-sheet"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is steered by the keyboard.
          tabIndex={0}
          aria-label={text.say("wings.editor.board")}
          onPointerDown={point}
          onPointerMove={point}
          onKeyDown={press}
        >
          <canvas ref={canvas} width={width * tile} height={height * tile} />
          <span class="editor-mark editor-cursor" style={placed(cursor)} />
          {faults.map((fault) => (
            <span key={`${fault.row},${fault.column}`} class="editor-mark editor-fault" style={placed(fault)} />
          ))}
        </div>
        <p class="unseen" aria-live="polite">
          {text.say("wings.editor.cursor", { row: cursor.row + 1, column: cursor.column + 1, tile: under })}
        </p>
      </div>
    </div>
  );
}
