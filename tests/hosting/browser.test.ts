import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { marcelWeb, testClient } from "../server/site.ts";
import { accessFaults, DESKTOP, launchBrowser, openPage, PHONE, startStaticSite } from "../support/browser.ts";
import { hasPostgres, startPostgres } from "../support/postgres.ts";
import { english } from "../support/text.ts";
import { layoutFaults } from "../web/layout.ts";
import { phase, turn } from "../web/moves.ts";
import { finder, go, openStage, signIn } from "../web/stage.ts";
import { corridor, pace, playOut } from "./playing.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function testStage() {
  const stage = await openStage();
  onTestFinished(stage.stop);
  // Its players then share the daily of those in a browser.
  stage.backend.hosted = true;
  return stage;
}

async function open(url: string, size: object) {
  const { page, context, faults } = await openPage(browser, url, size);
  onTestFinished(() => context.close());
  const isSound = async () =>
    expect([...faults, ...(await accessFaults(page)), ...(await layoutFaults(page))]).toEqual([]);
  return { page, find: finder(page), isSound };
}

async function giveUp(page: Page): Promise<void> {
  await page.locator(".table").waitFor();
  await page.keyboard.press("Escape");
  await finder(page).button("menu.surrender").click();
  await finder(page).button("menu.yes").click();
  await phase(page, "ended").waitFor();
}

test("the daily is ranked once, goes on its board, and then opens the others' replays", async () => {
  const stage = await testStage();
  const rival = await stage.player(MARKUP);
  await playOut(rival, await rival.startDailyMap(), 12);
  await stage.player("Ana");
  const { page, find, isSound } = await open(`${stage.url}#/daily`, PHONE);
  await signIn(page, "Ana");
  expect(await find.button("hosting.board.replay", { name: MARKUP }).isDisabled()).toBe(true);
  await isSound();

  await find.button("hosting.daily.start.ranked").first().click();
  await page.locator(".table").waitFor();
  await turn(page, () => page.keyboard.press("x"));
  await find.heading("desk.game.ranked", { title: english.say("hosting.daily.title.rpg") }).waitFor();
  await find.link("menu.back").click();
  await find.button("hosting.daily.start.resume").click();
  await giveUp(page);
  await go(page, "daily");
  await find.button("hosting.daily.start.practice").waitFor();
  await find.link("hosting.daily.whole-board").first().click();
  await find.heading("hosting.boards").waitFor();
  await page.getByText("Ana (you)").waitFor();
  expect((await page.locator(".standing bdi").allInnerTexts()).sort()).toEqual([MARKUP, "Ana (you)"]);
  await isSound();

  await find.link("hosting.board.replay", { name: MARKUP }).click();
  await page.locator(".table").waitFor();
  await find.button("bots.player.verify").waitFor();
  await page.getByRole("slider").press("End");
  await phase(page, "ended").waitFor();
  await find.link("menu.back").click();
  await find.button("hosting.board.day-before").click();
  await page.getByText(english.say("hosting.board.empty")).waitFor();
});

test("the daily works with no server", async () => {
  const site = await startStaticSite();
  onTestFinished(site.stop);
  const { page, find } = await open(`${site.url}#/daily`, DESKTOP);
  await find.button("web.gate.guest").click();
  await find.button("hosting.daily.start.practice").last().click();
  await page.locator("canvas").first().waitFor();
  await go(page, "daily");
  await find.button("hosting.daily.start.resume").waitFor();
});

test.runIf(hasPostgres())("a spectator on one process follows a player on another", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const env = { MARCEL_DATABASE_URL: await postgres.database() };
  const [one, other] = await Promise.all([marcelWeb([], { env }), marcelWeb([], { env })]);
  const { service } = testClient(one.address);
  await service.register({ login: "ana", name: "Ana Pop", password: "hers" });
  await service.saveSettings({ watchable: true });
  const { gameId } = await corridor(service);

  const { page, find, isSound } = await open(`${other.address}#/live`, DESKTOP);
  await find.button("web.gate.guest").click();
  await find.link("hosting.live.watch-player", { name: "Ana Pop" }).waitFor();
  await isSound();
  await find.link("hosting.live.watch-player", { name: "Ana Pop" }).click();
  await find.heading("hosting.watch.title", { name: "Ana Pop" }).waitFor();
  await isSound();
  await turn(page, () => service.send({ gameId, turn: 0, command: pace(0) }));
  for (const turn of [1, 2]) await service.send({ gameId, turn, command: pace(0) });
  await phase(page, "ended").waitFor();
});
