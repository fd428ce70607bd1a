import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import { plugInGamepad } from "./gamepad.ts";
import { CALM, glance, heroAt, phase, plates, startClassic, turn } from "./moves.ts";
import { useSite } from "./site.ts";
import { go } from "./stage.ts";

const { visit, signedIn } = useSite();

const turnsPlayed = (page: Page) => page.locator("[role=log] > .lines").count();

const NUMBER_PAD = {
  on: { Numpad8: "8", Numpad2: "2", Numpad4: "4", Numpad6: "6" },
  off: { Numpad8: "ArrowUp", Numpad2: "ArrowDown", Numpad4: "ArrowLeft", Numpad6: "ArrowRight" },
};

test.each(["on", "off"] as const)("the number pad moves and confirms with Num Lock %s", async (lock) => {
  const { page, context, find } = await visit();
  const devtools = await context.newCDPSession(page);
  const press = (code: keyof typeof NUMBER_PAD.on) =>
    devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key: NUMBER_PAD[lock][code], isKeypad: true });
  await find.button("menu.play").waitFor();
  for (const code of ["Numpad2", "Numpad2", "Numpad4", "Numpad4"] as const) await press(code);
  await page.keyboard.press("NumpadEnter");
  await page.locator(".submenu").waitFor();

  await startClassic(page, "map=NNN-NPN-NNF");
  for (const [code, row, column] of [
    ["Numpad8", 1, 2],
    ["Numpad4", 1, 1],
    ["Numpad2", 2, 1],
    ["Numpad6", 2, 2],
  ] as const) {
    await turn(page, () => press(code));
    expect(await heroAt(page, row, column).count()).toBe(1);
  }
});

test("a key that is held while walking does nothing in the duel or the shop that it walks into", async () => {
  const { page } = await visit();
  for (const [map, scene] of [
    ["FNEP", "duel"],
    ["FNSP", "shop"],
  ] as const) {
    await startClassic(page, `map=${map}`);
    await page.keyboard.down("a");
    await phase(page, scene).waitFor();
    await page.waitForTimeout(500);
    for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("a");
    await page.keyboard.up("a");
    await glance(page);
    expect(await turnsPlayed(page)).toBe(1);
    await turn(page, () => page.keyboard.press("a"));
  }
});

test("a doubled key does not strike in a duel that has only just appeared, and another key does", async () => {
  const { page } = await visit();
  await startClassic(page, "map=FNEP");
  // Sent from inside the page, so that a slow machine cannot stretch the gap.
  await page.evaluate(`new MutationObserver((_, observer) => {
    if (!document.querySelector(".table-duel")) return;
    observer.disconnect();
    for (const [key, code] of [["a", "KeyA"], ["b", "KeyB"]])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
  }).observe(document.body, { subtree: true, childList: true })`);
  await page.keyboard.press("a");
  await page.getByRole("dialog").waitFor();
  await glance(page);
  expect(await turnsPlayed(page)).toBe(1);
});

test("a double click does not take what appears under the pointer", async () => {
  const { page, find } = await visit();
  await startClassic(page, "map=PSF");
  // Puts a ware exactly where the button is.
  await page.evaluate(`const sheet = new CSSStyleSheet();
    sheet.replaceSync(".compass > :nth-child(2), .option-buy:first-child { position: fixed; inset: 30% !important; width: auto; z-index: 9 }");
    document.adoptedStyleSheets = [sheet]`);
  await page.mouse.click(500, 400);
  await phase(page, "shop").waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await glance(page);
  expect([await turnsPlayed(page), await page.getByRole("dialog").count()]).toEqual([1, 0]);
  await page.mouse.click(500, 400);
  await find.dialog("web.confirm").or(page.locator("[role=log] > :nth-child(2)")).waitFor({ state: "attached" });
});

test("pasted text and the wheel never walk the hero, and in a field the text is text", async () => {
  const { page, context, find } = await visit();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await startClassic(page, "map=PNN-NNF");
  await page.evaluate(() => navigator.clipboard.writeText("ddss"));
  await page.keyboard.press("ControlOrMeta+v");
  await page.locator(".board").hover();
  await page.mouse.wheel(300, 300);
  await glance(page);
  expect([await turnsPlayed(page), await page.locator(".cell-cursor").count()]).toEqual([0, 0]);
  await go(page, "new-hero");
  await find.field("menu.hero.name").press("ControlOrMeta+v");
  expect(await find.field("menu.hero.name").inputValue()).toBe("ddss");
});

