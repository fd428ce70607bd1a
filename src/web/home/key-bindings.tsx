import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Action, rebind } from "../../play/presenters/keymap.ts";
import { keyBindings, meaningOfNewKey } from "../../play/presenters/settings.ts";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { KeyCap } from "../ui/key-cap.tsx";

export function KeyBindings(): VNode {
  const { text, settings, saveSettings } = useApp();
  const [listening, setListening] = useState<Action | null>(null);
  const [resetting, setResetting] = useState(false);
  const { bindings, reset } = keyBindings(text, settings.keys);

  function takeKey(event: KeyboardEvent, action: Action): void {
    const meaning = meaningOfNewKey(action, event.key);
    if (listening !== action || meaning === "ignore" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setListening(null);
    if (meaning === "bind") saveSettings({ keys: rebind(settings.keys, action, event.key) });
  }

  return (
    <div class="stack">
      <p class="muted">{text.say("web.keys.about")}</p>
      <div class="bindings">
        {bindings.map(({ action, label }) => (
          <button
            key={action}
            type="button"
            class="binding"
            aria-pressed={listening === action}
            onClick={() => setListening(listening === action ? null : action)}
            onKeyDown={(event) => takeKey(event, action)}
            onBlur={() => setListening((now) => (now === action ? null : now))}
          >
            <span>{label}</span>
            {listening === action ? <strong>{text.say("web.keys.press")}</strong> : <KeyCap action={action} all />}
          </button>
        ))}
      </div>
      {reset && <Button onClick={() => setResetting(true)}>{reset.label}</Button>}
      {reset && resetting && (
        <Confirm
          title={reset.label}
          yes={reset.label}
          onYes={() => saveSettings(reset.change).finally(() => setResetting(false))}
          onClose={() => setResetting(false)}
        >
          <p>{reset.question}</p>
        </Confirm>
      )}
    </div>
  );
}
