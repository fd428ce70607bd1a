#!/usr/bin/env node
// Runs the bundled command from V8's compiled form of it, which Node 20 can't do by itself. That halves the time to
// the first prompt. The build makes the form, and another version of Node just compiles the bundle afresh.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { Script } = process.getBuiltinModule("node:vm");
const { createRequire } = process.getBuiltinModule("node:module");
const { fileURLToPath } = process.getBuiltinModule("node:url");

const url = new URL("command.cjs", import.meta.url);
const filename = fileURLToPath(url);
const compiled = `${filename}.v8`;
const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
if (process.env.MARCEL_BUILDING) process.on("exit", () => writeFileSync(compiled, script.createCachedData()));
script.runInThisContext()(createRequire(url), url.href);

export {};
