import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { add } from "../../src/play/service/store.ts";
import { accessFaults, launchBrowser, openPage, startStaticSite } from "../support/browser.ts";
import { finder, go, openStage, signIn } from "../web/stage.ts";
import { ANSWERS, filled } from "./answers.ts";

const TABLET = { viewport: { width: 820, height: 1100 }, hasTouch: true };
const right = (id, language = "javascript" as any) => filled(id, language, ANSWERS[id].right);

let browser: Browser;
let stage: Awaited<ReturnType<typeof openStage>>;
beforeAll(async () => {
  [browser, stage] = await Promise.all([launchBrowser(), openStage()]);
});
afterAll(() => Promise.all([browser.close(), stage.stop()]));

/** Typing over coloured code makes Chromium try to keep its colour with an inline style, which the policy refuses. */
const ours = (faults: string[]) => faults.filter((fault) => !fault.startsWith("Applying inline style"));

const editor = (page: Page) => page.getByRole("textbox", { name: /^Your code/ });
const says = (page: Page, words: string | RegExp) => page.locator(".workshop-verdict").getByText(words).waitFor();

async function write(page: Page, code: string): Promise<void> {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function student(login: string, path: string, options?) {
  const service = await stage.player(login);
  const opened = await openPage(browser, `${stage.url}#/${path}`, options);
  await signIn(opened.page, login);
  return { ...opened, service, find: finder(opened.page) };
}

async function flyEast(page: Page, steps: number): Promise<void> {
  for (let step = 0; step < steps; step++) await finder(page).button("wings.move.east").click();
}

test("from the title: a lose that is always false flies through an eagle, and once mended it loses", async () => {
  const { page, faults } = await openPage(browser, stage.url);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.getByRole("link", { name: /^Workshop/ }).click();
  await page.getByRole("link", { name: /^Coding lessons/ }).click();
  await page.getByRole("button", { name: /guest/i }).click();
  await page.getByRole("link", { name: /Getting caught/ }).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  expect(asked.join()).not.toMatch(/code-editor|sandbox|python/);
  await page.getByRole("link", { name: /Getting caught/ }).click();

  await write(page, "export function lose() {\n  return false;\n}");
  await says(page, /should give true, but yours gave false/);
  await page.getByText("Saved", { exact: true }).waitFor();
  await flyEast(page, 6);
  await page
    .getByRole("log")
    .getByText(/gave false\. The true rule gives true/)
    .waitFor();
  expect(await page.locator("[data-figure=seeds]").innerText()).toBe("5");
  expect(await accessFaults(page)).toEqual([]);

  await write(page, right("lose"));
  await says(page, "You did it!");
  await page.getByText("Nothing that mattered yet.").waitFor();
  await flyEast(page, 3);
  await page.locator(".flight-banner").waitFor();
  expect(await page.getByRole("log").innerText()).toMatch(/touchingEagle: true \}\) gave true\./);
  expect(await page.locator("[data-figure=seeds]").innerText()).toBe("0");

  await page.getByRole("link", { name: "Play a whole maze" }).click();
  await finder(page).button("menu.play").click();
  await page.locator(".flight[data-stage=flying]").waitFor();
  for (const table of ["game", "history", "hero", "score"] as const)
    expect(await stage.backend.store.find(table)).toEqual([]);
  expect(asked.join()).not.toContain("python");
  expect(ours(faults)).toEqual([]);
  await page.context().close();
});

/** Each try reports what it got. The test's own server is the only thing that it is aimed at. */
const prying = (url: string) => `
const attempt = async (name, act) => {
  try { await act(); return name + " REACHED"; } catch { return name + " refused"; }
};
const opens = (thing) => new Promise((resolve, reject) => Object.assign(thing, { onopen: resolve, onsuccess: resolve, onerror: reject }));
const results = await Promise.all([
  attempt("fetch", () => fetch("${url}pried/fetch", { mode: "no-cors", credentials: "include" })),
  attempt("request", () => { const request = new XMLHttpRequest(); request.open("GET", "${url}pried/request", false); request.send(); }),
  attempt("socket", () => opens(new WebSocket("${url.replace("http", "ws")}pried/socket"))),
  attempt("events", () => opens(new EventSource("${url}pried/events"))),
  attempt("import", () => import("${url}pried/import.js")),
  attempt("scripts", () => importScripts("${url}pried/scripts.js")),
  attempt("saves", () => opens(indexedDB.open("marcel"))),
  attempt("caches", () => caches.keys()),
  attempt("files", () => navigator.storage.getDirectory()),
  attempt("cookies", () => cookieStore.getAll()),
  attempt("page", () => document.cookie + localStorage.length),
]);
export function score() { console.log(origin, results.join(", ")); return false; }`;

