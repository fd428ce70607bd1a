// Builds dist/: the command, the library with its types, and the browser game. --no-web skips the last.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundleCommand } from "./bundle-command.mjs";
import { writeNotices } from "./notices.mjs";
import { root } from "./npm.mjs";

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });

const shared = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  format: "esm",
  target: "node20",
  mainFields: ["module", "main"],
  loader: { ".py": "text" },
  metafile: true,
  logLevel: "warning",
};

const library = { entryPoints: ["src/index.ts", "src/rules.ts"], splitting: true, chunkNames: "library-[hash]" };
const bundles = [await build({ ...shared, ...library, platform: "neutral" }), ...(await bundleCommand(shared))];
const inputs = bundles.flatMap((bundle) => Object.keys(bundle.metafile.inputs));

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.library.json"], {
  cwd: root,
  stdio: "inherit",
});

if (!process.argv.includes("--no-web")) {
  const vite = await import("vite");
  const { output } = await vite.build({ configFile: join(root, "vite.config.ts"), logLevel: "warn" });
  inputs.push(...output.flatMap((file) => file.moduleIds ?? []));
}
writeNotices(inputs, join(dist, "THIRD-PARTY.md"));
