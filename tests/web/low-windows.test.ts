import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { planFor, play, record } from "../bots/games.ts";
import { launchBrowser, openPage, type Site, startStaticSite } from "../support/browser.ts";
import { layoutFaults } from "./layout.ts";

const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 844, height: 390 },
];

let browser: Browser;
let site: Site;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), startStaticSite()]);
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

test.each(["campaign", "wings"] as const)("a %s replay with a bot's note fits a low window", async (mode) => {
  const { parts } = await play(planFor(mode, { maxSteps: 30 }), "random");
  parts[0].annotations[0] = { note: "Left looks safe" };
  const { page, context } = await openPage(browser, `${site.url}#/replay-file`, { reducedMotion: "reduce" });
  onTestFinished(() => context.close());
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a replay file" }).click();
  const buffer = Buffer.from(record(mode, parts).file);
  await (await chooser).setFiles({ name: "game.replay", mimeType: "application/octet-stream", buffer });
  await page.locator(".replay-note").waitFor();
  for (const viewport of WINDOWS) {
    await page.setViewportSize(viewport);
    await expect.poll(() => layoutFaults(page), { timeout: 10_000 }).toEqual([]);
    expect((await page.locator(".replay-stage").boundingBox())!.width).toBeGreaterThan(viewport.width / 2);
  }
});