test.each(["a server", "a static host"])("on %s, code can reach no route, cookie or save", async (kind) => {
  const site = kind === "a server" ? null : await startStaticSite();
  const url = site?.url ?? stage.url;
  const { page, context } = await openPage(browser, `${url}#/lessons/score`);
  const answered: string[] = [];
  context.on("response", (response) => answered.push(response.url()));
  await page.getByRole("button", { name: /guest/i }).click();
  await write(page, prying(url));
  const printed = await page.getByRole("region", { name: "Your code printed:" }).innerText();
  expect(printed.split("\n")[0]).toMatch(/^null (\w+ refused(, |$)){11}/);
  expect(answered.join()).not.toContain("pried");
  await context.close();
  await site?.stop();
});

test("code that never ends is stopped, is there after a reload, and does not start by itself", async () => {
  const { page, service, find, context } = await student("Looper", "lessons/score");
  await write(page, "export function score() {\n  while (true) {}\n}");
  await says(page, /^Line 2: This loop did not end/);
  // No loop of the student's to point at, so the whole sandbox has to go.
  const stuck = 'export function score() {\n  return /^(a+)+$/.test("a".repeat(60) + "!");\n}';
  await write(page, stuck);
  await says(page, /took too long/);

  await write(page, `${stuck} // typed just before the crash`);
  await page.reload();
  await says(page, /Press Run when you are ready/);
  expect(await editor(page).innerText()).toContain("typed just before the crash");
  await expect.poll(async () => (await service.lessons()).works[0]?.code, { timeout: 30_000 }).toContain("the crash");

  await write(page, right("score"));
  await says(page, "You did it!");
  await write(page, "bent");
  await find.button("workshop.restore.passed").click();
  await find.button("workshop.restore.yes").click();
  await says(page, "You did it!");
  await context.close();
});

test("on a tablet, a spell runs on the student's rule, and a bot can be stepped through", async () => {
  const { page, find, faults, context } = await student("Tablet", "lessons/castSpell", TABLET);
  await write(page, "export const castSpell = (cost, player) => [{ ...player, mana: 77 }, 1];");
  await says(page, /yours gave .*mana: 77/);
  await page.getByText("Saved", { exact: true }).waitFor();
  await page.locator(".workshop-options").getByRole("button", { name: /fire/i }).click();
  await page.locator(".meter-mana").getByText(/77/).waitFor();
  expect(await page.getByRole("log").innerText()).toContain("The true rule gives");
  expect(await accessFaults(page)).toEqual([]);
  await page.getByRole("link", { name: "Play a whole map" }).click();
  await find.button("menu.play").click();
  await page.locator(".board").waitFor();
  const [game, calls] = await Promise.all([".page", ".workshop-strip"].map((each) => page.locator(each).boundingBox()));
  expect(game!.y + game!.height).toBeLessThanOrEqual(calls!.y);

  await go(page, "lessons/corner");
  await write(page, right("corner"));
  await page.keyboard.press("ControlOrMeta+Enter");
  await says(page, "You did it!");
  await page.getByRole("slider").fill("3");
  await find.button("workshop.watch.forward").click();
  expect(await page.locator(".workshop-frame").innerText()).toMatch(/Step 4 of 6[\s\S]*"south"[\s\S]*printed:\s+%/);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(TABLET.viewport.width);
  expect(await accessFaults(page)).toEqual([]);
  await write(page, "garbage(");
  await says(page, "has changed since it passed");
  expect(ours(faults)).toEqual([]);
  await context.close();
});

