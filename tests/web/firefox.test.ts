import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { MessageKey } from "../../src/text/keys.ts";
import { type Site, startMarcel, startStaticSite } from "../support/browser.ts";
import { launchFirefox } from "../support/firefox.ts";
import { english } from "../support/text.ts";

const PATIENT = { timeout: 60_000 };
let browser: Browser;
beforeAll(async () => {
  browser = await launchFirefox();
});
afterAll(() => browser?.close());

async function visit(site: Site): Promise<Page> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults: unknown[] = [];
  page.setDefaultTimeout(PATIENT.timeout);
  page.on("pageerror", (error) => faults.push(error));
  onTestFinished(async () => {
    await Promise.all([context.close(), site.stop()]);
    expect(faults).toEqual([]);
  });
  await page.goto(site.url);
  return page;
}

async function playMapAndFlight(page: Page): Promise<void> {
  const go = (path: string) => page.evaluate(`location.hash = "#/${path}"`);
  const shown = () => page.evaluate("document.body.textContent");
  const see = (words: string) => expect.poll(shown, PATIENT).toContain(words);
  /** The game takes no input that comes too soon for its screen to have been seen. */
  async function look(selector: string) {
    const found = await page.waitForSelector(selector);
    await sleep(400);
    return found!;
  }
  const click = async (key: MessageKey) => (await look(`button::-p-text(${english.say(key)})`)).click();

  await go("classic?map=PNF");
  await click("web.gate.guest");
  await click("web.chapter.onward");
  await look(".table-map");
  await page.keyboard.press("d");
  const secondCell = 'table[aria-label*="column 2" i]';
  await look(secondCell);
  await page.reload();
  await look(secondCell);
  await page.keyboard.press("d");
  await look(".table-ended");

  await go("fly?rows=wwwwwww-wPssssw-wwwwwww");
  await look(".sky canvas");
  const won = english.say("wings.result.won");
  await expect.poll(() => page.keyboard.press("ArrowRight").then(shown), PATIENT).toContain(won);
  await look('a[href^="#/replay/"]');
  await page.reload();
  await see(won);
  await go("account");
  await see("1 map completed");
}

test("Firefox plays a map and a flight on a server", async () => {
  await playMapAndFlight(await visit(await startMarcel()));
});

test("Firefox installs the offline app, and plays both once its host is gone", async () => {
  const site = await startStaticSite();
  const page = await visit(site);
  await expect.poll(() => page.evaluate("!!navigator.serviceWorker.controller"), PATIENT).toBe(true);
  await site.stop();
  await page.reload();
  await playMapAndFlight(page);
});
