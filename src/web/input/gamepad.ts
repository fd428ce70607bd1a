import type { Direction } from "../../kernel/grid.ts";
import { activeLayer, focusedControl, focusInTurn, focusLikeliest, focusTowards, scrollNearFocus } from "./focus.ts";
import type { PadButton } from "./pad-buttons.ts";
import { isTextBox, WANTS_KEYS } from "./typing.ts";
import { leftOver } from "./unseen.ts";

/** By their numbers in the standard layout. */
const BUTTONS: Record<number, PadButton> = {
  0: "PadA",
  1: "PadB",
  2: "PadX",
  3: "PadY",
  4: "PadPrevious",
  5: "PadNext",
  8: "PadSelect",
  9: "PadStart",
  12: "PadUp",
  13: "PadDown",
  14: "PadLeft",
  15: "PadRight",
};
const DIRECTIONS: Partial<Record<PadButton, Direction>> = {
  PadUp: "north",
  PadDown: "south",
  PadLeft: "west",
  PadRight: "east",
};

const DEAD_ZONE = 0.55;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 150;
const SCROLL_PX_A_FRAME = 14;

function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): PadButton[] {
  const down = buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
  if (Math.hypot(x, y) < DEAD_ZONE) return down;
  return [...down, Math.abs(x) > Math.abs(y) ? (x > 0 ? "PadRight" : "PadLeft") : y > 0 ? "PadDown" : "PadUp"];
}

/** Steps a list, a slider or a number, none of which a click can set. Gives whether the control is one. */
function stepValue(control: Element | undefined, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && /range|number/.test(control.type)) control.stepUp(step);
  else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function goBack(): void {
  const layer = activeLayer();
  if (layer.matches("dialog")) layer.dispatchEvent(new Event("cancel", { cancelable: true }));
  else layer.querySelector<HTMLElement>(".page-bar > a:first-child")?.click();
}

/** What a button does when no scene of a game has taken it. */
function actInMenus(button: PadButton): void {
  const direction = DIRECTIONS[button];
  const control = focusedControl();
  const isSideways = direction === "east" || direction === "west";
  if (isSideways && stepValue(control, direction === "east" ? 1 : -1)) return;
  if (direction) focusTowards(direction);
  else if (button === "PadNext" || button === "PadPrevious") focusInTurn(button === "PadNext" ? 1 : -1);
  else if (button === "PadB" || (button === "PadStart" && activeLayer().matches("dialog"))) goBack();
  else if (button === "PadA" && !control) focusLikeliest();
  else if (button === "PadA" && isTextBox(control)) control.dispatchEvent(new Event(WANTS_KEYS, { bubbles: true }));
  else if (button === "PadA" && !stepValue(control, 1)) control?.click();
}

function send(type: "keydown" | "keyup", button: PadButton, repeat = false): void {
  const event = new KeyboardEvent(type, { key: button, code: button, repeat, bubbles: true, cancelable: true });
  const isFree = document.dispatchEvent(event);
  if (type === "keydown" && isFree && !leftOver(event)) actInMenus(button);
}

/** When each button that is down next repeats. */
const held = new Map<PadButton, number>();
let polling = false;

function poll(now: number): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const down = new Set(pads.flatMap(buttonsDown));
  for (const button of held.keys()) if (!down.has(button) && held.delete(button)) send("keyup", button);
  for (const button of down) {
    const due = held.get(button);
    if (due !== undefined && (now < due || !DIRECTIONS[button])) continue;
    held.set(button, now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
    document.documentElement.dataset.input = "gamepad";
    send("keydown", button, due !== undefined);
  }
  const scroll = pads.map(({ axes }) => axes[3] ?? 0).find((tilt) => Math.abs(tilt) > DEAD_ZONE);
  if (scroll) scrollNearFocus(scroll * SCROLL_PX_A_FRAME);
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
}

/** Reads every gamepad on each frame, for as long as one is connected. */
export function watchGamepads(): void {
  if (!polling) poll(performance.now());
}
