import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readAnswer } from "../../src/bots/answer.ts";
import { GameLog } from "../../src/bots/game-log.ts";
import { createPlayer } from "../../src/replay/player.ts";
import { readReplay } from "../../src/replay/read.ts";
import { marcel as run } from "../support/marcel.ts";
import { Terminal } from "../support/terminal.ts";
import { workshop } from "./support.ts";

const { folder, marcel, sim, file, read } = workshop();
const filesIn = (name: string) => readdirSync(join(folder, name));
const replayAt = (path: string) => readReplay(readFileSync(join(folder, path))).value!;
const rowsOf = (name: string) => Papa.parse<any>(read(name), { header: true, skipEmptyLines: true }).data;

const TALKER = file(
  "talker.mjs",
  `export default () => {
    let step = 0;
    return ({ legal }) => ({
      ...legal[0],
      note: "Thought " + ++step + "\\x1b[2J",
      marks: [0, { cell: 23, colour: "red", label: "Zq" }],
    });
  };`,
);

test.each(["wings", "classic"])(
  "in %s a note goes with the view that the bot saw, and the replay verifies",
  async (mode) => {
    await sim(mode, "--bot", TALKER, "--games", "1", "--max-steps", "40", "--record", mode);
    const path = `${mode}/${filesIn(mode)[0]}`;
    const player = createPlayer(replayAt(path));
    expect(player.annotation).toMatchObject({ note: "Thought 1\x1b[2J", marks: [{ cell: 0 }, { label: "Zq" }] });
    player.stepBy(1);
    expect(player.annotation?.note).toContain("Thought 2");
    expect((await marcel("replay", path, "--verify")).code).toBe(0);
    const { stdout } = await marcel("replay", path);
    expect(stdout).toMatch(/note: Thought 2\ufffd.*\n.*\(0, 0\), \(\d+, \d+\) Zq/);
  },
);

test.each(["wings", "classic"])("--watch shows a %s bot's notes and marks, with pause and step", async (mode) => {
  const terminal = new Terminal([
    "sim",
    mode,
    "--bot",
    join(folder, TALKER),
    "--watch",
    "--games",
    "2",
    "--max-steps",
    "99",
  ]);
  await terminal.waitFor("Thought");
  terminal.press(" ", "0");
  await terminal.waitFor(/Zq[\s\S]*Thought 1\ufffd/);
  terminal.press("ArrowRight");
  await terminal.waitFor(/Thought 2\ufffd[\s\S]*game 2\/2/);
  terminal.press("Escape");
  await terminal.waitFor("Mean score");
  await terminal.close();
});

test("an answer's marks are checked, and what is too long is cut short", () => {
  const { command, annotation } = readAnswer({
    type: "wait",
    note: "ü".repeat(9999),
    marks: Array(9999).fill({ cell: 1, label: 12345 }),
  });
  expect([command, annotation!.note!.length, annotation!.marks!.length]).toEqual([{ type: "wait" }, 500, 1000]);
  expect(annotation!.marks![0]).toEqual({ cell: 1, label: "123" });
  expect(() => readAnswer({ type: "wait", marks: [1, [2, 3]] })).toThrow("marks[1] = [2,3]");
  expect(() => readAnswer({ type: "wait", marks: [{ cell: 1, colour: "pink" }] })).toThrow("marks[0].colour");
});

test("a game with more marks than a replay holds keeps the last ones", () => {
  const log = new GameLog();
  const annotation = { marks: Array(1000).fill({ cell: 1 }) };
  for (let step = 0; step < 300; step++) {
    if (step % 50 === 0) log.add({ setup: step });
    log.add({ command: step, annotation });
  }
  expect(log.parts.map(({ annotations }) => annotations.filter(Boolean).length)).toEqual([0, 0, 50, 50, 50, 50]);
});

test("--record-losses keeps the lost games only, and --csv has a row for each game, in order, on any number of jobs", async () => {
  const flags = ["classic", "--games", "30", "--seed", "=1+1", "--record-losses", "losses"];
  const { json } = await sim(...flags, "--csv", "one.csv");
  await sim(...flags, "--csv", "three.csv", "--jobs", "3");
  const rows = rowsOf("one.csv");
  expect(read("three.csv")).toBe(read("one.csv"));
  expect(rows[1]).toMatchObject({ bot: "basic", game: "1", seed: "'=1+1/1", class: "rogue", level: "1" });
  expect(rows.reduce((sum, { score }) => sum + Number(score), 0)).toBe(json.score);
  const lost = rows.filter(({ status }) => status === "lost").map(({ game }) => game.padStart(2, "0"));
  expect(lost.length).toBeGreaterThan(0);
  expect(filesIn("losses")).toEqual(lost.map((game) => `classic-basic-${game}.replay`));
});

