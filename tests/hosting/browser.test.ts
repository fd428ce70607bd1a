import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { changeAccount } from "../../src/play/accounts/account.ts";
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
  stage.realm.hosted = true;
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
  await find.heading("hosting.daily.title.rpg").waitFor();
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

test("a teacher enrols a class, sets a challenge and reads its results, on a page closed to students", async () => {
  const stage = await testStage();
  const { id } = (await (await stage.player("Teacher")).profile())!;
  await changeAccount(stage.realm, id, () => ({ role: "host" }));
  const { page, find, isSound } = await open(stage.url, DESKTOP);
  await go(page, "teacher");
  await signIn(page, "Teacher");
  const names = ["Ștefan Țurcanu", "=1+1", ...Array.from({ length: 10 }, (_, index) => `Pupil ${index}`)];
  await find.field("hosting.class.names").fill(`${names.join("\n")}\n\n`);
  await find.button("hosting.class.create").click();
  await page.locator(".slip").nth(11).waitFor();
  const [login, password] = await page.locator(".slip dd").allInnerTexts();
  await find.field("hosting.challenge.title").fill(MARKUP);
  await find.button("hosting.challenge.set").click();
  await page.getByRole("columnheader", { name: MARKUP }).waitFor();

  const student = await open(`${stage.url}#/teacher`, PHONE);
  await student.find.field("menu.field.login").fill(login!);
  await student.find.field("menu.field.password").fill(password!);
  await student.find.button("menu.account.sign-in").click();
  expect(await student.page.getByRole("alert").innerText()).toBe(english.say("hosting.class.hosts-only"));
  expect(await student.page.content()).not.toContain("Pupil");
  await go(student.page, "");
  expect(await student.find.link("hosting.class").count()).toBe(0);
  await go(student.page, "daily");
  await student.find.button("menu.play").click();
  await student.find.heading("hosting.challenge.map").waitFor();
  await giveUp(student.page);
  await student.find.link("hosting.challenge.back").click();
  await student.find.heading("hosting.challenge.from-host").waitFor();

  await find.button("hosting.class.refresh").click();
  await page
    .getByRole("row", { name: /stefan\.turcanu/ })
    .getByRole("cell")
    .nth(5)
    .getByText(/\d/)
    .waitFor();
  await isSound();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    find.button("hosting.class.progress-csv").click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toContain(`\r\n"'=1+1",`);
  expect(csv).toMatch(/"Ștefan Țurcanu","stefan\.turcanu",0,0,0,0,0,\d+,"20/);
  await page.setViewportSize(PHONE.viewport);
  // On a phone every figure and the reset button are in sight, with no scrolling sideways.
  const card = page.locator(".pupil", { hasText: "stefan.turcanu" });
  expect(await card.locator("div", { hasText: MARKUP }).getByRole("definition").innerText()).toMatch(/^\d+$/);
  const reset = (await find.button("hosting.class.reset", { name: "Ștefan Țurcanu" }).boundingBox())!;
  expect(reset.x + reset.width).toBeLessThan(PHONE.viewport.width);
  await isSound();
});

test.runIf(hasPostgres())("a spectator on one process follows a player on another", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const env = { MARCEL_DATABASE_URL: await postgres.database() };
  const [one, other] = await Promise.all([marcelWeb([], { env }), marcelWeb([], { env })]);
  const { play } = testClient(one.address);
  await play.register({ login: "ana", name: "Ana Pop", password: "hers" });
  await play.saveSettings({ watchable: true });
  const { gameId } = await corridor(play);

  const { page, find, isSound } = await open(`${other.address}#/live`, DESKTOP);
  await find.button("web.gate.guest").click();
  await find.link("hosting.live.watch-player", { name: "Ana Pop" }).waitFor();
  await isSound();
  await find.link("hosting.live.watch-player", { name: "Ana Pop" }).click();
  await find.heading("hosting.watch.title", { name: "Ana Pop" }).waitFor();
  await isSound();
  await turn(page, () => play.send({ gameId, turn: 0, command: pace(0) }));
  for (const turn of [1, 2]) await play.send({ gameId, turn, command: pace(0) });
  await phase(page, "ended").waitFor();
});
