import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { guestGame, playUntil } from "../plain/player.ts";
import { launchBrowser, openPage, startStaticSite } from "../support/browser.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { english } from "../support/text.ts";
import { YES } from "../terminal/player.ts";
import { start } from "../terminal/start.ts";
import { CALM, glance, phase } from "../web/moves.ts";
import { finder } from "../web/stage.ts";

describe("on the command line", () => {
  it.each([
    [["--mode", "run", "--ladder", "16"], /--ladder.*0.*15/],
    [["--mode", "classic", "--ladder", "1"], /--ladder/],
    [["--mode", "run", "--ladder", "3"], /Step 3 is not open.*on step 2/],
    [["--mode", "campaign", "--ladder", "3"], /Step 3 is not open.*on step 2/],
    [["--mode", "run", "--class", "falconer"], /not open yet. Play one short run/],
  ])("play %j says what is wrong, or what opens it", async (flags, message) => {
    const { code, stdout, stderr } = await marcel(["play", "--guest", "--plain", ...flags], { input: [] });
    expect(code).not.toBe(0);
    expect(stdout + stderr).toMatch(message);
  });

  it("plays a run from plain text to its summary, whose command starts the same run for someone else", async () => {
    const cwd = tempDir();
    const { game, opening } = await guestGame(["--mode", "run", "--class", "rogue"], { cwd });
    let told = await playUntil(game, opening, /What next/);
    while (!/^The run is/m.test(told)) told = await playUntil(game, await game.say("1"), /What next/);
    for (const part of ["Route:", "The deciding moment:", "Within reach:", "1. Run again"])
      expect(told).toContain(part);
    const path = /Saved as (.*)/.exec(await game.say("save the picture"))![1]!;
    expect(readFileSync(path, "utf8")).toContain("Rogue");

    const flags = /marcel play --mode run --guest (.*)/.exec(told)![1]!.split(" ");
    const friend = await guestGame(["--mode", "run", ...flags]);
    expect(friend.opening.replace(/^Seed: .*\n/m, "")).toBe(opening);
  });
});

it("in the full-screen terminal, one key starts another run", async () => {
  const player = start(["play", "--guest", "--mode", "run"]);
  await player.sees("terminal.hint.continue");
  player.press("Enter", "q");
  await player.pick("menu.surrender");
  player.press(...YES);
  await player.sees("runs.again");
  player.press("1");
  await player.sees("terminal.hint.continue");
  expect((await player.saved()).view).toMatchObject({ mode: "run", status: "playing", steps: 0 });
});

it("in the offline app, a run ends on a picture to save, a link to the same run, and one key for another", async () => {
  const [browser, site] = await Promise.all([launchBrowser(), startStaticSite()]);
  onTestFinished(async () => void (await Promise.all([browser.close(), site.stop()])));
  const { page, faults } = await openPage(browser, site.url, CALM);
  const find = finder(page);
  await find.button("menu.play").click();
  expect(await page.getByRole("button", { name: "Falconer" }).isDisabled()).toBe(true);
  await glance(page);
  await page.getByRole("button", { name: "Mage" }).click();
  const board = (shown: Page) => shown.getByRole("table").ariaSnapshot();
  await phase(page, "map").waitFor();
  const first = await board(page);
  await find.button("menu.action.menu").click();
  await find.button("menu.surrender").click();
  await find.button("menu.yes").click();

  const [download] = await Promise.all([page.waitForEvent("download"), find.button("runs.share.picture").click()]);
  expect(
    readFileSync(await download.path())
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
  await find.button("runs.share.link").click();
  const address = await page.getByLabel(english.say("web.share.link"), { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  await glance(page);
  await page.keyboard.press("1");
  await phase(page, "map").waitFor();

  const friend = (await openPage(browser, address, CALM)).page;
  await finder(friend).button("web.gate.guest").click();
  await friend.getByRole("button", { name: "Mage" }).click();
  await phase(friend, "map").waitFor();
  expect(await board(friend)).toEqual(first);
  expect(faults).toEqual([]);
});
