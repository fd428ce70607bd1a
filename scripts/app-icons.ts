// Draws the PNG icons that phones install, from src/web/public/icon.svg. Run it with tsx after changing that file.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../tests/support/browser.ts";

const inPublic = (name: string): string => fileURLToPath(new URL(`../src/web/public/${name}`, import.meta.url));
const svg = readFileSync(inPublic("icon.svg"), "utf8");
const [, ground] = /<rect[^>]* fill="(#\w+)"/.exec(svg) ?? [];

/** A phone cuts its own shape out of the last two, so they are filled to the corners, with a margin in percent. */
const ICONS = [
  { name: "icon-192.png", size: 192, margin: 0, background: "none" },
  { name: "icon-512.png", size: 512, margin: 0, background: "none" },
  { name: "icon-apple-180.png", size: 180, margin: 0, background: ground },
  { name: "icon-maskable-512.png", size: 512, margin: 10, background: ground },
];

const browser = await launchBrowser();
const page = await browser.newPage();
for (const { name, size, margin, background } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin:${margin}%;display:grid;background:${background}">${svg}</body>`);
  await page.screenshot({ path: inPublic(name), omitBackground: true });
}
await browser.close();
