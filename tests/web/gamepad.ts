import type { Locator, Page } from "playwright-core";

const NUMBERS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  previous: 4,
  next: 5,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Connects a made-up gamepad of the standard layout. */
export async function plugInGamepad(page: Page) {
  await page.evaluate(`
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0], reads: 0 };
    navigator.getGamepads = () => (pad.reads++, [pad]);
    dispatchEvent(new Event("gamepadconnected"))`);
  /** Changes it, and waits until the game has read it. */
  const set = (change: string) =>
    page.evaluate(`new Promise((resolve) => {
      ${change};
      const { reads } = pad;
      const check = () => (pad.reads > reads ? resolve() : requestAnimationFrame(check));
      check();
    })`);
  async function press(...buttons: (keyof typeof NUMBERS)[]): Promise<void> {
    for (const button of buttons) {
      for (const pressed of [true, false]) await set(`pad.buttons[${NUMBERS[button]}].pressed = ${pressed}`);
    }
  }
  async function tilt(x: number, y: number): Promise<void> {
    await set(`pad.axes = [${x}, ${y}, 0, 0]`);
    await set("pad.axes = [0, 0, 0, 0]");
  }
  /** Goes round the controls with a shoulder button, and presses this one. */
  async function choose(control: Locator): Promise<void> {
    await control.waitFor();
    await press("next");
    for (let tries = 0; !(await control.evaluate((each) => each === document.activeElement)); tries++) {
      if (tries > 80) throw new Error(`A gamepad cannot reach ${control}`);
      await press("next");
    }
    await press("a");
  }
  return { press, tilt, choose };
}
