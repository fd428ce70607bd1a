import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { loadEdition } from "../../src/editions/editions.ts";
import { update } from "../../src/play/service/store.ts";
import { newCampaign } from "../../src/rpg/setup.ts";
import { headingFor } from "../../src/web/adventure/heading-for.ts";
import { packRows } from "../../src/web/flight/packed-rows.ts";
import { STARTER, upload } from "../files/support.ts";
import { PHONE } from "../support/browser.ts";
import { english } from "../support/text.ts";
import { keysOf } from "../terminal/player.ts";
import { layoutFaults } from "./layout.ts";
import { CALM, glance, phase, startClassic, turn } from "./moves.ts";
import { useSite } from "./site.ts";
import { go, playUntil } from "./stage.ts";

const { visit, signedIn } = useSite();

const phone = (width: number, height: number) =>
  ({ ...PHONE, reducedMotion: "reduce", viewport: { width, height } }) as const;
const ONE_SEED = `fly?rows=${packRows(["%%%%%", "%P. %", "%%%%%"])}`;

async function overlap(one: Locator, other: Locator): Promise<boolean> {
  const [a, b] = [(await one.boundingBox())!, (await other.boundingBox())!];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Whether all of it is in the window, and none of it is scrolled away inside. */
const isWhole = (locator: Locator): Promise<boolean> =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return (
      left >= 0 &&
      top >= 0 &&
      right <= innerWidth + 1 &&
      bottom <= innerHeight + 1 &&
      element.scrollHeight <= element.clientHeight + 2
    );
  });

test("a click in the fog behind an enemy starts no duel, and a click on the enemy does", () => {
  const map = { width: 4, height: 2, cells: "nE??N???", at: 0 };
  expect(headingFor(map, 2)).toEqual({ type: "travel", cell: 2 });
  expect(headingFor(map, 6)).toEqual({ type: "travel", cell: 4 });
  expect(headingFor(map, 1)).toEqual({ type: "move", direction: "east" });
});

test.each([
  [360, 640],
  [844, 390],
  [1440, 900],
])(
  "at %i×%i a duel's scene has three fifths of the height, and its cards and latest turn are whole",
  async (width, height) => {
    const { page, shortOf } = await signedIn(phone(width, height));
    const { view, command } = await shortOf({ level: 14, map: 6, boon: 50, until: ({ duel }) => duel?.round === 3 });
    for (const key of keysOf(view, command)) await page.keyboard.press(key);
    await page.locator(".latest-turn").waitFor();
    expect((await page.locator(".stage").boundingBox())!.height).toBeGreaterThanOrEqual(0.6 * height - 1);
    for (const each of await page.locator(".latest-turn, .intent, .options-duel .option").all())
      expect(await isWhole(each)).toBe(true);
    expect(await overlap(page.locator(".latest-turn"), page.locator(".intent b"))).toBe(false);
    await page.locator(".intent").tap();
    expect(await page.locator(".aimed").innerText()).toMatch(/^Next: /);
  },
);

test("a new level is told beside the map and not over it, and the bestiary opens without leaving", async () => {
  const { page, find, shortOf } = await signedIn(phone(360, 640));
  const until = (view, events) => view.phase === "map" && events.some(({ type }) => type === "level-up");
  const { view, command } = await shortOf({ level: 2, map: 2, boon: 50, until });
  for (const key of keysOf(view, command)) await page.keyboard.press(key);
  await page.locator(".level-up").waitFor();
  expect(await overlap(page.locator(".level-up"), page.locator(".board"))).toBe(false);
  await find.button("menu.action.menu").click();
  await find.button("menu.bestiary").click();
  await page.locator(".beast").first().waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await phase(page, "map").count()).toBe(1);
});

test("at a shrine the bag shows its potions, and taking none asks first", async () => {
  const { page, find, service } = await signedIn();
  const { id: heroId } = await service.createHero({ name: "", class: "warrior" });
  let map = await service.startMap({ heroId, mode: "campaign", seed: "shrine", difficulty: "easy" });
  map = await playUntil(service, map, ({ phase, hero }) => phase === "relic" && hero.bag.length > 0);
  await go(page, `map/${map.gameId}`);
  await find.button("menu.action.bag").click();
  expect(await page.getByRole("dialog").innerText()).toContain(
    english.content(`potion.${map.view.hero.bag[0]!.id}.name`),
  );
  await page.keyboard.press("Escape");
  await page.locator(".option-leave").click();
  expect(await find.dialog("web.confirm").innerText()).toContain("no relic");
});

test("a ware that is too dear still says what it does", async () => {
  const { page } = await visit();
  await startClassic(page, "map=PSF&seed=dear");
  await turn(page, () => page.keyboard.press("d"));
  for (const key of "1234") {
    await page.keyboard.press(key);
    await glance(page);
    if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
  }
  const refused = page.locator(".option-buy[aria-disabled=true]");
  expect(await refused.count()).toBeGreaterThan(0);
  for (const words of await refused.allInnerTexts()) expect(words).toMatch(/weighs \d.*(Costs|Sold out|Weighs)/s);
});

