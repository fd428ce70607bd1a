import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** When a file of the checkout last changed, or 0 if there is none. */
export const changedAt = (path) => (existsSync(join(root, path)) ? statSync(join(root, path)).mtimeMs : 0);

/** Installs the locked packages into this checkout, even in the middle of a global install. */
export function install() {
  const env = { ...process.env };
  for (const name of ["global", "prefix", "location"]) delete env[`npm_config_${name}`];
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev", {
    cwd: root,
    env,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
