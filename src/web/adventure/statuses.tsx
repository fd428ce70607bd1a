import type { VNode } from "preact";
import type { StatusView } from "../../rpg/view.ts";
import { statusMeanings } from "../../text/rpg/enemy.ts";
import { isAilment, statusLabel } from "../../text/rpg/names.ts";
import { useApp } from "../shell/app.ts";
import { Icon } from "../ui/icon.tsx";
import { iconOf } from "./picture.tsx";
import { aimHandlers, type OnAim } from "./use-aim.ts";

/** A sign and a numeral for each. Pointing at one tells what it means, as Inspect does for the keyboard. */
export function Statuses({ statuses, onAim }: { statuses: readonly StatusView[]; onAim: OnAim }): VNode {
  const { text } = useApp();
  const meanings = statusMeanings(text, statuses);
  return (
    <ul class="statuses">
      {statuses.map((status, index) => (
        <li
          key={status.id}
          class={isAilment(text, status.id) ? "ailment" : ""}
          {...aimHandlers({ sentence: meanings[index]?.text ?? "" }, onAim)}
        >
          <Icon name={iconOf(text, "status", status.id)} />
          <span class="status-words">{statusLabel(text, status)}</span>
          <span class="status-amount" aria-hidden="true">
            {text.number(status.amount)}
          </span>
        </li>
      ))}
    </ul>
  );
}
