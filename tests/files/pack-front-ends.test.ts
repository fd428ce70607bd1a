import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser, openPage, startStaticSite } from "../support/browser.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { start } from "../terminal/start.ts";
import { CALM } from "../web/moves.ts";
import { finder } from "../web/stage.ts";
import { drop } from "./drop.ts";
import { HIVE, pathOf } from "./support.ts";

const PACK = pathOf("fixtures/pack/version-2.json");

test("check warns of a language that the game lacks", async () => {
  const path = join(tempDir(), "pack.json");
  writeFileSync(path, HIVE.replace('"ro":', '"fr":'));
  const { code, stderr } = await marcel(["check", path]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('no language "fr"')]);
});

test("--class takes a pack's class, and only with that pack", async () => {
  const args = ["sim", "run", "--games", "1", "--class", "Beekeeper"];
  expect((await marcel([...args, "--pack", PACK])).code).toBe(0);
  expect((await marcel(args)).code).toBe(2);
});

test("the full-screen terminal offers a pack's class", async () => {
  const player = start(["play", "--mode", "run", "--pack", PACK]);
  await player.pickLabel("Beekeeper");
  await player.waitFor("THE CLOVER MEADOW");
});

test("the browser offers a pack's class, and shows its land and its images", async () => {
  const [browser, site] = await Promise.all([launchBrowser(), startStaticSite()]);
  onTestFinished(async () => void (await Promise.all([browser.close(), site.stop()])));
  const { page, faults } = await openPage(browser, site.url, CALM);
  const dialog = await drop(page, { "hive.json": HIVE });
  await dialog.getByRole("link", { name: "Campaign" }).click();
  await page.getByRole("button", { name: "Play as a guest" }).click();
  await page.locator(".candidates label", { hasText: "Beekeeper" }).click();
  await finder(page).button("web.chapter.onward").click();
  await page.getByRole("heading", { name: "The Clover Meadow" }).first().waitFor();
  const image = page.locator('image[href^="data:image/png"]').first();
  await expect
    .poll(() => page.keyboard.press("x").then(() => image.count()), { timeout: 60_000, interval: 500 })
    .toBe(1);
  expect(faults).toEqual([]);
});
