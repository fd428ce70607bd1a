import { arrowsMoveFocus } from "./arrows.ts";
import { survivePageTranslation } from "./translation.ts";
import { guardAgainstDoubles } from "./unseen.ts";

/** Starts what listens on every page. */
export function listenToInput(): void {
  guardAgainstDoubles();
  survivePageTranslation();
  // Scenes listen on the document, so this hears a key after them.
  addEventListener("keydown", arrowsMoveFocus);
  addEventListener("pointerdown", () => delete document.documentElement.dataset.input);
  const watchGamepads = (): void => void import("./gamepad.ts").then((module) => module.watchGamepads());
  addEventListener("gamepadconnected", watchGamepads);
  // Plain HTTP has no gamepads in some browsers.
  if (navigator.getGamepads?.().some(Boolean)) watchGamepads();
}
