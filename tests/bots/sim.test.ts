import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SIM_MODES } from "../../src/bots/plan.ts";
import { addGame, emptyTally, simOf, winRate } from "../../src/bots/tally.ts";
import { packagePath } from "../../src/cli/package-root.ts";
import { planFor, play } from "./games.ts";
import { workshop } from "./support.ts";

const { folder, marcel, sim, file } = workshop();

test.each(SIM_MODES)("%s gives the fixed JSON shape, and the same digest on any number of jobs", async (mode) => {
  const flags = [mode, "--bot", "random", "--games", "60", "--max-steps", mode === "wings" ? "2000" : "100"];
  const { code, json } = await sim(...flags);
  expect(code).toBe(0);
  expect(Object.keys(json)).toEqual(["games", "wins", "losses", "unfinished", "steps", "digest", "score"]);
  expect(json.wins + json.losses + json.unfinished).toBe(60);
  expect((await sim(...flags, "--jobs", "3")).json).toEqual(json);
  expect((await sim(...flags, "--seed", "other")).json.digest).not.toBe(json.digest);
});

test("the example bot is found from any folder, by the path that the README gives", async () => {
  const { code, json } = await sim("classic", "--bot", "examples/bot.js", "--games", "2");
  expect([code, json.games]).toEqual([0, 2]);
});

test("a folder stands for the bot in it, and one with no bot is refused", async () => {
  file("mine/bot.py", "def bot(view, legal):\n    return legal[0]\n");
  const flags = ["wings", "--games", "1", "--max-steps", "50", "--bot"];
  expect((await sim(...flags, "mine")).json).toEqual((await sim(...flags, "mine/bot.py")).json);
  file("notes/plan.txt", "");
  const { code, stderr } = await marcel("sim", ...flags, "notes");
  expect([code, stderr]).toEqual([1, expect.stringContaining("The folder notes holds no bot")]);
});

test("a folder of replays does not hide the maze that it is named after", async () => {
  const flags = ["wings", "--maze", "badger-run", "--games", "1", "--record", "badger-run"];
  const { json } = await sim(...flags);
  expect((await sim(...flags)).json).toEqual(json);
  const task = { id: "fly", game: "wings", maze: "badger-run", games: 1, maxSteps: 50, points: 1 };
  file("week.json", JSON.stringify({ assignment: 1, title: "Week 1", tasks: [task] }));
  file("idle/bot.js", "export default () => ({ legal }) => legal[0];");
  expect((await marcel("grade", "week.json", "idle")).code).toBe(0);
});

test("the digest tells the order of the games", async () => {
  const games = [await play(planFor("classic"), "random", 0), await play(planFor("classic"), "random", 1)];
  const [inOrder, swapped] = [games, games.toReversed()].map((order) => {
    const tally = emptyTally();
    for (const [index, game] of order.entries()) addGame(tally, index, game);
    return simOf(tally).digest;
  });
  expect(inOrder).not.toBe(swapped);
});

test("the interval is Wilson's", () => {
  expect(winRate({ games: 100, wins: 50 })).toEqual({
    rate: 0.5,
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  });
  expect(winRate({ games: 10, wins: 0 })).toEqual({
    rate: 0,
    low: expect.closeTo(0, 9),
    high: expect.closeTo(0.2775, 4),
  });
});

test.each([
  ["classic", "400"],
  ["wings", "36"],
])("in %s, skilled clearly beats basic, which clearly beats random", async (mode, games) => {
  const { json } = await sim(
    mode,
    "--bot",
    "basic",
    "--bot",
    "random",
    "--bot",
    "skilled",
    "--games",
    games,
    "--jobs",
    "2",
  );
  expect(json.bots.map(({ rank, bot }: any) => `${rank} ${bot}`)).toEqual(["1 skilled", "2 basic", "3 random"]);
  const [skilled, basic, random] = json.bots.map(winRate);
  expect(skilled.low).toBeGreaterThan(basic.high);
  expect(basic.low).toBeGreaterThan(random.high);
  expect(json.digest).toBe(json.bots[1].digest);
});

