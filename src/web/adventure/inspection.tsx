import type { VNode } from "preact";
import type { Passage } from "../../text/rpg/line.ts";
import { Lines } from "../ui/lines.tsx";

/** The widths at which table.css leaves a margin beside the game. */
export const HAS_MARGIN =
  "(min-width: 52.01rem) and (min-height: 30.01rem), " +
  "(min-width: 34.01rem) and (min-height: 30.01rem) and (orientation: landscape)";

/** What is inspected, in the margin: a pointer that rests on an enemy cannot also scroll the caption. */
export function Inspection({ passage: { title, lines } }: { passage: Passage }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: in a low window it scrolls, so the keyboard has to reach it.
    <section class="panel inspection" tabIndex={0} aria-label={title}>
      <h2>{title}</h2>
      <Lines lines={lines} />
    </section>
  );
}
