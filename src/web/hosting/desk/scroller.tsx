import type { ComponentChildren, VNode } from "preact";

/** Holds a table that may be wider than the page, or when `short`, longer than a screen. */
export function Scroller({
  label,
  short,
  children,
}: {
  label: string;
  short?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
    <section class={`register${short ? " register-short" : ""}`} tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}