test.each([
  ["throws", 'throw new Error("Lost my way")', "Lost my way"],
  ["hangs", "for (;;);", "no answer"],
  ["exits", "process.exit(3)", "code 3"],
])("a game in which the bot %s still has its replay, which says why", async (name, misdeed, words) => {
  const bot = file(
    `${name}.mjs`,
    `export default () => ({ view, legal }) => { if (view.steps === 3) { ${misdeed} } return legal[0] }`,
  );
  const { json } = await sim(
    "classic",
    "--bot",
    bot,
    "--record-losses",
    name,
    "--timeout",
    name === "hangs" ? "2" : "120",
  );
  const player = createPlayer(replayAt(json.fault.replay));
  player.seek(player.last);
  expect([player.steps, player.annotation?.note]).toEqual([3, expect.stringContaining(words)]);
});

test("a broken bot costs no other bot its results", async () => {
  const flags = [
    "classic",
    "--games",
    "4",
    "--bot",
    "random",
    "--bot",
    file("broken.mjs", "export default 1"),
    "--bot",
    "basic",
  ];
  const stopped = await marcel("sim", ...flags);
  expect(stopped).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("random won"),
    stderr: expect.stringContaining("--keep-going"),
  });
  const { code, json } = await sim(...flags, "--keep-going");
  const games = Object.fromEntries(json.bots.map(({ bot, games, fault }) => [bot, fault?.kind ?? games]));
  expect([code, games]).toEqual([1, { random: 4, "broken.mjs": "unusable", basic: 4 }]);
});

test("a repeated --maze takes each in turn", async () => {
  await sim("wings", "--maze", "orchard", "--maze", "salt-mine", "--games", "3", "--csv", "mazes.csv");
  expect(rowsOf("mazes.csv").map(({ maze }) => maze)).toEqual(["orchard", "salt-mine", "orchard"]);
});

test("a program is told the score and the last view, and has time to save them once its input closes", async () => {
  const source = `import json, sys, time
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps(message["legal"][0]), flush=True)
time.sleep(1.5)
json.dump(message, open("learnt.json", "w"))`;
  const { json } = await sim("wings", "--bot-cmd", `python3 ${file("slow.py", source)}`, "--games", "1");
  expect(JSON.parse(read("learnt.json"))).toMatchObject({ type: "end", score: json.score, view: { status: "lost" } });
});

test("--ladder names its range, and goes into the command that meets a fault again", async () => {
  expect((await marcel("sim", "run", "--ladder", "16")).stderr).toContain("from 0 to 15");
  const { json } = await sim("run", "--ladder", "3", "--bot", file("mute.mjs", "export default () => () => {}"));
  expect(json.fault.reproduce).toMatch(/--class \w+ --ladder 3$/);
});

test("marcel env answers each line, and goes on after one that is too long", async () => {
  const { stdout, code } = await run(["env"], { input: ["x".repeat(3_000_000), "", '{"type":"make","game":"wings"}'] });
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([code, answers]).toMatchObject([
    0,
    [
      { type: "error", field: "message" },
      { type: "make", env: 0 },
    ],
  ]);
});

const WAITER = 'def bot(view, legal):\n    return {"type": "wait"}\n';
const TWO_LOSSES = ["wings", "--maze", "four-sisters", "--games", "2"];

test("a Python bot that could pause for input is still a function", async () => {
  const bot = file("pauses.py", `"""It never reads stdin."""\n${WAITER}def pause():\n    input("Enter")\n`);
  expect(await sim(...TWO_LOSSES, "--bot", bot)).toMatchObject({ code: 0, json: { games: 2 } });
});

test("no output is written over an input or another output, or takes a flag for its name", async () => {
  const bot = file("kept/bot.py", WAITER);
  for (const flags of [
    ["--bot", "kept", "--csv", `./${bot}`],
    ["--bot-cmd", `python3 "${bot}"`, "--report", bot],
    ["--csv", "both", "--report", "both"],
  ]) {
    const { code, stderr } = await marcel("sim", "wings", ...flags);
    expect([code, stderr]).toEqual([1, expect.stringContaining("would write over")]);
  }
  expect(read(bot)).toBe(WAITER);
  expect((await marcel("sim", "wings", "--csv", "--json")).stderr).toContain("--csv needs a value");
});

test("replays of an earlier run are counted apart", async () => {
  const record = (games: string) =>
    sim(...TWO_LOSSES, "--games", games, "--bot", file("waits.py", WAITER), "--record-losses", "again");
  expect((await record("3")).stderr).not.toContain("earlier");
  expect((await record("1")).stderr).toContain("Replaced: 1. Still there: 2.");
});
