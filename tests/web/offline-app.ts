import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser, openPage, type Site, startStaticSite } from "../support/browser.ts";
import { CALM } from "./moves.ts";
import { finder } from "./stage.ts";

/** The offline app and a browser, for one file of tests. `before` is a script that runs ahead of the game's. */
export function useOfflineApp() {
  let browser: Browser;
  let site: Site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(), startStaticSite()]);
  });
  afterAll(() => Promise.all([browser.close(), site.stop()]));

  return async function visit(path: string, before = "", options: BrowserContextOptions = {}) {
    const device = { ...CALM, serviceWorkers: "block", ...options } as const;
    const { page, context, faults } = await openPage(browser, `${site.url}place.json`, device);
    context.setDefaultTimeout(30_000);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await context.addInitScript(before || ";");
    await page.goto(`${site.url}#/${path}`);
    return { page, context, faults, url: site.url, find: finder(page) };
  };
}
