import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ACTIONS } from "../../src/play/presenters/keymap.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { accessFaults, launchBrowser, openPage } from "../support/browser.ts";
import { english } from "../support/text.ts";
import { CALM, heroAt, phase, startClassic, turn } from "./moves.ts";
import { finder, go, openStage, playUntil, signIn } from "./stage.ts";

let browser: Browser;
let stage: Awaited<ReturnType<typeof openStage>>;
beforeAll(async () => {
  [browser, stage] = await Promise.all([launchBrowser(), openStage()]);
});
afterAll(() => Promise.all([browser.close(), stage.stop()]));

/** The names of the buttons that can be pressed, from the text that a screen reader is given. */
const buttonsIn = (tree: string): string[] =>
  [...tree.matchAll(/button "((?:[^"\\]|\\.)*)"(?! \[disabled)/g)].map((match) => JSON.parse(`"${match[1]}"`));

function bestBlow(buttons: string[]): string {
  const amount = (name: string, verb: string): number => Number(new RegExp(`${verb} (\\d+)`).exec(name)?.[1] ?? 0);
  const worth = (name: string): number =>
    1.1 * amount(name, "deal") - amount(name, "take") + (name.includes(english.say("rpg.preview.kills")) ? 999 : 0);
  return buttons.filter((name) => /^Attack|deal \d/.test(name)).sort((one, other) => worth(other) - worth(one))[0]!;
}

test("a campaign map is finished from the accessibility tree and the Enter key alone", async () => {
  const { page } = await openPage(browser, `${stage.url}#/campaign?seed=unseen&difficulty=easy&class=warrior`, CALM);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().press("Enter");
  const listen = (role: "main" | "dialog") => page.getByRole(role).ariaSnapshot();
  await press("Play as a guest");
  await press("Set out");
  await page.getByRole("log").waitFor();
  await page.keyboard.press("Enter");
  let tree = await listen("main");
  for (let turns = 0; turns < 300 && !tree.includes("Map complete"); turns++) {
    const buttons = buttonsIn(tree);
    let choice = buttons.find((name) =>
      /^(Revive|Leave|Walk away|Learn |Forget |Take the first|Stay on the ground)/.test(name),
    );
    // Taking nothing asks first, so it takes the offer before that.
    choice ??= buttons[buttons.findIndex((name) => /^(Take none|Keep what you have)/.test(name)) - 1];
    if (tree.includes("Duel, round")) choice = bestBlow(buttons);
    // Exploring covers most ground for a turn, until it has nothing more to find.
    if (!choice && !tree.includes(english.say("rpg.refusal.nothing-to-explore"))) choice = "Explore";
    if (!choice) {
      await press("Travel");
      const places = buttonsIn(await listen("dialog"));
      const wanted = [/^Finish/, /^Nearest fog/, /level \d+\)/, /level \d/, /steps? away/];
      choice = wanted.map((pattern) => places.find((name) => pattern.test(name))).find(Boolean);
    }
    await turn(page, () => press(choice!));
    tree = await listen("main");
  }
  expect(tree).toContain("Map complete");
  await page.close();
}, 600_000);

test("every enemy, potion and relic has a picture of its own, which needs no colour", async () => {
  const { page } = await openPage(browser, `${stage.url}#/bestiary`, CALM);
  await page.locator(".beast").first().waitFor();
  const shapes = await page
    .locator(".beast svg")
    .evaluateAll((all) =>
      all.map((svg) => [...svg.querySelectorAll("path")].map((path) => path.getAttribute("d")).join()),
    );
  expect(new Set(shapes).size).toBe(rpgContent.enemies.length);
  for (const table of [[...rpgContent.potions, ...rpgContent.relics], rpgContent.statuses]) {
    expect(new Set(table.map(({ icon }) => icon)).size).toBe(table.length);
  }
  await page.close();
});