test("the summary gives the win rate with its interval, and each class and level", async () => {
  const { stdout } = await marcel("sim", "classic", "--games", "12", "--level", "1,10", "--seed", "অনন্যা");
  expect(stdout).toContain("Classic: 12 games from the seed “অনন্যা”");
  expect(stdout).toMatch(/basic won \d+\.\d% \(95% confidence interval: \d+\.\d% to \d+\.\d%\)/);
  expect(stdout.match(/\] (Warrior|Rogue|Mage), level (1|10):/g)).toHaveLength(6);
});

test.each([
  ['({ type: "wait" })', { unfinished: 2 }],
  ['({ type: "steer", direction: "east" })', { unfinished: 2, steps: 0 }],
])("a game that never ends counts as unfinished at the stated limit: %s", async (answer, figures) => {
  const bot = file("idle.mjs", `export default () => () => ${answer}`);
  const flags = [
    "wings",
    "--bot",
    bot,
    "--maze",
    file("calm.lay", "%%%%%\n%P .%\n%%%%%\n"),
    "--games",
    "2",
    "--max-steps",
    "500",
  ];
  expect(await sim(...flags)).toMatchObject({ code: 0, json: figures });
  expect((await marcel("sim", ...flags)).stdout).toContain("at the step limit: 500 ticks");
});

test("--record writes one file for each game, and a campaign of several maps verifies", async () => {
  const { json } = await sim(
    "campaign",
    "--bot",
    "skilled",
    "--games",
    "2",
    "--jobs",
    "2",
    "--max-steps",
    "500",
    "--record",
    "kept/here",
  );
  const files = readdirSync(join(folder, "kept/here"));
  expect(files).toEqual(["campaign-skilled-0.replay", "campaign-skilled-1.replay"]);
  const verdicts = await Promise.all(files.map((name) => marcel("replay", `kept/here/${name}`, "--verify")));
  expect(verdicts.map(({ code }) => code)).toEqual([0, 0]);
  const steps = verdicts.map(({ stdout }) => Number(/all ([\d,]+) steps/.exec(stdout)?.[1]?.replace(",", "")));
  expect(steps[0]! + steps[1]!).toBe(json.steps);
});

test.each([
  ["campaign", ["Games won, on the same seeds", "Wins by class and level", "Causes of death", "Map 1"]],
  ["wings", ["Wins by maze", "Causes of death", "Where the birds fall", 'class="fall"']],
])("--report writes one page for %s, which needs no other file and keeps a seed as text", async (mode, charts) => {
  await sim(
    mode,
    "--bot",
    "random",
    "--bot",
    "basic",
    "--games",
    "12",
    "--seed",
    "<script>",
    "--report",
    "out/page.html",
  );
  const page = readFileSync(join(folder, "out/page.html"), "utf8");
  for (const chart of charts) expect(page).toContain(chart);
  expect(page).not.toMatch(/<script|src=|href=|url\(|undefined|NaN|(bots|wings|enemy)\.[a-z]/);
});

test.each([
  [["chess"], 2, "classic, campaign, run, wings"],
  [["classic", "--games", "0"], 2, "--games takes a whole number"],
  [["classic", "--level", "1,x"], 2, "--level takes a whole number"],
  [["classic", "--size", "2x2"], 2, "at least 8 cells"],
  [["classic", "--maze", "garden.lay"], 2, "--maze does not go with"],
  [["classic", "--bot", "bots/clever.js"], 1, "bots/clever.js can't be read: there is no such file"],
  [["classic", "--bot", "clever"], 1, "There is no bot “clever”"],
  [["wings", "--maze", "nowhere"], 1, "endless"],
  [["wings", "--maze", packagePath("tests/samples/mazes/no-start.lay")], 1, "no-start.lay"],
  [["classic", "--pack", "missing.json"], 1, "missing.json"],
  [["classic", "--record", `${file("plain", "")}/folder`], 1, "plain/folder"],
])("sim %j is refused with code %i", async (args, code, words) => {
  expect(await marcel("sim", ...args)).toMatchObject({ code, stdout: "", stderr: expect.stringContaining(words) });
});
