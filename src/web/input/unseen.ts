// A key that is held or pressed twice, or a double click, was meant for the screen on which it began.

/** Someone who has seen a new screen takes longer than this to answer it. */
const DOUBLED_MS = 350;
/** Whoever keeps on pressing for this long means it. */
const INSISTED_MS = 1000;
/** How far, in pixels, the second of two clicks or taps lands from the first. */
const SAME_SPOT = 20;
const CONTROLS = "button, a, label, summary, dialog";

let shownAt = Number.NEGATIVE_INFINITY;
/** The last click that counted. `answeredAt` is when the screen first changed after it. */
let click: { control: Element | null; x: number; y: number; at: number; answeredAt?: number } | null = null;

/** Call it when a page, a dialog or a scene takes the place of another. */
export function screenChanged(): void {
  shownAt = performance.now();
  if (click && shownAt - click.at < INSISTED_MS) click.answeredAt ??= shownAt;
}

const key = { code: "", playedAt: 0, pressedAt: 0 };
const heldSince = new Map<string, number>();
const unseen = new WeakMap<Event, "held" | "doubled">();

/** Why a key press does not belong to the screen on show, if it does not. */
export const leftOver = (event: KeyboardEvent): "held" | "doubled" | undefined => unseen.get(event);

function noteKey(event: KeyboardEvent): void {
  const { code, repeat } = event;
  const now = performance.now();
  if (repeat) {
    if ((heldSince.get(code) ?? 0) < shownAt) unseen.set(event, "held");
    // The browser would press the focused button again and again.
    if (event.key === "Enter" && event.target instanceof Element && event.target.matches(CONTROLS))
      event.preventDefault();
    return;
  }
  const isSoon = now - Math.max(shownAt, key.pressedAt) < DOUBLED_MS && now - shownAt < INSISTED_MS;
  if (code === key.code && key.playedAt < shownAt && isSoon) unseen.set(event, "doubled");
  else key.playedAt = now;
  Object.assign(key, { code, pressedAt: now });
  heldSince.set(code, key.playedAt);
}

/** The second of two quick clicks on one spot counts only if the same control is still there. */
function filterClick(event: MouseEvent): void {
  const { detail, clientX: x, clientY: y, target } = event;
  if (detail === 0 || !(target instanceof Element)) return;
  // A key that comes after a click is not the second of a pair.
  key.code = "";
  const now = performance.now();
  const control = target.closest(CONTROLS);
  const isSecond =
    click &&
    Math.hypot(x - click.x, y - click.y) < SAME_SPOT &&
    (detail === 2 || now - Math.max(click.at, click.answeredAt ?? 0) < DOUBLED_MS);
  if (click && isSecond && control !== click.control && click.control) {
    event.preventDefault();
    event.stopPropagation();
    if (now - shownAt < INSISTED_MS) click.at = now;
  } else click = { control, x, y, at: now };
}

export function guardAgainstDoubles(): void {
  addEventListener("keydown", noteKey, { capture: true });
  addEventListener("click", filterClick, { capture: true });
}
