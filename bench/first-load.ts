// What a first visit downloads, gzipped: up to the title screen, and then up to the first map.
import { gzipSync } from "node:zlib";
import { launchBrowser, type Site, startMarcel, startStaticSite } from "../tests/support/browser.ts";

const BUDGET_KB = 150;
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(0)} kB`;
const browser = await launchBrowser();

async function measure(name: string, site: Site): Promise<void> {
  // The offline app's worker fetches every file in the background, which nobody waits for.
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  const bodies: Promise<{ font: boolean; bytes: number }>[] = [];
  page.on("response", (response) => {
    const font = response.url().endsWith(".woff2");
    bodies.push(response.body().then((body) => ({ font, bytes: font ? body.length : gzipSync(body).length })));
  });
  async function total(fonts: boolean): Promise<number> {
    await page.waitForLoadState("networkidle");
    return (await Promise.all(bodies)).reduce((sum, { font, bytes }) => sum + (font === fonts ? bytes : 0), 0);
  }
  try {
    await page.goto(site.url);
    const play = page.getByRole("button", { name: "Play", exact: true });
    await play.waitFor();
    const [title, requests] = [await total(false), bodies.length];
    await play.click();
    await page.getByRole("button", { name: "Warrior" }).click();
    await page.getByRole("log").waitFor();
    const rest = `${kilobytes(await total(false))} by the first map, and ${kilobytes(await total(true))} of fonts`;
    console.log(`${name}: ${kilobytes(title)} in ${requests} requests to the title (budget ${BUDGET_KB} kB), ${rest}`);
    if (title > BUDGET_KB * 1000) process.exitCode = 1;
  } finally {
    await page.close();
    await site.stop();
  }
}

try {
  await measure("marcel web", await startMarcel());
  await measure("offline app", await startStaticSite());
} finally {
  await browser.close();
}
