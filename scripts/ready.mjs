// Installs, and with --build also builds, whatever is missing or out of date.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { changedAt, install, root } from "./npm.mjs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Wings of Marcel needs Node 20.19 or a later 20, or else 22.12 or later, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

if (
  !changedAt("node_modules/esbuild") ||
  changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")
) {
  install();
}

if (process.argv.includes("--build")) {
  const builtAt = changedAt("dist/THIRD-PARTY.md");
  const isStale = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).some((file) => changedAt(join(folder, file)) > builtAt);
  if (["src", "content", "locales"].some(isStale)) await import("./build.mjs");
}