test("a pass that is earned with no connection reaches the account on the next visit", async () => {
  const { page, context, service } = await student("Offline", "lessons/lose");
  await says(page, /should give/);
  await context.route("**/api/v1/saveLesson", (route) => route.abort());
  await write(page, right("lose"));
  await says(page, "You did it!");
  await write(page, "// bent");
  await page.close();
  expect((await service.lessons()).works).toEqual([]);

  await context.unrouteAll();
  const later = await context.newPage();
  await later.goto(`${stage.url}#/lessons`);
  await later.getByText("Passed: 1 of 16").waitFor();
  expect((await service.lessons()).works).toMatchObject([{ code: "// bent", passedCode: right("lose") }]);
  await context.close();
});

test("lessons that can't be fetched get a sentence", async () => {
  const { page, context } = await student("Unfetched", "heroes");
  await context.route("**/assets/workshop-*.js", (route) => route.abort());
  await page.evaluate('location.hash = "#/lessons"');
  await page.getByText("could not be fetched").waitFor();
  await context.close();
});

test("Python loads when asked for, and then works offline", async () => {
  const site = await startStaticSite();
  const { page, context } = await openPage(browser, site.url);
  await expect.poll(() => page.evaluate("navigator.serviceWorker.controller !== null"), { timeout: 60_000 }).toBe(true);
  const cached = `caches.keys().then((names) => Promise.all(names.map(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)))).then(String)`;
  expect(await page.evaluate(cached)).not.toMatch(/python|code-editor|sandbox-worker|workshop-/);
  await page.evaluate('location.hash = "#/lessons/win"');
  await page.getByRole("button", { name: /guest/i }).click();
  await page.getByRole("radio", { name: "Python" }).check();
  await says(page, /should give True/);
  await site.stop();
  await context.setOffline(true);

  await page.reload();
  await write(page, right("win", "python"));
  await says(page, "You did it!");
  await write(page, "def win(a, b, c):\n    while True:\n        pass");
  await says(page, /^Line 2: This loop did not end/);
  await go(page, "lessons/forecast");
  await write(page, right("forecast", "python"));
  await finder(page).button("workshop.run").click();
  await says(page, "You did it!");

  await go(page, "lessons");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    finder(page).button("workshop.download").click(),
  ]);
  expect(strFromU8(unzipSync(readFileSync(await download.path()))["rules/win.py"]!)).toBe(right("win", "python"));
  await context.close();
}, 300_000);

test("a host sets a lesson, reads a student's code as text, and downloads the work", async () => {
  const [host, pupil] = [await stage.player("Teacher"), await stage.player("ilinca")];
  await stage.makeHost(host);
  const [{ id }, groupId] = [(await pupil.profile())!, "5b"];
  await stage.backend.store.commit([
    add("group", { id: groupId, name: "5B", selfService: false, createdAt: 0 }),
    add("student", { id, accountId: id, groupId, name: "ilinca", listed: { name: "ilinca", groupId } }),
  ]);
  const code = '</pre><img src=x onerror="document.title=1">';
  await pupil.saveLesson({ lessonId: "lose", language: "javascript", code, revision: 0, failed: ["01"] });

  const { page, faults, context } = await openPage(browser, `${stage.url}#/teacher`);
  await signIn(page, "Teacher");
  await page.getByRole("button", { name: "Coding" }).click();
  await page.getByRole("button", { name: "5B", exact: true }).click();
  await page.getByRole("checkbox", { name: /^Getting caught/ }).check();
  await expect.poll(async () => (await pupil.lessons()).assigned).toEqual(["lose"]);
  await page.getByText(/touchingEagle: true \}\) \(students: 1\)/).waitFor();
  await page.getByText(/come from the students’ browsers/).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    finder(page).button("workshop.desk.download").click(),
  ]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toContain("submissions/ilinca/rules/lose.js");
  await page.getByRole("button", { name: /^ilinca/ }).click();
  expect(await page.getByRole("dialog").locator("pre").innerText()).toBe(code);
  expect(page.frames()).toHaveLength(1);
  expect(ours(faults)).toEqual([]);
  await context.close();
});
