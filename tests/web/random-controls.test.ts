import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { below, openStream, seedKey } from "../../src/kernel/random.ts";
import { english } from "../support/text.ts";
import { glance, phase, turn } from "./moves.ts";
import { useSite } from "./site.ts";
import { go, playUntil } from "./stage.ts";

const { signedIn } = useSite();

const KEYS = [..."wasdxtvbcgfier1234p0?", "Enter", "Escape", "Tab", "ArrowDown", "ArrowRight"];
const PRESSES = 110;
const UNEXPECTED = english.say("web.trouble.unexpected", { cause: "" }).trim();

/** Presses keys and buttons, Back and reload at random, and comes back to the game whenever that leads away from it. */
async function mash(page: Page, gameId: string, seed: string): Promise<void> {
  const dice = openStream(seedKey(seed), "controls");
  for (let press = 0; press < PRESSES; press++) {
    if (!page.url().endsWith(gameId)) await go(page, `map/${gameId}`);
    await page.locator(".table").waitFor();
    const [roll, which] = [below(dice, 40), below(dice, 10_000)];
    if (roll === 0) await page.reload();
    else if (roll === 1) await page.goBack();
    else if (roll < 20) await page.keyboard.press(KEYS[which % KEYS.length]!);
    else {
      const pressed = await page.evaluate((which) => {
        const layer = document.querySelector("dialog[open]") ?? document.querySelector("main") ?? document.body;
        // Giving up would end the game before much had been tried, and settings would change the keys.
        const spared = /^(Give up|Settings)/;
        const buttons = [...layer.querySelectorAll("button")].filter((each) => each.checkVisibility());
        const pool = buttons.filter(
          (each) => !spared.test(each.textContent) && (which % 3 === 0 || !each.matches(".cell")),
        );
        pool[which % pool.length]?.click();
        return buttons.length + layer.querySelectorAll("a").length;
      }, which);
      expect(pressed, `nothing to press after ${press} presses`).toBeGreaterThan(0);
    }
    await page.waitForTimeout(25);
    await page.locator(".page").waitFor();
    expect(await page.locator(".trouble").or(page.getByText(UNEXPECTED)).count(), `press ${press}`).toBe(0);
  }
  await go(page, `map/${gameId}`);
  await page.locator(".table").waitFor();
  await glance(page);
}

test("after random controls, Back and reload, the tour still finishes on its own key", async () => {
  const { page, service } = await signedIn();
  const { gameId } = await service.startTour({ class: "rogue", seed: "astray" });
  await mash(page, gameId, "tour");
  expect((await service.openMap({ gameId })).turn).toBeGreaterThan(5);
  while (!(await phase(page, "ended").count())) await turn(page, () => page.keyboard.press("p"));
}, 300_000);

test("after random controls, Back and reload, a campaign map is still the game that is saved, and can be ended", async () => {
  const { page, service } = await signedIn();
  const { id: heroId } = await service.createHero({ name: "", class: "warrior" });
  const { gameId } = await service.startMap({ heroId, mode: "campaign", seed: "astray", difficulty: "easy" });
  await mash(page, gameId, "campaign");
  const saved = await service.openMap({ gameId });
  expect(saved.turn).toBeGreaterThan(5);
  expect(await phase(page, saved.view.phase).count()).toBe(1);
  await playUntil(service, saved, () => false);
  await page.reload();
  await page.locator(".onward .button-primary").waitFor();
}, 300_000);
