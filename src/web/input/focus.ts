import type { Direction } from "../../kernel/grid.ts";

const CONTROLS = "a[href], button, summary, input, select, textarea, [tabindex='0']";
const AXES: Record<Direction, readonly [x: number, y: number]> = {
  north: [0, -1],
  south: [0, 1],
  west: [-1, 0],
  east: [1, 0],
};
/** A control off to the side counts as this many times farther than one straight ahead. */
const SIDEWAYS = 3;
const SCROLL_PX = 160;

/** The dialog on top, or else the page. */
export const activeLayer = (): Element => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

function controls(): HTMLElement[] {
  return [...activeLayer().querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) =>
      each.tabIndex >= 0 &&
      !each.matches(":disabled") &&
      each.checkVisibility() &&
      each.getBoundingClientRect().width > 1,
  );
}

export function focusedControl(): HTMLElement | undefined {
  return controls().find((each) => each === document.activeElement);
}

function focusOn(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  control?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** With nothing focused, the first step goes to the likeliest control. */
export function focusLikeliest(): void {
  const all = controls();
  const likely = [".options .option", ".button-primary", "main :is(a, button, input)", "*"];
  focusOn(likely.map((selector) => all.find((each) => each.matches(selector))).find(Boolean));
}

/** As Tab and Shift+Tab do. */
export function focusInTurn(step: 1 | -1): void {
  const [all, current] = [controls(), focusedControl()];
  if (current) focusOn(all.at((all.indexOf(current) + step) % all.length));
  else focusLikeliest();
}

/** Scrolls whatever around the focus can still go that way. */
export function scrollNearFocus(pixels: number): void {
  const start = activeLayer().contains(document.activeElement) ? document.activeElement : activeLayer();
  for (let box = start; box; box = box.parentElement) {
    const before = box.scrollTop;
    if (getComputedStyle(box).overflowY !== "hidden") box.scrollBy(0, pixels);
    if (box.scrollTop !== before) return;
  }
}

/** Moves the focus to the nearest control that way. Text on the way there is scrolled through first. */
export function focusTowards(direction: Direction): void {
  const current = focusedControl();
  const [x, y] = AXES[direction];
  if (!current) {
    focusLikeliest();
    return;
  }
  const from = current.getBoundingClientRect();
  let best: { control: HTMLElement; box: DOMRect; distance: number } | undefined;
  for (const control of controls().filter((each) => each.matches("a, button, summary, input, select, textarea"))) {
    const box = control.getBoundingClientRect();
    const across = (box.left + box.right - from.left - from.right) / 2;
    const down = (box.top + box.bottom - from.top - from.bottom) / 2;
    const gap = x
      ? Math.max(0, box.top - from.bottom + 1, from.top - box.bottom + 1)
      : Math.max(0, box.left - from.right + 1, from.left - box.right + 1);
    const ahead = x * across + y * down;
    const distance = ahead + SIDEWAYS * gap + Math.abs(x ? down : across) / 10;
    const isAhead = ahead > (x ? from.width : from.height) / 2 && (!x || gap < from.height);
    if (isAhead && distance < (best?.distance ?? Infinity) - 1) best = { control, box, distance };
  }
  const isFar = !best || best.box.top > innerHeight + SCROLL_PX || best.box.bottom < -SCROLL_PX;
  if (isFar) scrollNearFocus(y * SCROLL_PX);
  else focusOn(best?.control);
}
