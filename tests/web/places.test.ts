import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";

import { launchBrowser, openPage, startMarcel, startStaticSite } from "../support/browser.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { english } from "../support/text.ts";
import { CALM, heroAt, phase, plates, startClassic, turn } from "./moves.ts";
import { finder, go, PASSWORD, signIn } from "./stage.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

test("from a sub-path of a static host it installs, and then plays and saves with no network", async () => {
  const site = await startStaticSite();
  const { page, context, faults } = await openPage(browser, site.url, CALM);
  await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    if (!navigator.serviceWorker.controller) {
      await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    }
  });
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await site.stop();
  await context.setOffline(true);

  await page.reload();
  await startClassic(page, "map=PE-NF&seed=offline");
  await turn(page, () => page.keyboard.press("d"));
  await turn(page, () => page.keyboard.press("a"));
  const before = await plates(page);
  await page.reload();
  await phase(page, "duel").waitFor();
  expect(await plates(page)).toEqual(before);

  await startClassic(page, "map=PF");
  await page.keyboard.press("d");
  await phase(page, "ended").waitFor();
  await go(page, "account");
  await page.getByText("1 map completed").waitFor();
  expect(faults).toEqual([]);
  await context.close();
});

test("a lost connection shows, retries, and plays the waiting move once", async () => {
  const dataDir = tempDir();
  let server = await startMarcel({ dataDir });
  try {
    const { page } = await openPage(browser, server.url, CALM);
    await startClassic(page, "map=PNNNF");
    await turn(page, () => page.keyboard.press("d"));
    await server.stop();
    await page.keyboard.press("d");
    const notice = page.getByText(english.say("hosting.connection.retrying"));
    await notice.waitFor();
    server = await startMarcel({ dataDir, port: Number(new URL(server.url).port) });
    await notice.waitFor({ state: "detached" });
    await heroAt(page, 1, 3).waitFor();
    await page.reload();
    await phase(page, "map").waitFor();
    expect(await heroAt(page, 1, 3).count()).toBe(1);
    await page.close();
  } finally {
    await server.stop();
  }
});

test("a duel begun in the terminal goes on in the browser, and back", async () => {
  const dataDir = tempDir();
  const mapFile = join(dataDir, "duel.txt");
  writeFileSync(mapFile, "PEF\n");
  const flags = ["play", "--map", mapFile, "--seed", "both ways"];
  const newcomer = ["create", "Ana", PASSWORD, PASSWORD, "new", "warrior", "Bran"];
  await marcel(flags, { dataDir, input: [...newcomer, "east", "attack"] });
  const server = await startMarcel({ dataDir });
  try {
    const { page } = await openPage(browser, `${server.url}#/sign-in`, CALM);
    await signIn(page, "Ana");
    await page.getByRole("button", { name: /Continue.*Bran/s }).click();
    await finder(page).heading("rpg.scene.duel", { round: 2 }).waitFor();
    await turn(page, () => page.keyboard.press("a"));
    const [health, maxHealth] = (await page.locator(".plate-hero .meter b").innerText()).split("/");
    const { stdout } = await marcel(flags, { dataDir, input: ["1", PASSWORD, "1", "status"] });
    expect(stdout).toContain(english.say("rpg.scene.duel", { round: 3 }));
    expect(stdout).toContain(`Health ${health} of ${maxHealth}`);
    await page.close();
  } finally {
    await server.stop();
  }
});
