import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SIM_MODES } from "../../src/bots/plan.ts";
import { packagePath } from "../../src/cli/package-root.ts";
import { readReplay } from "../../src/replay/read.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { book, planFor, play, record } from "../bots/games.ts";
import { accessFaults, launchBrowser, openPage, PHONE, type Site, startStaticSite } from "../support/browser.ts";
import { forge } from "./forge.ts";

let browser: Browser;
let site: Site;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), startStaticSite()]);
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const seekBar = (page: Page) => page.getByRole("slider", { name: "Position" });

/** With reduced motion, a replay opens paused. */
async function openFile(bytes: Uint8Array, options = {}) {
  const opened = await openPage(browser, `${site.url}#/replay-file`, { reducedMotion: "reduce", ...options });
  const chooser = opened.page.waitForEvent("filechooser");
  await button(opened.page, "Open a replay file").click();
  await (await chooser).setFiles({
    name: "game.replay",
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  });
  return opened;
}

const classic = record("classic", (await play(planFor("classic"), "skilled")).parts).file;

test.each(SIM_MODES)("a recorded %s game ends in the same state in Chromium as in Node", async (mode) => {
  const { parts, hash } = await play(planFor(mode, { maxSteps: mode === "wings" ? 100_000 : 800 }), "skilled", 3);
  const { page, context, faults } = await openFile(record(mode, parts).file);
  await button(page, "Verify this replay").click();
  expect(await page.getByRole("dialog").textContent()).toContain(`The final state is ${hash}.`);
  expect(faults).toEqual([]);
  await context.close();
});

test("the player steps, seeks, changes speed, pauses and plays to the end, on a phone", async () => {
  const { page, context, faults } = await openFile(classic, PHONE);
  const position = () => seekBar(page).getAttribute("aria-valuetext");
  await button(page, "Step forward").click();
  await page.keyboard.press("ArrowRight");
  await expect.poll(position).toMatch(/^Step 2 of/);
  await button(page, "Step back").click();
  await expect.poll(position).toMatch(/^Step 1 of/);
  await seekBar(page).fill("5");
  await expect.poll(position).toMatch(/^Step 5 of/);
  expect(await accessFaults(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(PHONE.viewport.width);

  await page.getByRole("combobox", { name: "Speed" }).selectOption("0.25");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
  await button(page, "Play").click();
  await expect.poll(position, { timeout: 60_000 }).toMatch(/^Step (\d+) of \1$/);
  await button(page, "Play").waitFor();
  expect(faults).toEqual([]);
  await context.close();
});

test("a finished game is listed in the history, plays, and saves to a file that verifies", async () => {
  const { page, context, faults } = await openPage(browser, `${site.url}#/fly?rows=wwwww-wssPw-wwwww`);
  await page.getByRole("button", { name: /guest/i }).click();
  await page.locator("canvas").first().waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("link", { name: /replay/i }).waitFor();

  await page.goto(`${site.url}#/history`);
  const download = page.waitForEvent("download");
  await button(page, /^Save to a file/).click();
  const saved = readReplay(readFileSync(await (await download).path())).value!;
  expect(verifyReplay(saved, book).type).toBe("verified");
  expect(await accessFaults(page)).toEqual([]);

  await page.getByRole("link", { name: /Wings Quest/ }).click();
  await expect.poll(async () => Number(await seekBar(page).inputValue()), { timeout: 60_000 }).toBeGreaterThan(1);
  expect(faults).toEqual([]);
  await context.close();
});

test("a cut file gets a clear error", async () => {
  const { page, context } = await openFile(classic.subarray(0, 500));
  expect(await page.getByRole("alert").textContent()).toContain("cut short");
  await context.close();
});

test("a frame that can't be drawn is said to be damaged, and the player goes on", async () => {
  const hostile = forge(classic, (_, frames) => {
    frames[0].view.hero.name = "<img src=x onerror=alert(1)>";
    frames[0].view.hero.hidden = false;
    frames[1].events = [{ type: "technique", technique: { toString: 0 } }];
  });
  const { page, context, faults } = await openFile(hostile);
  await page.getByText("<img src=x").first().waitFor();
  await button(page, "Step forward").click();
  await page.getByText("This part of the replay is damaged").waitFor();
  await button(page, "Step forward").click();
  await page.getByText("<img src=x").first().waitFor();
  expect(faults).toEqual([]);
  await context.close();
});

test.each(["classic", "campaign", "wings"])(
  "a %s replay of format version 1 is drawn from start to end",
  async (mode) => {
    const { page, context, faults } = await openFile(
      readFileSync(packagePath("tests/fixtures/replay/version-1", `${mode}.replay`)),
    );
    const last = Number(await seekBar(page).getAttribute("max"));
    for (let part = 0; part <= 6; part++) {
      await seekBar(page).fill(String(Math.round((last * part) / 6)));
      expect(await page.locator("main").innerText()).not.toMatch(/damaged|undefined|NaN/);
    }
    expect(faults).toEqual([]);
    await context.close();
  },
);

test.each(["classic", "wings"] as const)("a bot's note and marks show on the %s view that it saw", async (mode) => {
  const { parts } = await play(planFor(mode, { maxSteps: 30 }), "random");
  parts[0].annotations[0] = { note: "<b>Left</b> looks safe", marks: [{ cell: 23, colour: "red", label: "7" }] };
  const { page, context, faults } = await openFile(record(mode, parts).file, PHONE);
  const note = page.locator(".replay-note");
  expect(await note.textContent()).toBe("<b>Left</b> looks safe");
  if (mode === "classic") expect(await page.locator(".bot-mark-red").textContent()).toBe("7");
  expect(await accessFaults(page)).toEqual([]);
  await button(page, "Step forward").click();
  await expect.poll(() => note.textContent()).toBe("");
  expect([await page.locator(".bot-mark").count(), faults]).toEqual([0, []]);
  await context.close();
});
