import type { VNode } from "preact";
import { type IconName, isImage, outlineOf } from "./outlines.ts";

export type { IconName };

/** Decoration, the size and colour of the text around it. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      {isImage(name) ? <image href={name} width="512" height="512" /> : <path d={outlineOf(name)} />}
    </svg>
  );
}

/** A pack's own picture, in the place of a drawing. */
export function ImageFigure({ image }: { image: string }): VNode {
  return (
    <svg class="figure" viewBox="0 0 140 140" aria-hidden="true">
      <image href={image} width="140" height="140" />
    </svg>
  );
}

const SIGNS = {
  back: "M15 4 7 12l8 8",
  close: "M5 5l14 14M19 5 5 19",
  menu: "M4 6h16M4 12h16M4 18h16",
} as const;

/** Line symbols for the interface: back, close and menu. */
export function Sign({ name }: { name: keyof typeof SIGNS }): VNode {
  return (
    <svg class="icon sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[name]} />
    </svg>
  );
}
