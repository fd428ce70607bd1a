import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { accessFaults } from "../support/browser.ts";
import { glance } from "./moves.ts";
import { useOfflineApp } from "./offline-app.ts";
import { finder, go } from "./stage.ts";

const visit = useOfflineApp();
const corridor = (inside: string) =>
  ["w".repeat(inside.length + 2), `w${inside}w`, "w".repeat(inside.length + 2)].join("-");
const MINE = corridor("Psssss");
/** As release 1.0.0 left its one draft. */
const WITH_MINE = `localStorage["marcel.maze-draft"] ??= "${MINE}"`;

const ready = (page: Page, seeds: number) => page.getByText(`Ready to fly, with ${seeds} seeds`).waitFor();
const drafts = async (page: Page) => (await page.evaluate<string>('localStorage["marcel.maze-draft"]')).split("\n");

async function paintFeather(page: Page, column: number, columns: number): Promise<void> {
  await page.getByRole("checkbox", { name: "Mirror each stroke" }).uncheck();
  await finder(page).radio("wings.editor.brush.feather").check();
  const sheet = page.getByRole("application");
  const { width, height } = (await sheet.boundingBox())!;
  await sheet.click({ position: { x: (width * (column + 0.5)) / columns, y: height / 2 } });
}

test("undoing back to the start keeps the maze that it started with, and so does Clear", async () => {
  const { page, find } = await visit("editor", WITH_MINE);
  await paintFeather(page, 3, 8);
  await ready(page, 4);
  await find.button("wings.editor.undo").click();
  await ready(page, 5);
  expect(await drafts(page)).toEqual([MINE]);
  await find.button("wings.editor.clear").click();
  await paintFeather(page, 2, 8);
  await expect.poll(async () => (await drafts(page)).slice(1)).toEqual([MINE]);
});

test("a friend's maze, once changed, stands beside one's own, which can be opened and deleted", async () => {
  const { page, find } = await visit(`editor?rows=${corridor("Psss")}`, WITH_MINE);
  await paintFeather(page, 3, 6);
  await ready(page, 2);
  await go(page, "editor");
  await ready(page, 2);
  await find.button("wings.editor.drafts").click();
  expect(await accessFaults(page)).toEqual([]);
  await glance(page);
  await find.button("wings.editor.drafts.delete", { n: 1 }).click();
  await find.button("web.cancel").waitFor();
  expect(await drafts(page)).toEqual([corridor("Psos"), MINE]);
  await glance(page);
  await find.button("wings.editor.drafts.delete", { n: 1 }).click();
  await glance(page);
  await find.button("wings.editor.drafts.open", { n: 1 }).click();
  await ready(page, 5);
  expect(await drafts(page)).toEqual([MINE]);
});

test("two tabs on one draft each keep their own", async () => {
  const { page, context, url } = await visit("editor", WITH_MINE);
  const other = await context.newPage();
  await other.goto(`${url}#/editor`);
  await ready(other, 5);
  await paintFeather(page, 3, 8);
  await ready(page, 4);
  await paintFeather(other, 4, 8);
  await expect.poll(() => drafts(page)).toEqual([corridor("Pssoss"), corridor("Psosss")]);
});

test("typed text outlasts its dialog and a reload, and is never cut", async () => {
  const { page, find } = await visit("editor", WITH_MINE);
  const typed = page.getByRole("dialog").getByRole("textbox");
  const tooWide = `%P${".".repeat(255)}`;
  await find.button("wings.editor.text").click();
  await typed.fill(tooWide);
  await glance(page);
  await page.keyboard.press("Escape");
  await page.getByText("Your text is not applied yet").waitFor();
  await page.reload();
  await find.button("wings.editor.text").click();
  expect(await typed.inputValue()).toBe(tooWide);
  await glance(page);
  await find.button("wings.editor.apply").click();
  await page.getByRole("alert").getByText("257 columns").waitFor();
  await typed.fill(`%%%\n%P${".".repeat(254)}\n%%%`);
  await glance(page);
  await find.button("wings.editor.apply").click();
  await ready(page, 254);
  expect((await drafts(page)).slice(1)).toEqual([MINE]);
});

test("Back during “Try it” returns to the drawing, with its undo", async () => {
  const { page, find } = await visit("editor", WITH_MINE);
  await paintFeather(page, 3, 8);
  await find.button("wings.editor.try").click();
  await page.locator(".sky canvas").waitFor();
  await page.goBack();
  await ready(page, 4);
  await find.button("wings.editor.undo").click();
  await ready(page, 5);
});

test("a browser that will not keep the draft says so", async () => {
  const { page } = await visit(`editor?rows=${MINE}`, "Storage.prototype.setItem = () => { throw new Error() }");
  await paintFeather(page, 3, 8);
  await page.getByText("would not keep your maze").waitFor();
});
