import { type Action, actionFor, keysFor, type Scene } from "../../play/presenters/keymap.ts";
import type { Canvas, Rect } from "../screen/canvas.ts";
import type { Style } from "../screen/theme.ts";
import type { Ui } from "../ui.ts";
import { drawLine, type Line, lineWidth, type Span } from "./lines.ts";

/** A key as it is shown, and what it does. */
export type Hint = readonly [key: string, label: string];

export const KEY_STYLE: Style = { fg: "gold", bold: true };

const CAPS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

/** A key as it is printed on a keyboard. */
export function keyCap(ui: Ui, key: string): string {
  if (key === " ") return ui.text.say("terminal.key.space");
  if (/^\d$/.test(key)) return ui.text.number(Number(key));
  return CAPS[key] ?? (/^\p{Ll}$/u.test(key) && key !== "ß" ? key.toUpperCase() : key);
}

/** The player's own first key for each of these actions, as one label. */
export function keyOf(ui: Ui, ...actions: Action[]): string {
  return actions.map((action) => keyCap(ui, keysFor(action, ui.settings.keys)[0] ?? "")).join("");
}

export const moveKeys = (ui: Ui): string => keyOf(ui, "north", "west", "south", "east");

/** As many hints as fit. The last two are the last to go, since they are help and the way out. */
function hintLine(hints: readonly Hint[], width: number): Line {
  const lineOf = (shown: readonly Hint[], gap: string): Line =>
    shown.flatMap(([key, label], index): Span[] => [
      [index > 0 ? gap + key : key, KEY_STYLE],
      [` ${label}`, { fg: "muted" }],
    ]);
  if (lineWidth(lineOf(hints, "   ")) <= width) return lineOf(hints, "   ");
  const shown = [...hints];
  while (shown.length > 1 && lineWidth(lineOf(shown, "  ")) > width) shown.splice(shown.length > 2 ? -3 : 0, 1);
  return lineOf(shown, "  ");
}

/** The strip of keys along the bottom row of `area`. */
export function drawHints(canvas: Canvas, hints: readonly Hint[], area: Rect = canvas): void {
  const y = area.y + area.height - 1;
  canvas.fill({ ...area, y, height: 1 }, " ", { bg: "panel" });
  drawLine(canvas, area.x + 1, y, area.width - 2, hintLine(hints, area.width - 2));
}

/** With Num Lock on, a terminal sends the number pad's arrows as plain digits. */
const PAD: Record<string, Action> = { 8: "north", 2: "south", 4: "west", 6: "east" };

/** The action of a key. Where digits choose nothing, those of the number pad steer. */
export function actionIn(ui: Ui, scene: Scene, key: string): Action | null {
  const steers = scene === "map" || scene === "flight";
  return actionFor(scene, key, ui.settings.keys) ?? (steers ? PAD[key] : null) ?? null;
}

export type Step = "up" | "down" | "left" | "right" | "pick" | "back";

const FIXED: Record<string, Step> = {
  ArrowUp: "up",
  ShiftTab: "up",
  ArrowDown: "down",
  Tab: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "pick",
  Escape: "back",
};
const BOUND: Partial<Record<Action, Step>> = {
  north: "up",
  south: "down",
  west: "left",
  east: "right",
  menu: "back",
  leave: "back",
};

/** What a digit of the number pad means on a screen that has no numbered items. */
export const padStep = (key: string): Step | null => (PAD[key] && BOUND[PAD[key]]) ?? null;

/** What a key means in a menu. Arrows, Enter and Esc always work, so no rebinding can lock a player out. */
export function stepFor(ui: Ui, key: string): Step | null {
  const action = actionFor("choice", key, ui.settings.keys);
  return FIXED[key] ?? (action && BOUND[action]) ?? (key === " " ? "pick" : null);
}