test("a link to a pack that is not on the shelf says so, and leaves no hero", async () => {
  const { page, find, service } = await signedIn();
  await go(page, "campaign?pack=unknown&seed=gift");
  await page.getByText(english.say("web.quest.pack.missing")).waitFor();
  await find.button("web.chapter.onward").click();
  await page.getByRole("alert").waitFor();
  expect((await service.profile())!.heroes).toEqual([]);
});

test("a replay verifies with a pack from the shelf, fits a phone on its side, and a daily's has its name", async () => {
  const { page, find, service } = await signedIn(phone(844, 390));
  const { packId } = (await upload(service, "pack.json", STARTER)).item;
  const { id: heroId } = await service.createHero({ name: "", class: "mage" });
  const own = await playUntil(service, await service.startMap({ heroId, mode: "classic", packId }), () => false);
  await go(page, `replay/${own.replayId}`);
  await page.locator(".board-sheet").waitFor();
  for (const each of [".replay-controls", ".board-sheet"]) expect(await isWhole(page.locator(each))).toBe(true);
  expect((await page.locator(".board").boundingBox())!.height).toBeGreaterThan(280);
  await find.button("bots.player.verify").click();
  expect(await page.getByRole("dialog").innerText()).toMatch(/verified/i);

  const { gameId, turn } = await service.startDailyMap();
  await service.send({ gameId, turn, command: { type: "surrender" } });
  await go(page, `replay/${gameId}`);
  await page.getByRole("heading", { name: english.say("hosting.daily.title.rpg") }).waitFor();
});

test("the same maze link works twice, its result fits 320 px, and Try again takes a new speed", async () => {
  const { page, find, service } = await signedIn(phone(320, 568));
  await service.saveSettings({ stepMode: true });
  await page.reload();
  for (const _ of [1, 2]) {
    await page.evaluate(`location.hash = "#/${ONE_SEED}"`);
    const east = page.locator(".flight:not([data-stage=over]) .flight-pad-east");
    await east.waitFor();
    await glance(page);
    await east.click();
    await page.locator("[data-stage=over]").waitFor();
    await find.link("wings.do.replay").waitFor();
  }
  expect(await layoutFaults(page)).toEqual([]);
  expect(await isWhole(page.locator(".flight-side > .panel"))).toBe(true);
  await service.saveSettings({ stepMode: false, flightSpeed: 50 });
  const address = page.url();
  await page.reload();
  await page.getByRole("button", { name: /^Try again/ }).click();
  await page.waitForURL((url) => url.href !== address);
  expect((await service.openFlight({ gameId: /flight\/([^?]+)/.exec(page.url())![1]! })).pace).toBe(50);
});

test("a finger scrolls the editor without drawing, once it is told to", async () => {
  const { page, context, find } = await visit("editor", phone(360, 640));
  await find.button("web.editor.scroll").tap();
  const picture = () =>
    page.locator(".editor-sheet canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await glance(page);
  const before = await picture();
  const { x, y, width, height } = (await page.locator(".editor-board").boundingBox())!;
  const devtools = await context.newCDPSession(page);
  const from = { x: x + width / 2, y: y + height - 30 };
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const up of [30, 60, 90, 120]) {
    await page.waitForTimeout(50);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...from, y: from.y - up }] });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => page.evaluate("scrollY"), { timeout: 10_000 }).toBeGreaterThan(40);
  expect(await picture()).toBe(before);
});

test("the title of a first visit fetches no content, and a page opened from a menu leads back to that menu", async () => {
  const { page, find } = await visit("", CALM);
  await find.button("menu.play").waitFor();
  const fetched = await page.evaluate(async () => {
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
    return (await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()))).join();
  });
  expect(fetched).toContain(english.say("title.more.about"));
  expect(fetched.includes(english.content("land.fen.about"))).toBe(false);
  expect(fetched.includes(english.say("wings.title.home"))).toBe(false);
  await find.link("title.more").click();
  await find.link("menu.help").click();
  await find.heading("web.help.title").waitFor();
  await find.link("menu.back").click();
  await find.heading("title.more").waitFor();
});

test("a new hero's classes say which is locked, and the boards lead to the weekly run's", async () => {
  const { page, find } = await signedIn();
  await go(page, "new-hero");
  const falconer = page.getByRole("listitem").filter({ has: page.getByRole("button", { name: "Falconer" }) });
  expect(await falconer.getByRole("button").isDisabled()).toBe(true);
  expect(await falconer.innerText()).toContain(english.content("feat.first-run.about"));

  await go(page, "boards");
  await find.field("hosting.board").selectOption({ label: english.say("runs.weekly") });
  await find.heading("runs.weekly.board").waitFor();
});

test("a hero in a campaign of edition 1 is shown that edition's lands", async () => {
  const { page, service, store } = await signedIn();
  const { id } = await service.createHero({ name: "", class: "mage" });
  const campaign = { edition: 1, progress: newCampaign("normal"), seed: null, packId: null };
  await store.commit([update("hero", (await store.get("hero", id))!, { campaign })]);
  await go(page, `hero/${id}`);
  await page.locator(".track").waitFor();
  const { lands } = (await loadEdition(1)).rpg;
  expect(await page.locator(".track b").allInnerTexts()).toEqual(
    lands.filter(({ boss }) => boss).map(({ name }) => name),
  );
});
