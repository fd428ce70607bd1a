import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { mapRows } from "../../rpg/cells.ts";
import type { RpgView } from "../../rpg/view.ts";
import { cellLabel, positionText } from "../../text/rpg/map.ts";
import { MapMarks } from "../replays/marks.tsx";
import { useApp } from "../shell/app.ts";
import type { LastTurn } from "./last-turn.ts";
import { LiftingFog, Terrain } from "./terrain.tsx";
import { Token } from "./token.tsx";
import { useCamera } from "./use-camera.ts";
import { Walker } from "./walker.tsx";

interface BoardProps {
  view: RpgView;
  land: string;
  lastTurn: LastTurn | null;
  /** The cell being inspected, which holds the focus. */
  cursor: number | null;
  onPick?(cell: number, byTouch: boolean): void;
  onHover(cell: number | null): void;
}

export function Board({ view, land, lastTurn, cursor, onPick, onHover }: BoardProps): VNode {
  const { text, settings } = useApp();
  const { map } = view;
  const frame = useRef<HTMLDivElement>(null);
  const touched = useRef(false);
  const current = cursor ?? map.at;
  const camera = useCamera(frame, map, current, !settings.reducedMotion);
  const { tile, rows, columns } = camera;
  const letters = useMemo(() => (settings.ascii ? mapRows(map) : null), [map, settings.ascii]);
  const reach = [rows[0], rows.length, columns[0], columns.length];
  const terrain = useMemo(() => <Terrain map={map} land={land} reach={camera} />, [map.cells, land, ...reach]);

  useLayoutEffect(() => {
    if (cursor === null && !frame.current?.contains(document.activeElement)) return;
    frame.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [current, cursor]);

  function square(row: number, column: number): VNode {
    const cell = row * map.width + column;
    const letter = letters?.[row]?.[column];
    return (
      <td key={column} aria-colindex={column + 1}>
        <button
          type="button"
          class={cell === cursor ? "cell cell-cursor" : "cell"}
          data-letter={letter}
          tabIndex={cell === current ? 0 : -1}
          aria-label={cellLabel(text, view, cell)}
          aria-current={cell === map.at ? "location" : undefined}
          onPointerDown={(event) => (touched.current = event.pointerType === "touch")}
          onPointerMove={(event) => event.pointerType === "mouse" && onHover(cell)}
          onClick={(event) => onPick?.(cell, touched.current && event.detail > 0)}
        >
          {letter ?? <Token view={view} cell={cell} />}
        </button>
      </td>
    );
  }

  return (
    <div ref={frame} class={letters ? "board board-letters" : "board"} onPointerLeave={() => onHover(null)}>
      <div
        class="board-sheet"
        style={{ "--tile": `${tile}px`, width: `${map.width * tile}px`, height: `${map.height * tile}px` }}
      >
        {!letters && terrain}
        <table
          aria-label={positionText(text, view)}
          aria-rowcount={map.height}
          aria-colcount={map.width}
          style={{ left: `${(columns[0] ?? 0) * tile}px`, top: `${(rows[0] ?? 0) * tile}px` }}
        >
          <tbody>
            {rows.map((row) => (
              <tr key={row} aria-rowindex={row + 1}>
                {columns.map((column) => square(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
        {!letters && <LiftingFog map={map} />}
        <MapMarks map={map} />
        {!letters && <Walker view={view} lastTurn={lastTurn} />}
      </div>
    </div>
  );
}
