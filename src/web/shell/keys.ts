import { useLayoutEffect, useRef } from "preact/hooks";
import { type Action, actionFor, type Rebound, SCENES, type Scene } from "../../play/presenters/keymap.ts";
import { NUMBER_PAD } from "../input/arrows.ts";
import { isPadButton, PAD_ACTIONS } from "../input/pad-buttons.ts";
import { leftOver } from "../input/unseen.ts";
import { useApp } from "./app.ts";

/** What the same key types on QWERTY. */
export function positionOf({ code, shiftKey }: KeyboardEvent): string | undefined {
  if (code === "Slash" && shiftKey) return "?";
  if (code === "Period") return ".";
  return NUMBER_PAD[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
}

function actionOf(scene: Scene, event: KeyboardEvent, keys: Rebound): Action | undefined {
  if (!isPadButton(event.key)) return actionFor(scene, event.key, keys, positionOf(event)) ?? undefined;
  const offered: readonly Action[] = SCENES[scene];
  return PAD_ACTIONS[event.key].find((action) => offered.includes(action));
}

/** Whether the key is the browser's, or belongs to whatever has the focus. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const within = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector);
  const presses = event.key === " " || event.key === "Enter";
  return within("input, select, textarea, [contenteditable]") || (presses && within("button, a, summary"));
}

/**
 * Listens for a scene's game keys, as the player has bound them. `handle` returns false to leave a key unhandled.
 * It is off while `scene` is null, and while a dialog is open unless `inDialog` is set.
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
    function onKeyDown(event: KeyboardEvent): void {
      const { scene, handle, keys } = latest.current;
      if (!scene || isTaken(event) || (!inDialog && document.querySelector("dialog[open]"))) return;
      const action = actionOf(scene, event, keys);
      // The tour's key picks nothing, so it may be pressed as fast as one likes.
      const isLeftOver = leftOver(event) === "held" || (leftOver(event) === "doubled" && action !== "tour");
      if (action && (isLeftOver || handle(action, event) !== false)) event.preventDefault();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [inDialog]);
}