test("a gamepad alone goes from the title through a shop and a duel to the summary, and on to a flight", async () => {
  const { page, find } = await visit();
  await find.link("title.adventures").waitFor();
  const pad = await plugInGamepad(page);
  await pad.press("down", "down", "left", "left", "a");
  await pad.choose(find.link("menu.classic"));
  await pad.choose(find.button("web.gate.guest"));
  await find.button("web.chapter.onward").waitFor();
  await go(page, "classic?map=PSEF&seed=pad");
  await pad.choose(find.button("web.chapter.onward"));
  await phase(page, "map").waitFor();
  await turn(page, () => pad.tilt(1, 0.2));
  await pad.press("right");
  expect(await page.locator(".option-buy:focus").count()).toBe(1);
  await turn(page, () => pad.press("b"));
  await turn(page, () => pad.press("right"));
  await pad.press("y");
  await find.dialog("rpg.label.bag").waitFor();
  await pad.press("b", "down");
  await page.locator(".aimed").waitFor();
  while (await phase(page, "duel").count()) await turn(page, () => pad.press("a"));
  await turn(page, () => pad.press("right"));
  await phase(page, "ended").waitFor();

  await pad.choose(find.link("menu.back"));
  await pad.choose(find.link("menu.wings"));
  await pad.choose(page.locator("a[href^='#/fly']").first());
  await page.locator("[data-stage=flying]").waitFor();
  await pad.press("left");
  await expect.poll(() => page.locator("[data-figure=seeds]").innerText(), { timeout: 20_000 }).not.toBe("0");
  await pad.press("start");
  await page.locator("[data-stage=paused]").waitFor();
});

test("a gamepad alone types a name, and corrects it", async () => {
  const { page, find, service } = await signedIn();
  await go(page, "new-hero");
  const name = find.field("menu.hero.name");
  await name.fill("");
  const pad = await plugInGamepad(page);
  await pad.choose(name);
  await find.dialog("menu.hero.name").waitFor();
  await pad.press("y", "a", "y", "down", "right", "right", "right", "a", "a", "x");
  await pad.choose(find.button("web.keyboard.more"));
  await pad.choose(page.getByRole("button", { name: "ă", exact: true }));
  expect(await page.locator("output").innerText()).toBe("Ană");
  await pad.press("b");
  expect(await page.locator("input:focus").inputValue()).toBe("Ană");
  await pad.choose(page.locator(".classes button").first());
  await expect.poll(async () => (await service.profile())!.heroes.map((hero) => hero.name)).toEqual(["Ană"]);
});

test("with the page translated, numbers still change, and what has not changed stays translated", async () => {
  const { page } = await visit();
  await startClassic(page, "map=PEF&seed=translated");
  await turn(page, () => page.keyboard.press("d"));
  // As Chrome does it.
  await page.evaluate(`for (const element of document.querySelectorAll("main *, h1"))
    for (const node of [...element.childNodes].filter((each) => each instanceof Text && each.data.trim())) {
      const font = document.createElement("font");
      font.innerHTML = "<font></font>";
      font.firstChild.textContent = node.data;
      element.insertBefore(font, node);
      node.remove();
    }`);
  const before = await plates(page);
  while (`${await plates(page)}` === `${before}`) await turn(page, () => page.keyboard.press("a"));
  const after = await plates(page);
  expect(await page.locator("h1 font").count()).toBe(2);
  await page.reload();
  await phase(page, "duel").waitFor();
  expect(await plates(page)).toEqual(after);
});

/** The controls that scrolling up and down cannot bring into sight, clear of anything else. */
const outOfReach = (page: Page) =>
  page.evaluate(() => {
    const layer = document.querySelector("dialog[open]") ?? document.body;
    const wide = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    const hidden = [...layer.querySelectorAll<HTMLElement>("a, button:not(.cell), input, select")].filter((control) => {
      if (!control.checkVisibility()) return false;
      return (["start", "center", "end"] as const).every((block) => {
        control.scrollIntoView({ block });
        const { left, right, top, bottom } = control.getBoundingClientRect();
        return (
          right > innerWidth + 1 || !control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
        );
      });
    });
    return [...wide, ...hidden.map((control) => control.ariaLabel ?? control.textContent)];
  });

test("at 400% zoom everything can be reached by scrolling one way", async () => {
  const { page, shortOf } = await signedIn({ ...CALM, viewport: { width: 320, height: 200 } });
  for (const path of ["", "menu/more", "settings", "classic", "new-hero", "wings", "editor", "fly"]) {
    await go(page, path);
    await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
    expect.soft(await outOfReach(page), path).toEqual([]);
  }
  await shortOf({ level: 12, map: 6, until: ({ duel }) => duel?.round === 2 });
  expect.soft(await outOfReach(page), "duel").toEqual([]);
  await startClassic(page, "map=PSF");
  for (const key of ["", "d", "Escape"]) {
    if (key) await page.keyboard.press(key);
    await glance(page);
    expect.soft(await outOfReach(page), `after ${key}`).toEqual([]);
  }
});

test("a held finger reads a card without playing it, and a tap plays it", async () => {
  const { page, context } = await visit("", { ...PHONE, reducedMotion: "reduce" });
  await startClassic(page, "map=PEF");
  await turn(page, () => page.keyboard.press("d"));
  const { x, y } = (await page.locator(".option-attack").boundingBox())!;
  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
  await page.waitForTimeout(600);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await glance(page);
  expect(await page.locator(".aimed").innerText()).toMatch(/Deal \d+, unless it dodges/);
  expect(await page.locator(".plate-enemy .meter").getAttribute("data-change")).toMatch(/^−\d+$/);
  expect(await turnsPlayed(page)).toBe(1);
  await turn(page, () => page.locator(".option-attack").tap());
});
