import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { defineConfig } from "vitest/config";
import full from "./vitest.config.ts";

/** Signs that a test needs a build, a browser, a server, another program or a student's sandbox. */
const OUTSIDE = /support\/(marcel|browser|postgres|terminal|apt)\.ts|node:child_process|src\/server\/|learn\/runner/;

const FRONT_ENDS = /^tests.(terminal|web|bots|workshop)/;

/** Whether a test file, or a helper that it imports, reaches outside its own process. */
function reachesOutside(file: string, seen = new Set<string>()): boolean {
  if (seen.has(file) || !file.startsWith("tests") || !file.endsWith(".ts")) return false;
  seen.add(file);
  const source = readFileSync(file, "utf8");
  const imports = [...source.matchAll(/from "(\.[^"]+)";$/gm)].map(([, path = ""]) => join(dirname(file), path));
  return OUTSIDE.test(source) || imports.some((imported) => reachesOutside(imported, seen));
}

const include = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .map((name) => join("tests", name))
  .filter((file) => file.endsWith(".test.ts") && !FRONT_ENDS.test(file) && !reachesOutside(file))
  .map((file) => file.replaceAll(sep, "/"));

// Test files share their modules, since loading the game afresh for each would take longer than the tests do.
export default defineConfig({ test: { ...full.test, include, isolate: false, maxWorkers: "100%" } });
