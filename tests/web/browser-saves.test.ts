import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { accessFaults, PHONE } from "../support/browser.ts";
import { english } from "../support/text.ts";
import { glance, startClassic, turn } from "./moves.ts";
import { useOfflineApp } from "./offline-app.ts";
import { go } from "./stage.ts";

const visit = useOfflineApp();
const answering = (granted: boolean) => `window.asked = 0;
  navigator.storage.persisted = async () => ${granted} && asked > 0;
  navigator.storage.persist = async () => (asked++, ${granted});`;
const SAFARI = `Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });`;

test.each([
  ["space", answering(false)],
  ["week", SAFARI + answering(true)],
] as const)("where the saves may be cleared (%s), the title says so and offers the download", async (risk, script) => {
  const { page, find } = await visit("wings", script, PHONE);
  const notice = page.getByText(english.say(`web.saves.${risk}`));
  await find.button("web.gate.guest").click();
  await find.heading("menu.wings").waitFor();
  await go(page, "");
  await notice.waitFor();
  expect(await accessFaults(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  const [file] = await Promise.all([page.waitForEvent("download"), find.button("files.page.download").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain('"table":"account"');
  await notice.waitFor({ state: "detached" });
  await go(page, "files");
  await notice.waitFor();
});

test("a browser that promises to keep the saves is asked once, and gets no notice", async () => {
  const { page, find } = await visit("files", answering(true));
  await find.button("web.gate.guest").click();
  await find.button("files.page.download").waitFor();
  await glance(page);
  expect([await page.evaluate("asked"), await page.locator(".notice").count()]).toEqual([1, 0]);
});

test("sound comes back after the browser has suspended it", async () => {
  const { page } = await visit(
    "",
    "window.AudioContext = class extends AudioContext { constructor() { super(); window.device = this } }",
  );
  await startClassic(page, "map=PNNNF");
  await turn(page, () => page.keyboard.press("d"));
  const state = () => page.evaluate("window.device?.state");
  await expect.poll(state, { timeout: 20_000 }).toBe("running");
  await page.evaluate("device.suspend()");
  await page.keyboard.press("Shift");
  await expect.poll(state, { timeout: 20_000 }).toBe("running");
});

test("a browser that is too old gets a sentence in its language, and nothing else", async () => {
  const { page, faults } = await visit("", "delete Array.prototype.toSorted", { locale: "ro-RO" });
  expect(await page.locator("body").innerText()).toMatch(/^Browserul acesta e prea vechi.*mai nou\.$/);
  expect(faults.splice(0).join()).toContain("too old");
});

test("the icons that a phone installs are PNGs of the sizes that they claim", async () => {
  const { page, url } = await visit("");
  const { icons } = await (await fetch(`${url}manifest.webmanifest`)).json();
  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  const sizes = [];
  for (const icon of [...icons.filter(({ type }: any) => type === "image/png"), apple]) {
    const png = Buffer.from(await (await fetch(new URL(icon.src, url))).arrayBuffer());
    expect(`${png.toString("latin1", 1, 4)} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(`PNG ${icon.sizes}`);
    sizes.push(`${icon.sizes} ${icon.purpose ?? "any"}`);
  }
  expect(sizes).toEqual(["192x192 any", "512x512 any", "512x512 maskable", "180x180 any"]);
});
