import type { VNode } from "preact";
import type { Line } from "../../text/rpg/line.ts";

/** Sentences from text/, a paragraph each, in their tones. */
export function Lines({ lines }: { lines: readonly Line[] }): VNode {
  return (
    <div class="lines">
      {lines.map(({ text, tone }, index) => (
        <p key={index} class={`tone-${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
