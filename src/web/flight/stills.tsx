import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import type { Land } from "./art/colours.ts";
import type { Kind } from "./art/fliers.ts";
import type { Pen } from "./art/ground.ts";
import { paintPortrait, paintStill } from "./art/still.ts";
import "./flight.css";

interface StillProps {
  /** In tiles. */
  width: number;
  height: number;
  /** The pixels to a tile. */
  tile: number;
  class: string;
  paint(pen: Pen): void;
  /** It is painted again when this changes. */
  subject: unknown;
}

/** A decoration painted once, in tiles. */
export function Still({ width, height, tile, paint, subject, class: look }: StillProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { palette } = useApp().settings;
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.setTransform(tile, 0, 0, tile, tile / 2, tile / 2);
    pen.clearRect(-1, -1, width + 1, height + 1);
    paint(pen);
  }, [subject, palette]);
  return (
    <span class={look} aria-hidden="true">
      <canvas ref={canvas} width={width * tile} height={height * tile} />
    </span>
  );
}

export function Portrait({ kind }: { kind: Kind }): VNode {
  const { palette } = useApp().settings;
  const paint = (pen: Pen): void => paintPortrait(pen, kind, 0, 0, 0.46, palette);
  return <Still class="flight-portrait" width={1} height={1} tile={96} paint={paint} subject={kind} />;
}

export function Thumbnail({ rows, land }: { rows: readonly string[]; land: Land }): VNode {
  const { palette } = useApp().settings;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const paint = (pen: Pen): void =>
    paintStill(pen, rows, { left: 0, top: 0, right: width, bottom: height }, land, palette);
  const tile = Math.min(14, Math.ceil(700 / Math.max(width, height)));
  return <Still class="thumbnail" width={width} height={height} tile={tile} paint={paint} subject={rows} />;
}
