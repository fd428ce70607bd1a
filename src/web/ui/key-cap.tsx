import type { VNode } from "preact";
import { type Action, keysFor } from "../../play/presenters/keymap.ts";
import type { Text } from "../../text/text.ts";
import { useApp } from "../shell/app.ts";

const ARROWS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

function keyName(text: Text, key: string): string {
  if (key === " ") return text.say("web.key.space");
  if (key === "Escape") return "Esc";
  return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** The first key of an action as the player has bound it, or `all` of them. Only the latter shows on a touch screen. */
export function KeyCap({ action, all }: { action: Action; all?: boolean }): VNode {
  const { text, settings } = useApp();
  return (
    <span class={all ? "keys" : "keys keys-hint"} aria-hidden={!all}>
      {keysFor(action, settings.keys)
        .slice(0, all ? undefined : 1)
        .map((key) => (
          <kbd key={key}>{keyName(text, key)}</kbd>
        ))}
    </span>
  );
}
