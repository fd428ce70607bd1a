// `marcel sim` as a user runs it: time, gain from a second core, and memory. It measures dist/, so build first.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { packagePath } from "../src/cli/package-root.ts";
import { book, planFor, play, record } from "../tests/bots/games.ts";
import { figure, median, perCpuSecond } from "./support/measure.ts";

const TELL_USAGE = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`;

function sim(label: string, games: number, ...flags: string[]) {
  const args = [
    "--import",
    TELL_USAGE,
    packagePath("dist", "marcel.cjs"),
    "sim",
    "classic",
    "--json",
    "--games",
    `${games}`,
  ];
  const began = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, [...args, ...flags], { encoding: "utf8" });
  const seconds = (performance.now() - began) / 1000;
  assert.equal(status, 0, stderr);
  const { steps, digest } = JSON.parse(stdout);
  const usage = JSON.parse(stderr.trim().split("\n").at(-1)!);
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const megabytes = usage.maxRSS / 1024;
  console.log(
    `  ${figure(games)} games, ${label}: ${figure(seconds, 1)} s (${figure(cpu, 1)} s of CPU), ` +
      `${figure(steps / seconds)} moves a second, ${figure(megabytes)} MB at most`,
  );
  return { seconds, digest, megabytes };
}

console.log("marcel sim classic:");
const RANDOM = ["--bot", "random"];
const few = sim("random", 10_000, ...RANDOM);
const many = sim("random", 100_000, ...RANDOM);
sim("basic", 100_000, "--bot", "basic");
sim("examples/bot.js", 100_000, "--bot", packagePath("examples", "bot.js"));
sim("examples/bot.py", 1000, "--bot-cmd", `python3 "${packagePath("examples", "bot.py")}"`);
// They take turns, so that a change in the machine's speed falls on both alike.
const gains = [1, 2, 3].map(() => {
  const one = sim("random, --jobs 1", 300_000, ...RANDOM, "--jobs", "1");
  const two = sim("random, --jobs 2", 300_000, ...RANDOM, "--jobs", "2");
  assert.equal(two.digest, one.digest);
  return one.seconds / two.seconds;
});
console.log(`Two jobs are ${figure(median(gains), 2)} times as fast as one (the aim is 1.6), with the same digest.`);
console.log(`Ten times the games take ${figure(many.megabytes / few.megabytes, 2)} times the memory.`);

console.log("Recording a game of the skilled bot:");
for (const [mode, count] of [
  ["classic", 99],
  ["campaign", 3],
  ["wings", book.wingsContent.mazes.length],
] as const) {
  const games = await Promise.all(Array.from({ length: count }, (_, index) => play(planFor(mode), "skilled", index)));
  const sizes = () => games.map(({ parts }) => record(mode, parts).file.length);
  const rate = median([1, 2, 3].map(() => perCpuSecond(0.5, () => sizes().length)));
  console.log(`  ${mode}: ${figure(1000 / rate, 1)} ms of CPU, ${figure(median(sizes()) / 1000, 1)} kB`);
}
