import type { Page } from "playwright-core";
import { expect } from "vitest";
import { finder } from "../web/stage.ts";

/** Drops files onto the page, and gives the dialog that tells how they fared. */
export async function drop(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle(`{
    const carried = new DataTransfer();
    for (const [name, text] of Object.entries(${JSON.stringify(files)})) carried.items.add(new File([text], name));
    carried;
  }`);
  // The page listens only once it has been drawn.
  await expect
    .poll(
      async () =>
        page.dispatchEvent("body", "dragover", { dataTransfer }).then(() => page.locator(".drop-veil").count()),
      { timeout: 60_000 },
    )
    .toBe(1);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  const dialog = finder(page).dialog("files.page.arrivals");
  await dialog.locator(".arrival").last().locator("> :is(.notice, .tone-good)").waitFor();
  return dialog;
}
