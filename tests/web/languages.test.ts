import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadText, offeredLanguages } from "../../src/cli/languages.ts";
import { createText } from "../../src/text/text.ts";
import { copyWithPseudo, PSEUDO, pseudoCatalogue, untranslated } from "../languages/pseudo.ts";
import { launchBrowser, openPage, PHONE } from "../support/browser.ts";
import { tempDir } from "../support/marcel.ts";
import { layoutFaults } from "./layout.ts";
import { CALM, startClassic, turn } from "./moves.ts";
import { finder, openStage } from "./stage.ts";
import { TYPED, WALK_PATIENCE, walkEveryScreen } from "./walk.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const TRANSLATIONS = offeredLanguages().filter((lang) => lang !== "en");

/** All that is shown or read out, but for logins, passwords, and the names of keys and of other languages. */
function wordsOn(page: Page): Promise<string> {
  return page.evaluate(() => {
    const words = [document.title];
    for (const element of document.body.querySelectorAll("*")) {
      if (element.closest("kbd, noscript, .typed, .badge-tag, body [lang]")) continue;
      const texts = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
      words.push(
        ...texts,
        ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
      );
    }
    return words.join("\n");
  });
}

test.each(TRANSLATIONS)(
  "every screen fits 360 px in %s",
  async (lang) => {
    const found: string[] = [];
    async function see(name: string, page: Page): Promise<void> {
      expect(await page.locator("html").getAttribute("lang")).toBe(lang);
      found.push(...(await layoutFaults(page)).map((fault) => `${name}: ${fault}`));
    }
    found.push(...(await walkEveryScreen(browser, { lang, size: PHONE, see })));
    expect(found).toEqual([]);
  },
  WALK_PATIENCE,
);

test(
  "a language that is added as a folder leaves no English on any screen",
  async () => {
    const folder = tempDir();
    copyWithPseudo(folder, ["src", "content", "scripts", "vite.config.ts", "tsconfig.json"]);
    const build = ["node_modules/vite/bin/vite.js", "build", "--logLevel", "error"];
    execFileSync(process.execPath, build, { cwd: folder, env: { PATH: process.env.PATH } });
    const found: string[] = [];
    async function see(name: string, page: Page): Promise<void> {
      const words = untranslated(await wordsOn(page), [
        ...TYPED,
        "game-icons.net",
        "CC BY 3.0",
        "JavaScript",
        "Python",
      ]);
      if (words.length > 0) found.push(`${name}: ${words.join(" ")}`);
    }
    const [text, pages] = [createText(PSEUDO, pseudoCatalogue()), join(folder, "dist/web")];
    found.push(...(await walkEveryScreen(browser, { lang: PSEUDO, size: CALM, see, text, pages })));
    expect(found).toEqual([]);
  },
  WALK_PATIENCE,
);

test("the language changes in the middle of a duel, the log too, and Bengali brings its own font", async () => {
  const stage = await openStage();
  const { page } = await openPage(browser, stage.url, CALM);
  const bengali = loadText("bn");
  await startClassic(page, "map=PEF");
  await turn(page, () => page.keyboard.press("d"));
  await page.keyboard.press("Escape");
  await finder(page).button("menu.settings").click();
  await page.getByRole("radio", { name: bengali.say("common.language") }).check();
  await finder(page, bengali).button("web.close").click();
  await finder(page, bengali).heading("rpg.scene.duel", { round: 1 }).waitFor();
  expect(await page.getByRole("log").innerText()).not.toMatch(/[a-z0-9]/);
  const faces = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === "loaded").map(({ family }) => family),
  );
  expect(faces.join()).toContain("Noto Sans Bengali");
  await page.close();
  await stage.stop();
});
