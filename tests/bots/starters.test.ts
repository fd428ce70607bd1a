import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../src/cli/package-root.ts";
import { aptInstall } from "../support/apt.ts";
import { workshop } from "./support.ts";

const { folder, marcel, sim, file, read } = workshop();
const run = (program: string, ...args: string[]) => spawnSync(program, args, { cwd: folder, encoding: "utf8" });
const ONE_GAME = ["--games", "1", "--max-steps", "200", "--timeout", "120"];

beforeAll(async () => {
  if (run("javac", "-version").status !== 0) aptInstall("default-jdk-headless");
  for (const language of ["python", "java", "typescript"])
    await marcel("bot", "init", language, "--language", language);
});

describe.each(["python/bot.py", "java/Bot.java", "typescript/bot.ts"])("the starter %s", (bot) => {
  test.each([[["wings", "--maze", "kitchen-garden"]], [["classic"]]])("wins some games of %j", async (game) => {
    const { code, json, stderr } = await sim(...game, "--bot", bot, "--games", "8", "--timeout", "120");
    expect(code, stderr).toBe(0);
    expect(json.wins).toBeGreaterThan(0);
  });

  test("plays a short run with no fault", async () => {
    const { code, stderr } = await sim("run", "--bot", bot, ...ONE_GAME);
    expect(code, stderr).toBe(0);
  });
});

test("the Java compiles with no warning, and the TypeScript with no error, far from the package", () => {
  const sources = readdirSync(join(folder, "java")).filter((name) => name.endsWith(".java"));
  const java = [...sources.map((name) => `java/${name}`), packagePath("kit/hosts/Host.java")];
  expect(run("javac", "-Xlint:all", "-Werror", "-d", "classes", ...java)).toMatchObject({ status: 0, stderr: "" });
  const tsc = packagePath("node_modules/typescript/bin/tsc");
  expect(run(process.execPath, tsc, "-p", "typescript")).toMatchObject({ status: 0, stdout: "" });
});

test("bot init never overwrites a file", async () => {
  file("mine/bot.py", "# mine");
  const { code, stderr } = await marcel("bot", "init", "mine");
  expect([code, stderr, read("mine/bot.py")]).toEqual([1, expect.stringContaining("already has bot.py"), "# mine"]);
  expect(readdirSync(join(folder, "mine"))).toEqual(["bot.py"]);
});

test("a bot imports the library, and its own TypeScript, from any folder", async () => {
  file("far/pick.ts", 'import { wingsBots } from "wings-of-marcel";\nexport const picked: unknown = wingsBots.basic;');
  const bot = file("far/bot.ts", 'import "wings-of-marcel/rules";\nexport { picked as default } from "./pick.js";');
  const { json } = await sim("wings", "--bot", bot, "--bot", "basic", "--games", "2");
  expect(json.bots[0].digest).toBe(json.bots[1].digest);
});

test("one bot in JavaScript and in Python, with the model and the dice, plays the same games", async () => {
  const js = `export default ({ random, model }) => ({ view, legal }) => {
    const start = model.fromView(view, random(100));
    const again = (state) => model.fromView(model.view(state), 1);
    const safe = legal.filter((command) => model.status(again(model.next(start, command))) !== "lost");
    return safe[random(safe.length)] ?? model.legal(start)[0];
  };`;
  const py = `def bot(view, legal, tools):
    model = tools.model
    print("this is no answer")
    start = model.from_view(view, tools.random(100))
    after = model.next_all((start, command) for command in legal)
    safe = [c for c, s in zip(legal, after) if model.status(model.from_view(model.view(s), 1)) != "lost"]
    at = tools.random(len(safe))
    return safe[at] if safe else model.legal(start)[0]`;
  for (const mode of ["wings", "classic"]) {
    const bots = ["--bot", file("same.mjs", js), "--bot", file("same.py", py)];
    const { json } = await sim(mode, ...bots, "--games", "2", "--max-steps", mode === "wings" ? "500" : "50");
    expect(json.bots.map(({ digest, fault }) => fault ?? digest)).toEqual([json.digest, json.digest]);
  }
});

test("a Java bot can look ahead", async () => {
  const source = read("java/Bot.java").replace(
    "Views.Maze maze = view.maze();",
    `$& Marcel.Model model = tools.model();
    Marcel.State start = model.fromView(1);
    Marcel.State after = model.next(start, model.legal(start).get(0));
    System.out.println("ticks: " + (model.view(after, Views.Wings.class).tick() - view.tick()));`,
  );
  const bot = file("java/Ahead.java", source.replaceAll(/\bBot\b/g, "Ahead"));
  expect(await sim("wings", "--bot", bot, ...ONE_GAME)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^ticks: [1-9]/),
  });
});

test.each([
  [
    "slip.py",
    "def bot(view, legal):\n\n    return legal[99]",
    "threw",
    "IndexError: list index out of range (slip.py:3)",
  ],
  ["typo.py", "def bot(view, legal)\n    pass", "threw", "(typo.py:1)"],
  ["none.py", "def play(view): pass", "no-function", "no function bot(view, legal)"],
  ["mute.py", "def bot(view, legal): pass", "garbage", "Return one of the commands"],
  ["typo.mjs", "export default () =>\n\n  () => { return ) };", "threw", "(typo.mjs:3)"],
  ["typo.ts", "const x: number = 1;\nexport default (;", "threw", "(typo.ts:2)"],
  ["slip.ts", "type A = {\n};\nexport default () => (): A => { throw new Error('oh') };", "threw", "oh (slip.ts:3:"],
  ["Typo.java", "\ufeffpublic class Typo {\n  int x = 1\n}", "threw", "';' expected (Typo.java:2)"],
])("the mistake in %s is told with its line", async (name, source, kind, words) => {
  const { json } = await sim("wings", "--bot", file(name, source), ...ONE_GAME);
  expect(json.fault).toMatchObject({ kind, message: expect.stringContaining(words) });
});

test("looking ahead pays: expectimax and tree search beat the examples that don't", async () => {
  const better = async (bot: string, plain: string, ...game: string[]) => {
    const { json } = await sim(...game, "--bot", `examples/${bot}`, "--bot", `examples/${plain}`, "--timeout", "120");
    expect(json.wins).toBeGreaterThan(json.bots.find((each) => each.bot.endsWith(plain)).wins);
  };
  await better("expectimax.js", "bot.js", "classic", "--level", "10", "--games", "150");
  await better("tree-search.js", "a-star.js", "wings", "--maze", "four-sisters", "--games", "6");
});
