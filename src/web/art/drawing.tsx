import type { VNode } from "preact";

/** A fill and an outline. "none" is a bare line. */
export type Stroke = readonly [string, string];

export const INK = "#2b1d2e";
export const LEATHER = "#7a4b35";
export const GOLD = "#f4c95d";

/** Flat colours inside an ink line: the hand in which heroes and places are drawn. */
export function Drawing({ box, strokes }: { box: string; strokes: readonly Stroke[] }): VNode {
  return (
    <svg class="figure" viewBox={box} aria-hidden="true">
      <g stroke={INK} stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        {strokes.map(([fill, outline]) => (
          <path key={outline} fill={fill} d={outline} />
        ))}
      </g>
    </svg>
  );
}
