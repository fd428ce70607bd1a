// Frames a second of a duel in headless Chromium with no GPU. It plays the built page: run `npm run build` first.
import { launchBrowser, openPage, PHONE } from "../tests/support/browser.ts";
import { stage } from "../tests/terminal/staging.ts";
import { go, openStage, signIn } from "../tests/web/stage.ts";
import { browserCpuSeconds } from "./support/browser-cpu.ts";

const ROUND_MS = 1000;
/** A blow and each element, so that something is always in motion. */
const KEYS = [..."fieafiea"];

const fight = `new Promise((done) => {
  const keys = ${JSON.stringify(KEYS)};
  let [frames, began, round] = [0, 0, 0];
  requestAnimationFrame(function frame(now) {
    began ||= now;
    frames++;
    if (now - began < round * ${ROUND_MS}) return requestAnimationFrame(frame);
    if (round === keys.length) return done({ frames, time: now - began });
    document.dispatchEvent(new KeyboardEvent("keydown", { key: keys[round], code: String(round++) }));
    requestAnimationFrame(frame);
  });
})`;

const CASES = [
  ["1440×900", { viewport: { width: 1440, height: 900 } }],
  ["360×700 at twice the density", { ...PHONE, deviceScaleFactor: 2 }],
] as const;

const [browser, site] = await Promise.all([launchBrowser(), openStage()]);
try {
  const cpuSeconds = await browserCpuSeconds(browser);
  const service = await site.player("Ana");
  const accountId = (await service.profile())?.id ?? "";
  for (const [name, device] of CASES) {
    const scene = { level: 24, map: 12, boon: 200 };
    await stage(site.backend, accountId, {
      ...scene,
      until: ({ duel }) => duel?.enemy.rank === "boss" && duel.round === 2,
    });
    const { page, context } = await openPage(browser, `${site.url}#/heroes`, device);
    await signIn(page, "Ana");
    await go(page, `map/${(await service.profile())?.heroes[0]?.openMap?.gameId}`);
    await page.locator(".duel").waitFor();
    await page.waitForTimeout(1500);
    const before = await cpuSeconds();
    const { frames, time } = (await page.evaluate(fight)) as Record<string, number>;
    const cpu = (1000 * ((await cpuSeconds()) - before)) / frames;
    const rounds = await page.locator("[role=log] > .lines").count();
    console.log(
      `${name}: ${((1000 * frames) / time).toFixed(1)} frames a second over ${rounds} rounds, ${cpu.toFixed(1)} ms of CPU a frame`,
    );
    await context.close();
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
