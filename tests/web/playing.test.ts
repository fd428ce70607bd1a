import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser, openPage, PHONE } from "../support/browser.ts";
import { english } from "../support/text.ts";
import { stage as setScene } from "../terminal/staging.ts";
import { CALM, heroAt, phase, plates, startClassic, turn } from "./moves.ts";
import { finder, go, openStage, PASSWORD, signIn } from "./stage.ts";

let browser: Browser;
let stage: Awaited<ReturnType<typeof openStage>>;
beforeAll(async () => {
  [browser, stage] = await Promise.all([launchBrowser(), openStage()]);
});
afterAll(() => Promise.all([browser.close(), stage.stop()]));

test("a newcomer makes their first move after two choices", async () => {
  const { page, faults } = await openPage(browser, stage.url);
  await finder(page).button("menu.play").click();
  await page.getByRole("button", { name: "Rogue" }).click();
  await page.getByText(english.content("run.opening")).first().waitFor();
  await turn(page, () => page.keyboard.press("x"));
  expect(await page.locator(".chapter").count()).toBe(0);
  await page.goBack();
  await page.getByRole("button", { name: /Continue.*Rogue/s }).click();
  await page.locator(".table").waitFor();
  expect(faults).toEqual([]);
  await page.close();
});

test("a player registers, finishes a map, and finds it counted after signing in again", async () => {
  const { page, faults } = await openPage(browser, `${stage.url}#/account`);
  const find = finder(page);
  await find.radio("web.gate.new-here").check();
  await find.field("menu.field.login").fill("অনন্যা");
  await find.field("menu.field.password").fill(PASSWORD);
  await find.field("menu.field.password-again").fill("something else");
  await find.button("menu.account.create").click();
  expect(await page.getByRole("alert").innerText()).toBe(english.say("menu.account.passwords-differ"));
  await find.field("menu.field.password-again").fill(PASSWORD);
  await find.button("menu.account.create").click();
  await find.button("menu.account.sign-out").waitFor();

  await startClassic(page, "map=PN-NF");
  await turn(page, () => page.keyboard.press("ArrowRight"));
  await page.getByRole("row").nth(1).getByRole("button").nth(1).click();
  await phase(page, "ended").waitFor();
  expect(await page.locator(".tally dd").first().innerText()).toBe("50");

  await go(page, "account");
  await find.button("menu.account.sign-out").click();
  await signIn(page, "অনন্যা");
  await page.getByText("1 map completed").waitFor();
  expect(faults).toEqual([]);
  await page.close();
});

test("an account can be edited, given a new password and deleted", async () => {
  const service = await stage.player("Radu");
  const { page } = await openPage(browser, `${stage.url}#/account`, CALM);
  const find = finder(page);
  await signIn(page, "Radu");
  await find.field("menu.field.favoriteGames").fill("Zelda, Brogue");
  await find.button("web.save").click();
  await page.getByText(english.say("menu.account.saved")).waitFor();
  expect((await service.profile())?.favoriteGames).toEqual(["Brogue", "Zelda"]);

  await find.button("menu.account.change-password").click();
  await find.field("menu.field.password-current").fill(PASSWORD);
  await find.field("menu.field.password-new").fill("new feathers");
  await find.field("menu.field.password-again").fill("new feathers");
  await page.keyboard.press("Enter");
  await page.getByText(english.say("menu.account.password-changed")).waitFor();

  await find.button("menu.account.delete").click();
  await find.field("menu.field.password-current").fill("new feathers");
  await page.keyboard.press("Enter");
  await find.button("menu.play").waitFor();
  expect(await service.profile()).toBeNull();
  await page.close();
});

test("a reload in the middle of a duel comes back to the same round, and a second tab never plays twice", async () => {
  const { page, context } = await openPage(browser, stage.url, CALM);
  await startClassic(page, "map=PEF&seed=reload");
  await turn(page, () => page.keyboard.press("d"));
  await turn(page, () => page.keyboard.press("a"));
  const before = await plates(page);
  await page.reload();
  await finder(page).heading("rpg.scene.duel", { round: 2 }).waitFor();
  expect(await plates(page)).toEqual(before);

  const other = await context.newPage();
  await other.goto(page.url());
  await turn(other, () => other.locator(".option-attack").click());
  await turn(page, () => page.keyboard.press("a"));
  expect(await page.getByRole("log").innerText()).toBe(english.say("rpg.stale"));
  expect(await plates(page)).toEqual(await plates(other));
  await context.close();
});

test("a move that is sure to kill asks first, however fast the keys come", async () => {
  const { page } = await openPage(browser, stage.url, CALM);
  await startClassic(page, "map=PEF&seed=careful");
  await turn(page, () => page.keyboard.press("d"));
  const before = await plates(page);
  await page.keyboard.type("fff");
  await finder(page).dialog("web.confirm").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await plates(page)).toEqual(before);
  await page.close();
});

