import type { VNode } from "preact";
import { rpgContent } from "../../rpg/built-in.ts";
import { nameOf } from "../../text/rpg/names.ts";
import { Landscape } from "../art/landscape.tsx";
import { useApp } from "../shell/app.ts";
import { Icon } from "../ui/icon.tsx";

/** The acts side by side, with a stone for each map. `reached` is the map to play next, or 0 before the first. */
export function Journey({ reached }: { reached: number }): VNode {
  const { text } = useApp();
  let maps = 0;
  return (
    <ol class="journey">
      {rpgContent.lands.map(({ id, boss, stages }) => {
        const first = maps + 1;
        maps += stages.length;
        // The endless land has no boss of its own, and stays a secret until the story is over.
        if (!boss && reached < first) return null;
        const shown = boss ? stages.map((_, index) => first + index) : [reached];
        return (
          <li key={id} data-land={id} class={reached < first ? "journey-ahead" : undefined}>
            <Landscape land={id} />
            <b>{nameOf(text, "land", id)}</b>
            <span class="journey-stones" aria-hidden="true">
              {shown.map((map) => (
                <span key={map} class={map === reached ? "stone-here" : map < reached ? "stone-done" : undefined}>
                  {map < reached ? <Icon name="gi:check-mark" /> : text.number(map)}
                </span>
              ))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
