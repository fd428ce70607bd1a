import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ACTIONS, type Action, rebind } from "../../play/keymap.ts";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { KeyCap } from "../ui/key-cap.tsx";

/** Keys that move the focus, press a button or only modify another. */
const UNBINDABLE = /^(Tab|Enter|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;

export function KeyBindings(): VNode {
  const { text, settings, saveSettings } = useApp();
  const [listening, setListening] = useState<Action | null>(null);

  function hear(event: KeyboardEvent, action: Action): void {
    if (listening !== action || UNBINDABLE.test(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setListening(null);
    if (event.key !== "Escape" || action === "menu") saveSettings({ keys: rebind(settings.keys, action, event.key) });
  }

  return (
    <div class="stack">
      <p class="muted">{text.say("web.keys.about")}</p>
      <div class="bindings">
        {ACTIONS.map((action) => (
          <button
            key={action}
            type="button"
            class="binding"
            aria-pressed={listening === action}
            onClick={() => setListening(listening === action ? null : action)}
            onKeyDown={(event) => hear(event, action)}
            onBlur={() => setListening((now) => (now === action ? null : now))}
          >
            <span>{text.say(`menu.action.${action}`)}</span>
            {listening === action ? <strong>{text.say("web.keys.press")}</strong> : <KeyCap action={action} all />}
          </button>
        ))}
      </div>
      <Button onClick={() => saveSettings({ keys: {} })}>{text.say("menu.setting.keys.reset")}</Button>
    </div>
  );
}