test("a map is finished by touch alone at 360 px", async () => {
  const { page, faults } = await openPage(browser, stage.url, PHONE);
  await startClassic(page, "map=PSN-NNF");
  await page.getByRole("row").first().getByRole("button").nth(1).tap();
  await turn(page, () => page.locator(".option-buy[aria-disabled=false]").first().tap());
  await turn(page, () => page.locator(".option-leave").tap());
  await finder(page).button("menu.action.bag").tap();
  await page.getByRole("dialog").locator(".option-drink").waitFor();
  await finder(page).button("web.close").tap();
  await turn(page, () => page.getByRole("button", { name: /^South/ }).tap());
  await page.getByRole("row").nth(1).getByRole("button").nth(2).tap();
  await phase(page, "ended").waitFor();
  expect(faults).toEqual([]);
  await page.close();
});

test("a map of 200 by 200 draws only what is near, and follows the hero", async () => {
  const { page } = await openPage(browser, stage.url, CALM);
  await startClassic(
    page,
    `map=${["P".padEnd(200, "N"), ...Array(198).fill("N".repeat(200)), "F".repeat(200)].join("-")}`,
  );
  for (let step = 0; step < 22; step++) await turn(page, () => page.keyboard.press("d"));
  await heroAt(page, 1, 23).waitFor();
  expect(await page.locator(".cell").count()).toBeLessThan(1000);
  await expect
    .poll(async () => (await page.locator("[aria-current]").boundingBox())!.x, { timeout: 60_000 })
    .toBeLessThan(900);
  await page.close();
});

test("the tour plays to its end on one key, and a summary's link gives a friend the same map", async () => {
  const { page } = await openPage(browser, `${stage.url}#/tour`, CALM);
  const find = finder(page);
  await find.button("web.gate.guest").click();
  await page.getByRole("button", { name: "Mage" }).click();
  await find.button("menu.action.tour").waitFor();
  while (!(await phase(page, "ended").count())) await turn(page, () => page.keyboard.press("p"));
  await find.button("menu.campaign.begin").waitFor();

  await startClassic(page, "map=PNF");
  for (const key of "dd") await turn(page, () => page.keyboard.press(key));
  const tale = await page.getByRole("log").innerText();
  await find.button("web.share.challenge").click();
  const { page: friend } = await openPage(browser, await find.field("web.share.link").inputValue());
  await finder(friend).button("web.gate.guest").click();
  await finder(friend).button("web.chapter.onward").click();
  await phase(friend, "map").waitFor();
  for (const key of "dd") await turn(friend, () => friend.keyboard.press(key));
  expect(await friend.getByRole("log").innerText()).toBe(tale);
  await Promise.all([page.close(), friend.close()]);
});

test("the aerie is flown from the map, through a reload, and the hero lands back on it", async () => {
  const service = await stage.player("Icar");
  const { id } = (await service.profile())!;
  await service.saveSettings({ stepMode: true });
  const { command } = await setScene(stage.backend, id, {
    level: 4,
    map: 2,
    boon: 100,
    seek: "aerie",
    until: (view) => view.phase === "aerie",
  });
  const { gameId } = (await service.profile())!.heroes[0]!.openMap!;
  await service.send({ gameId, turn: (await service.openMap({ gameId })).turn, command });
  const { page, faults } = await openPage(browser, `${stage.url}#/map/${gameId}`, CALM);
  await signIn(page, "Icar");
  await page.locator(".option-take-wing").click();
  await page.locator("canvas").first().waitFor();
  await page.reload();
  await page.locator("canvas").first().waitFor();
  // A bird that only hovers is found by an eagle in the end.
  const land = page.locator(".stage .panel .button-primary");
  while (!(await phase(page, "map").count())) {
    if (await land.count()) await land.click({ timeout: 2000 }).catch(() => {});
    else await page.keyboard.type(".....", { delay: 20 });
  }
  expect((await service.openMap({ gameId })).view.phase).toBe("map");
  expect(faults).toEqual([]);
  await page.close();
});

test("a hero named <img src=x onerror=alert(1)> is only text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const { page, faults } = await openPage(browser, `${stage.url}#/new-hero`, CALM);
  page.on("dialog", (alert) => faults.push(alert.message()));
  const find = finder(page);
  async function expectAsText(): Promise<void> {
    await page.getByText(name).first().waitFor();
    expect(await page.locator("img").count()).toBe(0);
  }
  await find.button("web.gate.guest").click();
  await find.field("menu.hero.name").fill(name);
  await page.getByRole("button", { name: "Warrior" }).click();
  await expectAsText();
  await startClassic(page, "map=PEF");
  await turn(page, () => page.keyboard.press("d"));
  await expectAsText();
  for (const path of ["heroes", "campaign", ""]) {
    await go(page, path);
    await expectAsText();
  }
  expect(faults).toEqual([]);
  await page.close();
});

test.each(["map/nothing", "rematch?setup=%7B", "rematch?setup=7", "classic?size=900x2", "classic?map=PXF"])(
  "a bad address, %s, gets a reason",
  async (path) => {
    const { page, faults } = await openPage(browser, `${stage.url}#/${path}`, CALM);
    const find = finder(page);
    await find.button("web.gate.guest").click();
    if (!path.startsWith("map")) await find.button("web.chapter.onward").click();
    expect(await page.getByRole("alert").innerText()).not.toMatch(/Something went wrong|^$|[a-z]\.[a-z]/);
    expect(faults).toEqual([]);
    await page.close();
  },
);
