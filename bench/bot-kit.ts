// Learning, looking ahead and grading, as a course uses them. It measures dist/, so build first, and needs python3.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { modeRulesFor } from "../src/bots/mode.ts";
import { packagePath } from "../src/cli/package-root.ts";
import { book, planFor } from "../tests/bots/games.ts";
import { figure, perCpuSecond } from "./support/measure.ts";

const MARCEL = [process.execPath, packagePath("dist", "marcel.cjs")];
const folder = mkdtempSync(join(tmpdir(), "marcel-bench-"));
const env = { ...process.env, MARCEL_COMMAND: MARCEL.map((word) => JSON.stringify(word)).join(" ") };

function run(program: string, ...args: string[]): { stdout: string; seconds: number } {
  const began = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, { cwd: folder, env, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return { stdout, seconds: (performance.now() - began) / 1000 };
}
const marcel = (...args: string[]) => run(MARCEL[0], MARCEL[1], ...args);

/** Its output, and the CPU time of it and of every process that it started, start-up included. */
function cpuOf(...command: string[]): { stdout: string; seconds: number } {
  const lines = run("sh", "-c", '"$@" && times', "sh", ...command)
    .stdout.trim()
    .split("\n");
  const times = [...lines.at(-1)!.matchAll(/(\d+)m([\d.]+)s/g)].map(([, minutes, rest]) => 60 * +minutes + +rest);
  return { stdout: lines[0], seconds: times[0] + times[1] };
}

// Both choose a legal move at random, in Python.
const ONE_AT_A_TIME = `import json, random, sys
count = 0
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        count += 1
        print(json.dumps(random.choice(message["legal"])), flush=True)
open("count", "w").write(str(count))`;
const MANY_AT_ONCE = `import itertools, marcel, os, random, subprocess
envs = marcel.VectorEnv("wings", 250, maze="four-sisters")
_, infos = envs.reset(seed=1)
for million in range(4):
    for _ in range(4000):
        infos = envs.step([random.choice(list(itertools.compress(range(5), mask))) for mask in infos["action_mask"]])[4]
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", f"{os.getpid()},{envs._connection.process.pid}"])
    print(sum(map(int, sizes.split())) // 1024, end=" ")
print()`;

function learning(): void {
  const flags = ["--maze", "four-sisters", "--games", "1500", "--bot-cmd", `exec python3 -S -c '${ONE_AT_A_TIME}'`];
  const { seconds: spent } = cpuOf(...MARCEL, "sim", "wings", "--json", ...flags);
  const single = Number(run("cat", "count").stdout) / spent;
  const vector = cpuOf("python3", "-S", "-c", MANY_AT_ONCE);
  const many = 4_000_000 / vector.seconds;
  console.log(`  Decisions per CPU-second: --bot-cmd ${figure(single)}, VectorEnv ${figure(many)}.`);
  console.log(`  That is ${figure(many / single, 1)} times (the aim is 10). MB after each million: ${vector.stdout}`);
  const { stdout, seconds } = cpuOf("sh", "-c", "python3 -S q_learning.py | xargs");
  console.log(
    `  q_learning.py wins ${stdout.match(/\d+%/g)?.join(", ")} of its games, in ${figure(seconds, 1)} s of CPU.`,
  );
}

function lookingAhead(mode: "wings" | "campaign"): void {
  const { game, model, setup, bot }: any = modeRulesFor(planFor(mode), book);
  const state = game.create(setup(0));
  const choose = bot("basic")({ random: () => 0 });
  for (let step = 0; step < 60 && !game.view(state).duel; step++) {
    game.apply(state, choose({ view: game.view(state), legal: game.legal(state) }));
  }
  const view = game.view(state);
  const [guess, [command]] = [model.fromView(view, 0), game.legal(state)];
  let sample = 0;
  const calls = {
    fromView: () => model.fromView(view, sample++),
    next: () => model.next(guess, command),
    "next and view": () => model.view(model.next(guess, command)),
  };
  const rates = Object.entries(calls).map(([name, call]) => {
    const hundred = (): number => Array.from({ length: 100 }, call).length;
    return `${name} ${figure(perCpuSecond(1, hundred))}`;
  });
  console.log(`  ${view.duel ? "a campaign duel" : mode}: ${rates.join(", ")}`);
}

function grading(): void {
  const homework = packagePath("tests", "samples", "homework");
  const [few, many] = [10, 100].map((count) => {
    for (let student = 0; student < count; student++) {
      const kind = ["searcher", "hoverer"][student % 2];
      cpSync(join(homework, "submissions", kind), join(folder, `${count}`, `${student}`), { recursive: true });
    }
    return marcel("grade", join(homework, "assignment.json"), `${count}`, "--feedback", `pages-${count}`).seconds;
  });
  console.log(
    `  10 submissions take ${figure(few, 1)} s, and 100 take ${figure(many / few, 1)} times as long (the aim is 12).`,
  );
}

try {
  marcel("bot", "init", ".");
  console.log("Learning from Python, on four-sisters:");
  learning();
  console.log("The model, in calls per CPU-second:");
  for (const mode of ["wings", "campaign"] as const) lookingAhead(mode);
  console.log("Grading the homework sample's two sound bots, with feedback:");
  grading();
} finally {
  rmSync(folder, { recursive: true });
}
