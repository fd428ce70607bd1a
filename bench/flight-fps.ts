// Frames a second of a flight in headless Chromium with no GPU. It plays the built page: run `npm run build` first.
import { packRows } from "../src/web/flight/packed-rows.ts";
import { wingsContent } from "../src/wings/built-in.ts";
import { DESKTOP, launchBrowser, openPage, PHONE, startStaticSite } from "../tests/support/browser.ts";
import { browserCpuSeconds } from "./support/browser-cpu.ts";
import { largestMaze } from "./support/largest-maze.ts";

const SECONDS = 8;

/** Turns at random, tries again when caught, and counts only the frames in which the bird is in flight. */
const fly = (seconds: number): string => `new Promise((done) => {
  const keys = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
  const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  let [frames, flown, last, calls] = [0, 0, 0, 0];
  requestAnimationFrame(function frame(now) {
    const { stage } = document.querySelector(".flight").dataset;
    if (stage === "flying" && last) [frames, flown] = [frames + 1, flown + now - last];
    last = stage === "flying" ? now : 0;
    if (calls++ % 12 === 0) press(stage === "over" ? "r" : keys[Math.floor(Math.random() * 4)]);
    if (flown < ${seconds * 1000} && calls < 3600) requestAnimationFrame(frame);
    else done({ frames, flown, calls });
  });
})`;

const largest = wingsContent.mazes.at(-1)!.rows;
const CASES = [
  ["27×21, 6 eagles, 1280×800", largest, DESKTOP],
  ["27×21, 6 eagles, 360×700 at twice the density", largest, { ...PHONE, deviceScaleFactor: 2 }],
  ["256×256, 64 eagles, 1280×800", largestMaze(), DESKTOP],
] as const;

const [browser, site] = await Promise.all([launchBrowser(), startStaticSite()]);
try {
  const cpuSeconds = await browserCpuSeconds(browser);
  for (const [name, rows, device] of CASES) {
    const { page, context } = await openPage(browser, `${site.url}#/fly?rows=${packRows(rows)}`, device);
    await page.getByRole("button", { name: /guest/i }).click();
    await page.locator(".sky canvas").waitFor();
    await page.evaluate(fly(1));
    const before = await cpuSeconds();
    const { frames, flown, calls } = (await page.evaluate(fly(SECONDS))) as Record<string, number>;
    const cpu = (1000 * ((await cpuSeconds()) - before)) / calls;
    console.log(
      `${name}: ${((1000 * frames) / flown).toFixed(1)} frames a second, ${cpu.toFixed(1)} ms of CPU a frame`,
    );
    await context.close();
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
