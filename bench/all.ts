// Runs every benchmark in turn, or those named: npm run bench -- engine sim
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";

const folder = new URL(".", import.meta.url);
const known = readdirSync(folder)
  .filter((file) => file.endsWith(".ts") && file !== "all.ts")
  .map((file) => file.slice(0, -".ts".length));
const named = process.argv.slice(2);

const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
const failed = (named.length > 0 ? named : known).filter((name) => {
  console.log(`\n== ${name} ==`);
  const script = fileURLToPath(new URL(`${name}.ts`, folder));
  return spawnSync(process.execPath, ["--import", "tsx", script], { stdio: "inherit" }).status !== 0;
});
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(", ")}`);
  process.exitCode = 1;
}
