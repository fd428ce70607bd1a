// How soon the first prompt shows, against `node -e 0`, and the most memory that a game takes.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { MARCEL, Terminal } from "../tests/support/terminal.ts";

const ROUNDS = 21;
const folder = mkdtempSync(join(tmpdir(), "marcel-startup-"));

/** Milliseconds until the output holds `prompt`, or else until the process ends. The environment is empty. */
function timeTo(args: string[], prompt?: string): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env: {}, cwd: folder, cols: 80, rows: 24 });
  let output = "";
  let time: number | undefined;
  child.onData((data) => {
    output += data;
    if (time !== undefined || !prompt || !output.includes(prompt)) return;
    time = performance.now() - started;
    child.kill("SIGKILL");
  });
  return new Promise((resolve, reject) =>
    child.onExit(() => (prompt && !time ? reject(new Error(output)) : resolve(time ?? performance.now() - started))),
  );
}

const used = ["--data-dir", join(folder, "used")];
const runs: Record<string, (round: number) => Promise<number>> = {
  "node -e 0": () => timeTo(["-e", "0"]),
  "marcel, first run": (round) => timeTo([MARCEL, "--data-dir", join(folder, String(round))], "Choose"),
  "marcel, with a save": () => timeTo([MARCEL, ...used], "Choose"),
  "marcel play --guest": () => timeTo([MARCEL, "play", "--guest", "--mode", "classic", ...used], "Move"),
};

async function peakMegabytes(args: string[], keys: string): Promise<number> {
  const game = new Terminal(["play", "--guest", ...args]);
  await game.waitFor("Move");
  for (const key of keys) game.press(key);
  game.press("?");
  await game.waitFor("The goal", 300_000);
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${game.pty.pid}/status`, "utf8"))![1];
  await game.close();
  return Number(peak) / 1024;
}

await runs["marcel play --guest"](0);
const times = Object.keys(runs).map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, run] of Object.values(runs).entries()) times[index].push(await run(round));
}
rmSync(folder, { recursive: true });
const medians = times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
for (const [index, name] of Object.keys(runs).entries()) {
  console.log(
    `${name.padEnd(24)} ${medians[index].toFixed(0).padStart(5)} ms  ${(medians[index] / medians[0]).toFixed(2)}×`,
  );
}

if (process.platform === "linux") {
  const map = join(mkdtempSync(join(tmpdir(), "marcel-startup-")), "wide.txt");
  writeFileSync(map, `P${"N".repeat(199)}\n${`${"N".repeat(200)}\n`.repeat(198)}${"N".repeat(199)}F\n`);
  const walk = `${"l".repeat(199)}j${"h".repeat(199)}j`.repeat(3);
  console.log(
    `peak memory, ${walk.length} turns on a 200×200 map: ${(await peakMegabytes(["--map", map], walk)).toFixed(0)} MB`,
  );
  rmSync(dirname(map), { recursive: true });
}
