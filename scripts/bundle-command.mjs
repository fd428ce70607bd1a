import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

// Large packages that the first prompt does not need. Each is a file of its own, read only when it is used.
const LATER = {
  fastify: ["fastify", "@fastify/cookie", "@fastify/helmet", "@fastify/rate-limit", "@fastify/websocket"],
  pg: ["pg"],
  zod: ["zod", "zod/mini"],
};

const readLater = {
  name: "read-later",
  setup(bundle) {
    for (const [file, names] of Object.entries(LATER)) {
      bundle.onResolve({ filter: new RegExp(`^(${names.join("|")})$`) }, ({ path }) => ({ path, namespace: file }));
      bundle.onLoad({ filter: /./, namespace: file }, ({ path }) => ({
        contents: `module.exports = require("./${file}.cjs")["${path}"]();`,
      }));
      bundle.onResolve({ filter: /./, namespace: file }, ({ path }) => ({ path, external: true }));
    }
  },
};

/** Plays a little, so that V8's compiled form holds the functions that a start needs. See src/cli/launcher.ts. */
function warmUp(dist) {
  const dataDir = mkdtempSync(join(tmpdir(), "marcel-build-"));
  const env = { MARCEL_BUILDING: "1", MARCEL_DATA_DIR: dataDir };
  try {
    for (const args of [[], ["play", "--guest"]]) {
      execFileSync(process.execPath, [join(dist, "marcel.js"), ...args], { env, input: "" });
    }
  } finally {
    rmSync(dataDir, { recursive: true });
  }
}

/** Bundles `marcel` and its worker threads, and gives esbuild's results. */
export async function bundleCommand(shared) {
  const { absWorkingDir: root, outdir: dist } = shared;
  const node = {
    ...shared,
    platform: "node",
    minifyWhitespace: true,
    minifySyntax: true,
    external: ["libsql", "pg-native", "bufferutil", "utf-8-validate"],
  };
  const commonJs = { ...node, format: "cjs", outExtension: { ".js": ".cjs" } };
  const workers = readdirSync(join(root, "src/cli")).filter((file) => file.endsWith("-worker.ts"));
  const results = await Promise.all([
    build({ ...node, entryPoints: { marcel: "src/cli/launcher.ts" } }),
    build({
      ...commonJs,
      entryPoints: { command: "src/cli/main.ts" },
      plugins: [readLater],
      supported: { "dynamic-import": false },
      define: { "import.meta.url": "bundleUrl" },
      banner: { js: '(function(require,bundleUrl){"use strict";' },
      footer: { js: "})" },
    }),
    ...Object.entries(LATER).map(([file, names]) =>
      build({
        ...commonJs,
        outdir: undefined,
        outfile: join(dist, `${file}.cjs`),
        stdin: { resolveDir: root, contents: names.map((name) => `exports["${name}"]=()=>require("${name}")`).join() },
      }),
    ),
    build({
      ...node,
      entryPoints: workers.map((file) => `src/cli/${file}`),
      splitting: true,
      chunkNames: "worker-[hash]",
      // The CommonJS packages in the bundle still call require.
      banner: {
        js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
      },
    }),
  ]);
  chmodSync(join(dist, "marcel.js"), 0o755);
  warmUp(dist);
  return results;
}
