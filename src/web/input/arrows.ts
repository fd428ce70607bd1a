import type { Direction } from "../../kernel/grid.ts";
import { activeLayer, focusTowards } from "./focus.ts";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
};

/** The keys that the number pad has under its digits. */
export const NUMBER_PAD: Record<string, string> = {
  Numpad8: "ArrowUp",
  Numpad2: "ArrowDown",
  Numpad4: "ArrowLeft",
  Numpad6: "ArrowRight",
  Numpad5: ".",
  Numpad0: "0",
};

/** In games, menus and dialogs, an arrow that no scene wanted moves the focus. On any other page it scrolls. */
export function arrowsMoveFocus(event: KeyboardEvent): void {
  const { key, code, target, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey } = event;
  const layer = activeLayer();
  const isMenu = layer.matches("dialog") || layer.querySelector(".table, .flight, .title, .submenu, .classes");
  const wantsArrows =
    target instanceof Element &&
    target.closest("input, select, textarea, [contenteditable], section[tabindex='0'], [role='log']");
  // Where cards go by number, the pad's digits stay digits.
  const direction = ARROWS[key] ?? (layer.querySelector(".option") ? undefined : ARROWS[NUMBER_PAD[code] ?? ""]);
  if (!direction || !isMenu || wantsArrows || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
  event.preventDefault();
  focusTowards(direction);
}
