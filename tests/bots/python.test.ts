import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { SIM_MODES } from "../../src/bots/plan.ts";
import { packagePath } from "../../src/cli/package-root.ts";
import { MARCEL } from "../support/marcel.ts";
import { pythonTools } from "../support/python-tools.ts";
import { blocksOf, workshop } from "./support.ts";

const { folder, marcel, sim, file } = workshop();
let tools: string;
beforeAll(async () => {
  tools = pythonTools();
  await marcel("bot", "init", ".", "--language", "python");
});

/** `-S` leaves out every installed package, gymnasium among them. */
function python(...args: string[]) {
  const env = { PATH: process.env.PATH, MARCEL_COMMAND: `"${process.execPath}" "${MARCEL}"` };
  const { status, stdout, stderr } = spawnSync(join(tools, "python"), args, { cwd: folder, env, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

test.each([["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["mypy", "examples/bot.py"]])(
  "the Python passes %s %s",
  (tool, ...args) => {
    const { status, stdout } = spawnSync(join(tools, tool), args, { cwd: packagePath(), encoding: "utf8" });
    expect(status, stdout).toBe(0);
  },
);

test("Gymnasium's check_env passes on every game, with no warning, and its wrappers work", () => {
  const source = `import gymnasium, marcel
from gymnasium.utils.env_checker import check_env
for game in ${JSON.stringify(SIM_MODES)}:
    with marcel.Env(game, sight=2) as env:
        check_env(env, skip_render_check=True)
        observation, info = env.reset(seed=3)
        for _ in range(150):
            observation, _, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
            assert observation in env.observation_space
            if terminated or truncated:
                observation, info = env.reset()
envs = gymnasium.wrappers.vector.NormalizeReward(marcel.VectorEnv("wings", 8, maze="orchard", max_steps=50))
observations, infos = envs.reset(seed=1)
for _ in range(60):
    observations, rewards, terminated, truncated, infos = envs.step(envs.action_space.sample())
assert observations in envs.observation_space and infos["action_mask"].shape == (8, 5)
envs.close()
print("checked")`;
  expect(python("-c", source)).toBe("checked\n");
});

test("with the standard library alone, games step, clone, restart and report their errors", () => {
  file("short.lay", "%%%%%\n%P..%\n%%%%%\n");
  const source = `import json, marcel
env = marcel.Env("wings", maze="short.lay")
observation, info = env.reset(seed=1)
twin = env.clone()
told = {"mask": info["action_mask"], "column": info["view"]["bird"]["column"]}
told["won"] = [env.step(1)[1:4] for _ in range(2)]
env.close()
told["twin"] = twin.step(1)[1]
for wrong in (lambda: twin.step(9), lambda: marcel.Env("wings", colour="red")):
    try:
        wrong()
    except marcel.MarcelError as error:
        told.setdefault("fields", []).append(error.field)
envs = marcel.VectorEnv("wings", 2, maze="short.lay")
first, _ = envs.reset(seed=1)
envs.step([1, 4])
observations, rewards, terminated, truncated, infos = envs.step([1, 4])
told["vector"] = [observations[0] == first[0], terminated, infos["status"], infos["score"], envs.views()[0]["tick"]]
print(json.dumps(told))`;
  expect(JSON.parse(python("-S", "-c", source))).toEqual({
    mask: [0, 1, 0, 0, 1],
    column: 1,
    won: [
      [1, false, false],
      [51, true, false],
    ],
    twin: 1,
    fields: ["actions[0]", "colour"],
    vector: [true, [true, false], ["won", null], [20, null], 0],
  });
});

test("the Q-learning example goes from losing to winning, and its table then wins as a bot", async () => {
  const shares = [...python("-S", "q_learning.py").matchAll(/(\d+)%/g)].map(([, share]) => Number(share));
  expect(shares[0]).toBeLessThan(10);
  expect(shares.at(-1)).toBeGreaterThanOrEqual(80);
  const { json } = await sim("wings", "--maze", "kitchen-garden", "--bot", "q_learning.py", "--games", "10");
  expect(json.wins).toBeGreaterThanOrEqual(8);
});

test("the Python in the docs runs", async () => {
  for (const block of blocksOf("learning.md", "python")) python("-S", "-c", block);
  const bots = ["bots.md", "bot-model.md"].flatMap((page) => blocksOf(page, "python"));
  expect(bots.length).toBeGreaterThan(1);
  for (const block of bots) {
    const { code, stderr } = await sim("wings", "--bot", file("page.py", block), "--games", "1", "--max-steps", "300");
    expect([code, stderr]).toEqual([0, ""]);
  }
});
