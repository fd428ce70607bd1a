import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import { FreeFlight } from "../../src/play/presenters/flying/free-flight.ts";
import { accessFaults, launchBrowser, openPage } from "../support/browser.ts";
import { CALM } from "./moves.ts";
import { openStage, signIn } from "./stage.ts";

let browser: Browser;
let stage: Awaited<ReturnType<typeof openStage>>;
beforeAll(async () => {
  [browser, stage] = await Promise.all([launchBrowser(), openStage()]);
});
afterAll(() => Promise.all([browser.close(), stage.stop()]));

test("a flight from the board is raced as a ghost, through a reload, and then one's own", async () => {
  const ana = await stage.player("Ana");
  const flight = await ana.startFlight({ maze: { type: "built-in", id: "kitchen-garden" }, pace: "step" });
  const { presenter } = new FreeFlight(ana, flight, {});
  const pilot = wingsBots.skilled({ random: () => 0 });
  while (presenter.phase !== "over") {
    const move: any = pilot({ view: presenter.view, legal: presenter.legal });
    if (move.direction) presenter.press(move.direction);
    else presenter.hover();
  }
  await presenter.save();
  await (await stage.player("Ion")).saveSettings({ stepMode: true });

  const { page, faults } = await openPage(browser, `${stage.url}#/wings`, CALM);
  await signIn(page, "Ion");
  await page.goto(`${stage.url}#/boards?maze=kitchen-garden&pace=step`);
  await page.getByRole("link", { name: "Race the ghost of Ana" }).click();
  const race = page.locator(".flight-race");
  await race.getByText("Level with the ghost.").waitFor();
  await page.reload();
  await race.waitFor();
  await page.keyboard.type("......", { delay: 20 });
  await race.getByText(/seeds? behind the ghost/).waitFor();
  expect(await accessFaults(page)).toEqual([]);

  // A bird that only hovers is found by an eagle in the end.
  const ownBest = page.getByRole("link", { name: "Race your best flight" });
  while (!(await ownBest.count())) await page.keyboard.type("..........", { delay: 10 });
  await ownBest.click();
  await race.getByText("Level with the ghost.").waitFor();
  expect(faults).toEqual([]);
  await page.close();
});
