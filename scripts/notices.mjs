import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "./npm.mjs";

// These ship as pictures, fonts, copied files or a generated worker, so no bundler lists them as modules.
const ASSETS = [
  "@iconify-json/game-icons",
  "@fontsource/alegreya",
  "@fontsource/noto-sans-bengali",
  "pyodide",
  "workbox-core",
];

function noticeOf(folder) {
  const { name, version, license, homepage } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const terms = file ? readFileSync(join(folder, file), "utf8").trim() : (homepage ?? "");
  return `## ${name} ${version} (${license})\n\n${terms}\n`;
}

/** Writes the licence of every package that one of the bundled `inputs` belongs to. */
export function writeNotices(inputs, target) {
  const folders = new Set(ASSETS.map((name) => join(root, "node_modules", name)));
  for (const input of inputs) {
    const folder = input.replaceAll("\\", "/").match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) folders.add(resolve(root, folder));
  }
  const notices = [...folders].filter((folder) => existsSync(join(folder, "package.json"))).map(noticeOf);
  writeFileSync(target, `# Bundled packages\n\n${[...new Set(notices)].sort().join("\n")}`);
}
