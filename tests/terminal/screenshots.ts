// npx tsx tests/terminal/screenshots.ts FOLDER [LANG] [COLUMNSxROWS]: every screen as PNG files, six to a sheet.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { loadText } from "../../src/cli/languages.ts";
import { saveScreenshots, screenHtml } from "../support/screenshot.ts";
import { walkEveryScreen } from "./walk.ts";

const [folder, lang = "en", size = "80x24"] = process.argv.slice(2);
const [columns, rows] = size.split("x").map(Number);
const screens: string[] = [];
try {
  await walkEveryScreen(loadText(lang), (_name, player) => screens.push(screenHtml(player)), {
    columns,
    rows,
  });
} finally {
  mkdirSync(folder, { recursive: true });
  const files: Record<string, string[]> = {};
  for (const [index, html] of screens.entries()) {
    const sheet = join(folder, `${lang}-sheet-${Math.floor(index / 6) + 1}.png`);
    files[sheet] = [...(files[sheet] ?? []), html];
  }
  await saveScreenshots(files);
}
