// Redraws the content's icons as braille dots for the terminal. Run it after adding an enemy, an event or a relic.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { root } from "./npm.mjs";

/** A cell holds 2×4 dots, so this is 18 columns by 9 rows. */
const DOTS = 36;
const TABLES = { class: "classes", enemy: "enemies", event: "events", land: "lands", relic: "relics" };
const SCENES = {
  enemy: "daemon-skull",
  event: "scroll-unfurled",
  relic: "gem-pendant",
  shop: "potion-ball",
  aerie: "nest-eggs",
  fall: "tombstone",
  victory: "laurels-trophy",
  level: "upgrade",
};

const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const { icons } = readJson("node_modules/@iconify-json/game-icons/icons.json");
const wanted = Object.entries(TABLES).flatMap(([table, file]) =>
  readJson(`content/rpg/${file}.json`).map(({ id, icon }) => [`${table}.${id}`, icon]),
);

/** Runs in the page, and gives how much of each dot the icon covers. */
async function coverage({ body, dots }) {
  const image = new Image();
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="12 12 488 488" width="${dots}" height="${dots}">${body}</svg>`;
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(dots, dots).getContext("2d");
  context.drawImage(image, 0, 0);
  return [...context.getImageData(0, 0, dots, dots).data].filter((_, index) => index % 4 === 3);
}

function braille(alpha) {
  const bits = [0, 3, 1, 4, 2, 5, 6, 7];
  const cell = (column, row) => {
    const lit = (dot) => alpha[(row * 4 + (dot >> 1)) * DOTS + column * 2 + (dot & 1)] > 150;
    const pattern = bits.reduce((sum, bit, dot) => sum + (lit(dot) ? 1 << bit : 0), 0);
    return pattern === 0 ? " " : String.fromCharCode(0x2800 + pattern);
  };
  return Array.from({ length: DOTS / 4 }, (_, row) =>
    Array.from({ length: DOTS / 2 }, (_, column) => cell(column, row)).join(""),
  );
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage();
const portraits = {};
for (const [key, icon] of [...Object.entries(SCENES), ...wanted]) {
  if (!icons[icon]) throw new Error(`${key}: game-icons has no "${icon}"`);
  portraits[key] = braille(await page.evaluate(coverage, { body: icons[icon].body, dots: DOTS }));
}
await browser.close();
writeFileSync(join(root, "src/terminal/art/portraits.json"), `${JSON.stringify(portraits, null, 2)}\n`);
