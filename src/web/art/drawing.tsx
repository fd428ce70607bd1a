import type { ComponentChildren, VNode } from "preact";

/** A fill, an outline, and perhaps a transform. "none" is a bare line. */
export type Stroke = readonly [fill: string, outline: string, transform?: string];
export type Drawings = Readonly<Record<string, readonly Stroke[]>>;

export const INK = "#2b1d2e";
export const LEATHER = "#7a4b35";
export const WOOD = "#b9793f";
export const GOLD = "#f4c95d";
export const SKIN = "#f2c296";
export const STEEL = "#cfd8e3";
export const CREAM = "#fff6df";
export const RED = "#d9483f";
export const FLAME = "#ff9a3c";
export const STONE = "#c4bfc9";
export const SLATE = "#8f8a9e";
export const MAGIC = "#8ff0f0";

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0 ${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** It looks west, where the hero stands. */
export const eye = (x: number, y: number, size = 6, colour = CREAM): Stroke[] => [
  [colour, oval(x, y, size)],
  [INK, oval(x - size / 4, y, size / 6)],
];

/** A stroke and its mirror image, in a box 140 wide. */
export const both = (fill: string, outline: string): Stroke[] => [
  [fill, outline],
  [fill, outline, "matrix(-1 0 0 1 140 0)"],
];

interface DrawingProps {
  box: string;
  strokes: readonly Stroke[];
  /** Drawn on top, with no outline. */
  children?: ComponentChildren;
}

/** Flat colours inside an ink line: the style in which heroes, enemies and places are drawn. */
export function Drawing({ box, strokes, children }: DrawingProps): VNode {
  return (
    <svg class="figure" viewBox={box} aria-hidden="true">
      <g stroke={INK} stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        {strokes.map(([fill, outline, transform], index) => (
          <path key={index} fill={fill} d={outline} transform={transform} />
        ))}
      </g>
      {children}
    </svg>
  );
}
