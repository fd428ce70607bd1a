import { useLayoutEffect, useRef } from "preact/hooks";
import { type Action, actionFor, type Scene } from "../../play/keymap.ts";
import { useApp } from "./app.ts";

/** What the same key types on QWERTY. */
export function positionOf({ code, shiftKey }: KeyboardEvent): string | undefined {
  if (code === "Slash" && shiftKey) return "?";
  if (code === "Period") return ".";
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
}

/** Whether the key is the browser's, or belongs to whatever has the focus. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const within = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector);
  const presses = event.key === " " || event.key === "Enter";
  return within("input, select, textarea") || (presses && within("button, a, summary"));
}

/**
 * Hears the game keys of a scene, as the player has bound them. `handle` returns false to pass a key by.
 * It is deaf while `scene` is null, and while a dialog is open unless `inDialog` is set.
 */
export function useKeys(
  scene: Scene | null,
  handle: (action: Action, event: KeyboardEvent) => unknown,
  { inDialog = false } = {},
): void {
  const { settings } = useApp();
  const latest = useRef({ scene, handle, keys: settings.keys });
  latest.current = { scene, handle, keys: settings.keys };
  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      const { scene, handle, keys } = latest.current;
      if (!scene || isTaken(event) || (!inDialog && document.querySelector("dialog[open]"))) return;
      const action = actionFor(scene, event.key, keys, positionOf(event));
      if (action && handle(action, event) !== false) event.preventDefault();
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [inDialog]);
}
