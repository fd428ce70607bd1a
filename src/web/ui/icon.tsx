import interfaceIcons from "virtual:interface-icons";
import type { VNode } from "preact";

/** A name from game-icons.net. The build ships those that it finds written out in the source or the content. */
export type IconName = `gi:${string}`;

const outlines = new Map(Object.entries(interfaceIcons));

export function addIcons(more: Record<string, string>): void {
  for (const [name, outline] of Object.entries(more)) outlines.set(name, outline);
}

/** SVG path data in a box of 512, or undefined for an icon that was not shipped. */
export const outlineOf = (name: IconName): string | undefined => outlines.get(name);

/** Decoration, the size and colour of the text around it. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outlineOf(name)} />
    </svg>
  );
}

const SIGNS = {
  back: "M15 4 7 12l8 8",
  close: "M5 5l14 14M19 5 5 19",
  menu: "M4 6h16M4 12h16M4 18h16",
} as const;

/** The plain signs that a picture would only obscure. */
export function Sign({ name }: { name: keyof typeof SIGNS }): VNode {
  return (
    <svg class="icon sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[name]} />
    </svg>
  );
}
