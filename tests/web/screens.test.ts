import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { accessFaults, DESKTOP, launchBrowser, PHONE } from "../support/browser.ts";
import { layoutFaults } from "./layout.ts";
import { WALK_PATIENCE, walkEveryScreen } from "./walk.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

test.each([
  ["a phone", PHONE],
  ["a desktop", DESKTOP],
])(
  "every screen fits %s, and axe finds no serious fault on it",
  async (_name, size) => {
    const found: string[] = [];
    const seen: string[] = [];
    async function see(name: string, page: Page): Promise<void> {
      seen.push(name);
      const faults = [...(await accessFaults(page)), ...(await layoutFaults(page))];
      found.push(...faults.map((fault) => `${name}: ${fault}`));
    }
    found.push(...(await walkEveryScreen(browser, { lang: "en", size, see })));
    expect(found).toEqual([]);
    expect(seen).toEqual(expect.arrayContaining(["title", "boss", "awakening", "ending", "page-settings", "replay"]));
  },
  WALK_PATIENCE,
);
