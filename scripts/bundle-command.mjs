import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// Large packages that the first prompt does not need. Each is a file of its own, read only when it is used.
const LATER = {
  ascii: ["any-ascii"],
  fastify: ["fastify", "@fastify/cookie", "@fastify/helmet", "@fastify/rate-limit", "@fastify/websocket"],
  pg: ["pg"],
  zod: ["zod", "zod/mini"],
};

const AS_TERMINAL = fileURLToPath(new URL("as-terminal.cjs", import.meta.url));

/** any-ascii is an ES module with only a default export, which is what its importer expects to be given. */
const loaderOf = (name) => `exports["${name}"]=()=>require("${name}")${name === "any-ascii" ? ".default" : ""}`;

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

/** V8 parses a text of JSON faster than it loads the same data as compiled code. */
const jsonAsText = {
  name: "json-as-text",
  setup(bundle) {
    bundle.onLoad({ filter: /\.json$/ }, ({ path, with: { type } }) => {
      if (type !== "json") return null;
      const json = JSON.stringify(JSON.parse(readFileSync(path, "utf8")));
      return { contents: `export default JSON.parse(${JSON.stringify(json)})` };
    });
  },
};

/** esbuild leaves letters in patterns as they are. With none past ASCII, the launcher needs to decode nothing. */
function escapeToAscii(file) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}

/** Plays a little, so that V8's compiled form holds the functions that a start needs. See src/cli/launcher.ts. */
function warmUp(dist) {
  const dataDir = mkdtempSync(join(tmpdir(), "marcel-build-"));
  const env = { MARCEL_BUILDING: "1", MARCEL_DATA_DIR: dataDir };
  try {
    for (const args of [[], ["play", "--guest", "--mode", "classic"]]) {
      execFileSync(process.execPath, ["--require", AS_TERMINAL, join(dist, "marcel.cjs"), ...args], {
        env,
        stdio: "pipe",
        timeout: 60_000,
      });
    }
  } catch (error) {
    // Such as a machine that libsql has no binary for, where the commands that need no database still work.
    console.warn(`The game was built, but did not start: ${error.stderr}`);
  } finally {
    rmSync(dataDir, { recursive: true });
  }
}

/** Bundles `marcel` and what it runs in other threads and processes, and gives esbuild's results. */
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
  const workers = readdirSync(join(root, "src/cli")).filter((file) => /-(worker|host|hooks)\.ts$/.test(file));
  const results = await Promise.all([
    // CommonJS, since starting Node's loader of ES modules takes a twentieth of the time to the first prompt.
    build({
      ...commonJs,
      entryPoints: { marcel: "src/cli/launcher.ts" },
      define: { "import.meta.url": "launcherUrl" },
      banner: { js: 'const launcherUrl=require("node:url").pathToFileURL(__filename);' },
    }),
    build({
      ...commonJs,
      entryPoints: { command: "src/cli/main.ts" },
      plugins: [readLater, jsonAsText],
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
        stdin: { resolveDir: root, contents: names.map(loaderOf).join() },
      }),
    ),
    build({
      ...node,
      entryPoints: [
        ...workers.map((file) => ({ in: `src/cli/${file}`, out: file.replace(".ts", "") })),
        // Tinypool starts its threads from this path, beside its own code.
        { in: "node_modules/tinypool/dist/entry/worker.js", out: "entry/worker" },
      ],
      splitting: true,
      chunkNames: "worker-[hash]",
      // The CommonJS packages in the bundle still call require.
      banner: {
        js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
      },
    }),
  ]);
  // Release 1.0.0 had the command at this path, and scripts may name it.
  writeFileSync(join(dist, "marcel.js"), '#!/usr/bin/env node\nimport "./marcel.cjs";\n');
  for (const file of ["marcel.cjs", "marcel.js"]) chmodSync(join(dist, file), 0o755);
  escapeToAscii(join(dist, "command.cjs"));
  warmUp(dist);
  return results;
}
