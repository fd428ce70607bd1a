import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { accessFaults, launchBrowser, openPage, PHONE, startMarcel, startStaticSite } from "../support/browser.ts";
import { finder } from "../web/stage.ts";
import { drop } from "./drop.ts";
import { livedIn } from "./lived-in.ts";
import { STARTER, sample, samplePath } from "./support.ts";

let browser, offline, server;
beforeAll(async () => {
  [browser, offline, server] = await Promise.all([launchBrowser(), startStaticSite(), startMarcel()]);
}, 600_000);
afterAll(() => Promise.all([browser?.close(), offline?.stop(), server?.stop()]));

it("takes dropped files offline, plays them, and carries a player's data to a server", async () => {
  const { page, faults } = await openPage(browser, offline.url);
  const find = finder(page);
  const dialog = await drop(page, {
    "<b>bad.lay": sample("mazes/walled-in-seed.lay"),
    "tales.json": '[{"type": "empty", "value": "<i>My own tale</i>"}]',
    "pack.json": STARTER,
  });
  expect(await dialog.innerText()).toMatch(/<b>bad\.lay, line 2, column 8.*1 story.*Lamplight/s);
  expect(await accessFaults(page)).toEqual([]);
  await dialog.getByRole("link", { name: "The lane" }).click();
  await page.getByRole("button", { name: /guest/i }).click();
  await page.getByText("With the pack “Lamplight”.").waitFor();
  await find.button("web.chapter.onward").click();
  await page.getByText("<i>My own tale</i>").or(page.getByText("A lamp post stands")).first().waitFor();

  await page.goto(`${offline.url}#/files`);
  const [download] = await Promise.all([page.waitForEvent("download"), find.button("files.page.download").click()]);
  const visit = await openPage(browser, server.url, PHONE);
  const report = await drop(visit.page, { "mine.json": readFileSync(await download.path(), "utf8") });
  expect(await report.innerText()).toMatch(/Heroes: 1 added.*Saved games: 1 added.*Files on the shelf: 2 added/s);
  expect([...faults, ...visit.faults]).toEqual([]);
}, 300_000);

it("takes a chosen maze on a server, flies it and removes it, and sends a replay to its player", async () => {
  const { page, faults } = await openPage(browser, `${server.url}#/files`, PHONE);
  const find = finder(page);
  await page.getByRole("button", { name: /guest/i }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), find.button("files.page.choose").click()]);
  await chooser.setFiles(samplePath("mazes/garden.lay"));
  await find.dialog("files.page.arrivals").getByRole("link", { name: "Fly" }).click();
  await page.waitForURL(/#\/flight\//);
  await page.goto(`${server.url}#/files`);
  await find.heading("files.page.shelf").waitFor();
  await page.getByRole("heading", { name: "garden" }).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent("download"), find.button("files.page.download").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).records.map(({ table }) => table)).toEqual([
    "account",
    "shelf",
  ]);
  await find.button("files.page.remove-named", { name: "garden" }).click();
  await find.button("files.shelf.remove").click();
  await page.getByText("Nothing is on your shelf yet.").waitFor();
  const [{ file }] = (await (await livedIn()).backend.store.find("replay")) as any;
  const buffer = Buffer.from(file, "base64");
  await page.locator("input[type=file]").setInputFiles({ name: "won", mimeType: "application/gzip", buffer });
  await page.waitForURL(/#\/replay-file/);
  expect(faults).toEqual([]);
}, 300_000);
