import type { Page } from "playwright-core";
import { DESKTOP } from "../support/browser.ts";
import { finder } from "./stage.ts";

export const phase = (page: Page, name: string) => page.locator(`.table-${name}`);

/** The board's own name says where the hero is. */
export const heroAt = (page: Page, row: number, column: number) =>
  page.getByRole("table", { name: new RegExp(`row ${row}\\b.*column ${column}\\b`, "i") });

/** Long enough for the game to take the same key, or a click on the same spot, as meant for a new screen. */
export const glance = (page: Page) => page.waitForTimeout(370);

/** Does something that plays a turn, and waits for the log to tell of it. */
export async function turn(page: Page, act: () => Promise<unknown>): Promise<void> {
  await page.evaluate(() => document.querySelector("[role=log] > :last-child")?.setAttribute("data-told", ""));
  const scene = () =>
    page.evaluate(
      () =>
        `${document.querySelector(".table")?.className} ${document.querySelector(".options:not(.options-duel, .options-shop)")?.textContent}`,
    );
  const before = await scene();
  await act();
  await page.locator("[role=log] > :last-child:not([data-told])").waitFor({ state: "attached" });
  if ((await scene()) !== before) await glance(page);
}

/** From the title screen: a guest's new warrior on a Classic map whose rows are joined with "-". */
export async function startClassic(page: Page, query: string): Promise<void> {
  const find = finder(page);
  await page.evaluate((query) => (location.hash = `#/classic?${query}`), query);
  const [guest, setOut] = [find.button("web.gate.guest"), find.button("web.chapter.onward")];
  await guest.or(setOut).waitFor();
  if (await guest.isVisible()) await guest.click();
  await setOut.waitFor();
  await glance(page);
  await setOut.click();
  await phase(page, "map").waitFor();
}

export const plates = (page: Page) => page.locator(".plate").allInnerTexts();

/** Animation is most of what a browser with no GPU spends, so tests that are not about it go without. */
export const CALM = { ...DESKTOP, reducedMotion: "reduce" } as const;
