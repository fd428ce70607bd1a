// npm runs this before it packs the game or installs it from git, when the build tools may be missing.
import { changedAt, install } from "./npm.mjs";

if (!changedAt("node_modules/esbuild")) install();
await import("./build.mjs");
