// Builds dist/: the command, the library with its types, and the browser game. --no-web skips the last.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { writeNotices } from "./notices.mjs";
import { root } from "./npm.mjs";

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });

// A worker thread starts from a file of its own.
const workers = readdirSync(join(root, "src/cli"))
  .filter((file) => file.endsWith("-worker.ts"))
  .map((file) => `src/cli/${file}`);

const shared = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  splitting: true,
  format: "esm",
  target: "node20",
  mainFields: ["module", "main"],
  metafile: true,
  logLevel: "warning",
};

const bundles = await Promise.all([
  build({
    ...shared,
    entryPoints: [{ in: "src/cli/main.ts", out: "marcel" }, ...workers],
    entryNames: "[name]",
    chunkNames: "chunk-[hash]",
    platform: "node",
    plugins: [
      {
        name: "not-yet",
        setup: (b) =>
          b.onResolve({ filter: /^\.\.?\/.*\.ts$/ }, (a) =>
            a.kind === "dynamic-import" && !existsSync(join(a.resolveDir, a.path)) ? { external: true } : undefined,
          ),
      },
    ],
    minifyWhitespace: true,
    minifySyntax: true,
    external: ["libsql", "pg-native", "bufferutil", "utf-8-validate"],
    // The CommonJS packages in the bundle still call require.
    banner: {
      js: 'import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);',
    },
  }),
  build({
    ...shared,
    entryPoints: ["src/index.ts", "src/rules.ts"],
    chunkNames: "library-[hash]",
    platform: "neutral",
  }),
]);
chmodSync(join(dist, "marcel.js"), 0o755);

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.library.json"], {
  cwd: root,
  stdio: "inherit",
});

const inputs = bundles.flatMap((bundle) => Object.keys(bundle.metafile.inputs));
if (!process.argv.includes("--no-web") && existsSync(join(root, "vite.config.ts"))) {
  const vite = await import("vite");
  const { output } = await vite.build({ configFile: join(root, "vite.config.ts"), logLevel: "warn" });
  inputs.push(...output.flatMap((file) => file.moduleIds ?? []));
}
writeNotices(inputs, join(dist, "THIRD-PARTY.md"));