test("ASCII drawing shows letters, and the other palettes pass axe on the map and in a duel", async () => {
  const service = await stage.player("Plain");
  const hero = await service.createHero({ name: "", class: "rogue" });
  const map = await service.startMap({ heroId: hero.id, mode: "campaign", seed: "plain" });
  const { page } = await openPage(browser, `${stage.url}#/settings`, CALM);
  await go(page, "heroes");
  await signIn(page, "Plain");
  await go(page, "settings");
  await page.getByRole("checkbox", { name: /^ASCII/ }).check();
  await expect.poll(async () => (await service.settings()).ascii).toBe(true);
  await go(page, `map/${map.gameId}`);
  await finder(page).button("web.chapter.onward").click();
  expect(await page.locator("[aria-current]").innerText()).toBe("P");
  expect(await page.locator(".board svg").count()).toBe(0);
  expect(await accessFaults(page)).toEqual([]);

  await playUntil(service, map, ({ duel }) => duel && duel.round > 1);
  for (const palette of ["high-contrast", "colour-blind"] as const) {
    await service.saveSettings({ palette });
    await page.reload();
    await phase(page, "duel").waitFor();
    expect(await page.locator("html").getAttribute("data-palette")).toBe(palette);
    expect(await accessFaults(page)).toEqual([]);
  }
  await page.close();
});

/** The animations that start during a step and a blow. */
async function motionOf(page: Page): Promise<number> {
  await startClassic(page, "map=PNEF&seed=still");
  await page.evaluate(() => {
    const seen = new Set<Animation>();
    const look = () =>
      document.getAnimations().map((each) => (document.body.dataset.seen = String(seen.add(each).size)));
    new MutationObserver(look).observe(document.querySelector("main")!, { subtree: true, childList: true });
  });
  for (const key of "dda") await turn(page, () => page.keyboard.press(key));
  return Number(await page.locator("body").getAttribute("data-seen"));
}

test("reduced motion, from the device or the setting, leaves no animation at all", async () => {
  const lively = await openPage(browser, stage.url);
  expect(await motionOf(lively.page)).toBeGreaterThan(3);
  await go(lively.page, "settings");
  await lively.page.getByRole("checkbox", { name: /^Reduced motion/ }).check();
  await lively.page.evaluate(() => delete document.body.dataset.seen);
  await go(lively.page, "");
  await startClassic(lively.page, "map=PF");
  expect(await motionOf(lively.page)).toBe(0);
  const asked = await openPage(browser, stage.url, CALM);
  expect(await motionOf(asked.page)).toBe(0);
  await Promise.all([lively.page.close(), asked.page.close()]);
});

test("every game key can be rebound, and a new one works at once and after a reload", async () => {
  const service = await stage.player("Lefty");
  const { page } = await openPage(browser, `${stage.url}#/heroes`, CALM);
  await signIn(page, "Lefty");
  await go(page, "settings");
  const bindings = page.locator("button.binding");
  await bindings.first().waitFor();
  expect(await bindings.count()).toBe(ACTIONS.length);
  await bindings.filter({ hasText: /^East/ }).click();
  await page.keyboard.press("m");
  await expect.poll(async () => (await service.settings()).keys).toEqual({ east: ["m"] });

  await startClassic(page, "map=PNNNF");
  await turn(page, () => page.keyboard.press("m"));
  await page.reload();
  await phase(page, "map").waitFor();
  await page.keyboard.press("d");
  await turn(page, () => page.keyboard.press("m"));
  expect(await heroAt(page, 1, 3).count()).toBe(1);
  await page.close();
});

test.each([
  ["AZERTY", "z"],
  ["Russian", "ц"],
  ["Bengali", "ৈ"],
])("on the %s layout, the key in the place of W goes north", async (_layout, key) => {
  const { page, context } = await openPage(browser, stage.url, CALM);
  await startClassic(page, "map=NF-PN");
  const devtools = await context.newCDPSession(page);
  await turn(page, () => devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code: "KeyW" }));
  expect(await heroAt(page, 1, 1).count()).toBe(1);
  await page.close();
});
