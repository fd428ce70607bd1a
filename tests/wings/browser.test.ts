import { readFileSync } from "node:fs";
import type { Browser, BrowserContext, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { readMaze } from "../../src/formats/maze.ts";
import { accessFaults, DESKTOP, launchBrowser, openPage, PHONE, type Site, startMarcel } from "../support/browser.ts";
import { moveFromWords } from "./listener.ts";

const PATIENT = { timeout: 60_000 };
let browser: Browser;
let site: Site;
let opened: { context: BrowserContext; faults: string[] }[] = [];

beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), startMarcel()]);
});
afterEach(async () => {
  const faults = opened.flatMap((each) => each.faults);
  await Promise.all(opened.map(({ context }) => context.close()));
  opened = [];
  expect(faults).toEqual([]);
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

async function visit(hash: string, device: object = DESKTOP): Promise<Page> {
  const tab = await openPage(browser, `${site.url}#/${hash}`, { ...device, reducedMotion: "reduce" });
  opened.push(tab);
  if (!hash.startsWith("editor")) await tab.page.getByRole("button", { name: /guest/i }).click();
  return tab.page;
}

const figure = async (page: Page, name: string) => Number(await page.locator(`[data-figure=${name}]`).textContent());
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Repeats a move until it has had its effect. That also goes on after the pause that a very busy machine can cause. */
const keepAt = (move: () => Promise<unknown>, isDone: () => Promise<boolean>) =>
  expect.poll(() => move().then(isDone), PATIENT).toBe(true);

describe("a flight", () => {
  it("is cleared by swiping on a screen 360 px wide", async () => {
    const page = await visit("fly?rows=wwwwwww-wPssssw-wwwwwsw-wssswsw-wswwwsw-wsssssw-wwwwwww", PHONE);
    const touch = await page.context().newCDPSession(page);
    await page.locator(".sky canvas").waitFor();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    const swipe = async (across: number, down: number) => {
      const at = (part: number) => [{ x: 180 + across * part, y: 260 + down * part }];
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const part of [25, 50])
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    for (const [across, down, left] of [
      [1, 0, 12],
      [0, 1, 8],
      [-1, 0, 4],
      [0, -1, 2],
      [1, 0, 0],
    ]) {
      await keepAt(
        () => swipe(across, down),
        async () => (await figure(page, "left")) === left,
      );
    }
    await heading(page, "Maze cleared!").waitFor();
    // The server has flown the same commands, and kept the same end.
    await page.getByRole("link", { name: "Watch the replay" }).waitFor();
    await page.reload();
    await heading(page, "Maze cleared!").waitFor();
    expect(await figure(page, "score")).toBe(160);
  });

  it("is lost to an eagle, drops its seeds, and is tried again with one key", async () => {
    const page = await visit("fly?rows=wwwwwwwww-wPssssGsw-wwwwwwwww");
    await page.locator(".sky canvas").waitFor();
    await keepAt(
      () => page.keyboard.press("ArrowRight"),
      () => heading(page, "Caught!").isVisible(),
    );
    expect([await figure(page, "seeds"), await figure(page, "score")]).toEqual([0, 40]);
    expect(await accessFaults(page)).toEqual([]);
    await page.keyboard.press("r");
    await expect.poll(() => figure(page, "left"), PATIENT).toBe(5);
  });

  it("pauses in a hidden tab, does not catch up, and is still paused after a reload", async () => {
    const page = await visit(`fly?rows=wP${"s".repeat(250)}w`);
    await page.locator(".sky canvas").waitFor();
    await keepAt(
      () => page.keyboard.press("KeyD"),
      async () => (await figure(page, "seeds")) > 2,
    );
    await page.evaluate(`Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
    await heading(page, "Paused").waitFor();
    const seeds = await figure(page, "seeds");
    expect(await accessFaults(page)).toEqual([]);
    expect(await figure(page, "seeds")).toBe(seeds);
    await page.reload();
    await heading(page, "Paused").waitFor();
    expect(await figure(page, "seeds")).toBe(seeds);
  });

  it("is finished through the accessibility tree alone, which earns stars and opens the next maze", async () => {
    const page = await visit("wings", PHONE);
    await page.getByRole("radio", { name: "Step by step" }).click();
    await page.getByRole("radio", { name: "Step by step", checked: true }).waitFor();
    expect(await accessFaults(page)).toEqual([]);
    expect(await page.getByRole("link", { name: "The Orchard" }).count()).toBe(0);
    await page.goto(`${site.url}#/fly?maze=kitchen-garden&seed=words`);
    const status = page.getByRole("main").getByRole("status");
    await button(page, "hover").waitFor();
    expect(await accessFaults(page)).toEqual([]);
    let heard = (await status.textContent())!;
    for (let moves = 0; moves < 400 && heard.includes("Nearest seed"); moves++) {
      await button(page, moveFromWords(heard)).dispatchEvent("click");
      heard = (await status.textContent())!;
    }
    expect(heard).toContain("Maze cleared!");
    await button(page, "Next maze").click();
    await heading(page, "The Orchard").waitFor();
    await page.getByRole("link", { name: "Back" }).click();
    await page.getByRole("link", { name: "The Orchard" }).waitFor();
    await page.getByRole("img", { name: /[123] of 3 stars/ }).waitFor();
  });
});

describe("the editor", () => {
  const ROWS = "wwwwwww-wPssssw-wwwwwww";
  const ready = (page: Page, seeds: number) => page.getByText(`Ready to fly, with ${seeds} seeds`).waitFor();

  it("paints, checks as it goes, undoes, downloads and shares", async () => {
    const page = await visit(`editor?rows=${ROWS}`);
    await ready(page, 4);
    await page.getByRole("checkbox", { name: "Mirror each stroke" }).uncheck();
    const sheet = page.getByRole("application");
    const { width, height } = (await sheet.boundingBox())!;
    await sheet.click({ position: { x: (width * 4.5) / 7, y: height / 2 } });
    await page.getByText("The seed at row 2, column 6 is out of the bird’s reach.").waitFor();
    expect(await button(page, "Try it").isDisabled()).toBe(true);
    expect(await accessFaults(page)).toEqual([]);
    await page.keyboard.press("Control+z");
    await ready(page, 4);

    await page.getByRole("radio", { name: "Feather" }).check();
    await sheet.press("ArrowLeft");
    await sheet.press("Space");
    await ready(page, 3);
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    expect(readMaze(readFileSync(await file.path(), "utf8")).value!.rows).toEqual(["%%%%%%%", "%P.o..%", "%%%%%%%"]);

    await button(page, "Share a link").click();
    const address = await page.getByRole("dialog").getByRole("textbox").inputValue();
    await ready(await visit(address.split("#/")[1]), 3);
  });

  it("lets the player try the maze, and then the bot", async () => {
    const page = await visit(`editor?rows=${ROWS}`, PHONE);
    await button(page, "Try it").click();
    await page.locator(".sky canvas").waitFor();
    await keepAt(
      () => page.keyboard.press("ArrowRight"),
      () => heading(page, "Maze cleared!").isVisible(),
    );
    await button(page, "Edit").click();
    await button(page, "Let the bot try").click();
    await page.getByText(/The bot cleared your maze in [\d.]+ s/).waitFor();
  });
});
