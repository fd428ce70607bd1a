import type { Browser, BrowserContextOptions, Locator } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { loadText, offeredLanguages } from "../../src/cli/languages.ts";
import type { GameService } from "../../src/play/service/api.ts";
import { CLASSIC_CLASSES } from "../../src/rpg/setup.ts";
import { builtInWords } from "../../src/text/content-words.ts";
import { inspectCell } from "../../src/text/rpg/map.ts";
import type { Text } from "../../src/text/text.ts";
import { launchBrowser, openPage, PHONE } from "../support/browser.ts";
import { english } from "../support/text.ts";
import { type Scene, stage as setScene } from "../terminal/staging.ts";
import { layoutFaults } from "./layout.ts";
import { CALM, phase, startClassic } from "./moves.ts";
import { finder, go, openStage, signIn } from "./stage.ts";

const CALM_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;

let browser: Browser;
let stage: Awaited<ReturnType<typeof openStage>>;
beforeAll(async () => {
  [browser, stage] = await Promise.all([launchBrowser(), openStage()]);
  // Its players then share the daily of those in a browser.
  stage.backend.hosted = true;
});
afterAll(() => Promise.all([browser.close(), stage.stop()]));

async function open(path: string, size: BrowserContextOptions, login?: string, text: Text = english) {
  const { page, context } = await openPage(browser, `${stage.url}#/${path}`, size);
  onTestFinished(() => context.close());
  if (login) await signIn(page, login, text);
  return { page, find: finder(page, text) };
}

/** The account's map, one command short of the scene. */
async function shortOf(service: GameService, scene: Scene) {
  await setScene(stage.backend, (await service.profile())!.id, scene);
  return service.openMap({ gameId: (await service.profile())!.heroes[0]!.openMap!.gameId });
}

/** Whether all of it is in the window, with nothing over it. */
const isInSight = (locator: Locator): Promise<boolean> =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });

test("pointing at an enemy shows all that is known of it, and the board holds still", async () => {
  const scene: Scene = { level: 9, map: 4, until: () => true };
  const map = await shortOf(await stage.player("Pointer"), scene);
  const boss = map.view.enemies.find(({ rank }) => rank === "boss")!;
  const { page } = await open(`map/${map.gameId}`, { ...CALM, viewport: { width: 1280, height: 640 } }, "Pointer");
  const before = await page.locator(".board").boundingBox();
  await page.locator(".cell").nth(boss.cell).hover();
  for (const { text } of inspectCell(english, map.view, boss.cell).lines)
    expect(await isInSight(page.locator(".inspection").getByText(text, { exact: true })), text).toBe(true);
  expect(await page.locator(".board").boundingBox()).toEqual(before);
});

test("a tap on an enemy offers to attack it", async () => {
  const map = await shortOf(await stage.player("Finger"), { level: 3, map: 2, until: ({ duel }) => duel !== null });
  const { width, at } = map.view.map;
  const beside = map.view.enemies.find(({ cell }) => [1, width].includes(Math.abs(cell - at)))!;
  const { page, find } = await open(`map/${map.gameId}`, CALM_PHONE, "Finger");
  await page.locator(".cell").nth(beside.cell).tap();
  await find.button("menu.action.attack").tap();
  await phase(page, "duel").waitFor();
});

test.each(offeredLanguages())("every technique and spell fits its card on a phone in %s", async (lang) => {
  const text = loadText(lang);
  const names = Object.keys(builtInWords())
    .filter((key) => /^(technique|spell)\.[^.]+\.name$/.test(key))
    .map((key) => text.content(key));
  expect(names.length).toBeGreaterThan(20);
  const login = `Duellist-${lang}`;
  const map = await shortOf(await stage.player(login), { level: 12, map: 5, until: ({ duel }) => duel?.round === 2 });
  const { page } = await open(`map/${map.gameId}`, { ...CALM_PHONE, locale: lang }, login, text);
  await phase(page, "duel").waitFor();
  const broken = await page
    .locator(".option-technique b")
    .first()
    .evaluate(async (label, names) => {
      const words = names.flatMap((name) => name.split(" "));
      await document.fonts.load(`700 1em ${getComputedStyle(label).fontFamily}`, words.join(""));
      const card = label.closest("button")!;
      return words.filter((word) => {
        label.textContent = word;
        const range = document.createRange();
        range.selectNodeContents(label);
        return range.getClientRects().length > 1 || card.scrollWidth > card.clientWidth;
      });
    }, names);
  expect(broken).toEqual([]);
});

test.each(offeredLanguages())("the name of a nameless hero is whole on a phone and a tablet in %s", async (lang) => {
  const login = `Nameless-${lang}`;
  const service = await stage.player(login);
  const { page } = await open("heroes", { ...CALM_PHONE, locale: lang }, login, loadText(lang));
  for (const of of CLASSIC_CLASSES) {
    await go(page, `map/${(await service.startTour({ class: of })).gameId}`);
    await page.locator(".hero-card").waitFor();
    for (const viewport of [PHONE.viewport, { width: 860, height: 700 }]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => layoutFaults(page), { timeout: 10_000 }).toEqual([]);
    }
  }
});

test("a link with a seed spares a campaign under way, and its warning is seen with the button", async () => {
  const service = await stage.player("Veteran");
  await shortOf(service, { level: 5, map: 3, until: ({ steps }) => steps > 1 });
  const { page, find } = await open("campaign?seed=gift", CALM_PHONE, "Veteran");
  expect(await find.radio("web.quest.new", { class: "Warrior" }).isChecked()).toBe(true);
  await page.getByRole("radio", { name: /Ilinca/ }).check();
  await page.evaluate(() => scrollTo(0, 0));
  expect(await isInSight(find.button("web.chapter.onward"))).toBe(true);
  for (const key of ["menu.campaign.restart.confirm", "menu.replace.confirm"] as const)
    expect(await isInSight(page.getByText(english.say(key)))).toBe(true);
});

test("a link to share is selected, and shows its start", async () => {
  const { page, find } = await open("", CALM);
  await startClassic(page, "map=PF");
  await page.keyboard.press("d");
  await find.button("web.share.challenge").click();
  const box = await find.field("web.share.link").evaluate((input: HTMLInputElement) => ({
    scrolled: input.scrollLeft,
    selected: input.value.slice(input.selectionStart!, input.selectionEnd!) === input.value,
  }));
  expect(box).toEqual({ scrolled: 0, selected: true });
});

test("a host's buttons leave room for a name on a phone's leaderboard", async () => {
  const pupil = await stage.player("Constantinescu");
  const { gameId, turn } = await pupil.startDailyMap();
  await pupil.send({ gameId, turn, command: { type: "surrender" } });
  await stage.makeHost(await stage.player("Host"));
  const { page, find } = await open("boards", CALM_PHONE, "Host");
  await find.button("hosting.board.remove", { name: "Constantinescu" }).waitFor();
  expect(await page.locator(".standing bdi").evaluate((name) => name.getClientRects().length)).toBe(1);
});
