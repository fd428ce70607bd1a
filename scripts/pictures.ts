// Makes the pictures in docs/pictures/ from the built game: npm run build && npx tsx scripts/pictures.ts [browser|workshop|terminal]
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { DESKTOP, launchBrowser, openPage } from "../tests/support/browser.ts";
import { saveScreenshots, screenHtml } from "../tests/support/screenshot.ts";
import { english } from "../tests/support/text.ts";
import { type Scene, stage } from "../tests/terminal/staging.ts";
import { walkEveryScreen } from "../tests/terminal/walk.ts";
import { turn } from "../tests/web/moves.ts";
import { finder, go, openStage, signIn } from "../tests/web/stage.ts";

const folder = fileURLToPath(new URL("../docs/pictures/", import.meta.url));
/** How far into a spell its picture is taken. */
const MID_SPELL_MS = 330;

const EXPLORED: Scene = {
  class: "rogue",
  level: 5,
  map: 3,
  until: ({ phase, map, enemies }) =>
    phase === "map" && enemies.length > 1 && map.cells.split("?").length < map.cells.length * 0.6,
};
const BOSS: Scene = {
  level: 18,
  map: 8,
  boon: 60,
  until: ({ duel, hero }) =>
    duel?.enemy.rank === "boss" && duel.round === 2 && (hero.mana ?? 0) > 80 && hero.health > hero.maxHealth / 2,
};

/** The picture that each of these screens of the terminal's walk becomes. */
const TERMINAL_SCREENS: Record<string, string> = { title: "title", fen: "map", duel: "duel" };

async function castAndHold(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await turn(page, () => page.keyboard.press("i"));
  await page.evaluate((time) => {
    for (const each of document.getAnimations()) each.currentTime = each instanceof CSSTransition ? 9999 : time;
  }, MID_SPELL_MS);
}

async function browserPictures(): Promise<void> {
  const [browser, site] = await Promise.all([launchBrowser(), openStage()]);
  try {
    const service = await site.player("Ana");
    const accountId = (await service.profile())?.id ?? "";
    const { page } = await openPage(browser, site.url, DESKTOP);
    async function take(name: string, animations: "allow" | "disabled" = "disabled"): Promise<void> {
      await page.evaluate(() => document.fonts.ready.then(() => {}));
      await page.screenshot({ path: `${folder}browser-${name}.jpg`, quality: 88, animations });
    }
    async function enter(scene: Scene): Promise<void> {
      await stage(site.backend, accountId, scene);
      await go(page, `map/${(await service.profile())?.heroes[0]?.openMap?.gameId}`);
    }
    await finder(page).button("menu.play").waitFor();
    await take("title");
    await go(page, "heroes");
    await signIn(page, "Ana");

    await service.saveSettings({ stepMode: true });
    const id = (await service.mazes({}))[0]?.id ?? "";
    const flight = await service.startFlight({ maze: { type: "built-in", id }, pace: "step" });
    await go(page, `flight/${flight.gameId}`);
    await page.locator("canvas").first().waitFor();
    for (const key of "aaawww") await page.keyboard.press(key, { delay: 300 });
    await take("flight");

    await page.mouse.move(0, 0);
    await enter(EXPLORED);
    await turn(page, () => page.keyboard.press("x"));
    await take("map");
    await enter(BOSS);
    await turn(page, () => page.keyboard.press("g"));
    await page.setViewportSize({ width: 390, height: 800 });
    await take("phone");
    await page.setViewportSize(DESKTOP.viewport);
    await castAndHold(page);
    await take("duel", "allow");
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}

async function workshopPicture(): Promise<void> {
  const [browser, site] = await Promise.all([launchBrowser(), openStage()]);
  try {
    const { page } = await openPage(browser, `${site.url}#/lessons/lose`, DESKTOP);
    await page.getByRole("button", { name: /guest/i }).click();
    await page.locator(".sky").waitFor();
    for (const key of "dddd") await page.keyboard.press(key, { delay: 500 });
    await page.screenshot({ path: `${folder}browser-workshop.jpg`, quality: 88 });
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}

async function terminalPictures(): Promise<void> {
  const files: Record<string, string[]> = {};
  await walkEveryScreen(english, (name, player) => {
    if (TERMINAL_SCREENS[name]) files[`${folder}terminal-${TERMINAL_SCREENS[name]}.png`] = [screenHtml(player)];
  });
  await saveScreenshots(files);
}

mkdirSync(folder, { recursive: true });
for (const [name, make] of Object.entries({
  browser: browserPictures,
  workshop: workshopPicture,
  terminal: terminalPictures,
})) {
  if ((process.argv[2] ?? name) === name) await make();
}
