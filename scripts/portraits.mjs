// Redraws the content's icons as braille dots for the terminal. Run it after adding an entry or changing an icon.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { root } from "./npm.mjs";

/** A cell holds 2×4 dots, so this is 18 columns by 9 rows. */
const DOTS = 36;
const TABLES = { class: "classes", enemy: "enemies", event: "events", land: "lands", relic: "relics", route: "routes" };
const SCENES = {
  class: "cloak",
  land: "treasure-map",
  enemy: "daemon-skull",
  event: "scroll-unfurled",
  relic: "gem-pendant",
  route: "direction-signs",
  technique: "sword-spin",
  shop: "potion-ball",
  aerie: "nest-eggs",
  fall: "tombstone",
  victory: "laurels-trophy",
  level: "upgrade",
};

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Looks where the browser tests do. */
function findChromium() {
  const set = process.env.MARCEL_CHROMIUM;
  if (set) return existsSync(set) ? set : fail(`MARCEL_CHROMIUM names ${set}, which does not exist.`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return found ?? fail("Portraits are drawn in Chromium. Install it, or set MARCEL_CHROMIUM to Chromium or Chrome.");
}

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const newestFirst = readdirSync(join(root, "content")).sort((a, b) => b.localeCompare(a, "en", { numeric: true }));

/** An edition holds only the files that it changes, so a table comes from the newest that has it. */
const readTable = (file) =>
  readJson(newestFirst.map((edition) => join(root, "content", edition, "rpg", `${file}.json`)).find(existsSync));

const iconsOf = (kind, entries) => entries.map(({ id, icon }) => [`${kind}.${id}`, icon]);
const techniques = readTable("classes").flatMap((kind) => kind.techniques);
const wanted = [
  ...Object.entries(SCENES),
  ...Object.entries(TABLES).flatMap(([kind, file]) => iconsOf(kind, readTable(file))),
  ...iconsOf("relic", readTable("feathers")),
  ...iconsOf("technique", techniques),
];

const { icons } = readJson(join(root, "node_modules/@iconify-json/game-icons/icons.json"));
const faults = wanted
  .filter(([, icon]) => !Object.hasOwn(icons, icon))
  .map(([key, icon]) => (icon ? `${key}: game-icons.net has no "${icon}".` : `${key} needs an "icon".`));
if (faults.length > 0) fail(faults.join("\n"));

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

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
const portraits = {};
for (const [key, icon] of wanted) {
  portraits[key] = braille(await page.evaluate(coverage, { body: icons[icon].body, dots: DOTS }));
}
await browser.close();
writeFileSync(join(root, "src/terminal/art/portraits.json"), `${JSON.stringify(portraits, null, 2)}\n`);
console.log(`Drew ${wanted.length} portraits in src/terminal/art/portraits.json.`);
