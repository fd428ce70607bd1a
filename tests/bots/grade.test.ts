import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/cli/package-root.ts";
import { hasEnded } from "../../src/store/disk.ts";
import { startMarcel, tempDir } from "../support/marcel.ts";
import { workshop } from "./support.ts";

const { folder, marcel, file, read } = workshop();
const HOMEWORK = packagePath("tests/samples/homework");
const example = (name: string) => readFileSync(packagePath("examples", name), "utf8");

async function grade(...args: string[]) {
  const result = await marcel("grade", ...args, "--json");
  const students = Object.fromEntries(JSON.parse(result.stdout).students.map((each) => [each.name, each]));
  return { ...result, students };
}

file("short.lay", "%%%%%\n%P..%\n%%%%%\n");
const TASK = { id: "east", game: "wings", maze: "short.lay", games: 3, maxSteps: 100, points: 6, seed: "a-secret" };
const assignment = (name: string, fields = {}, task = {}) =>
  file(name, JSON.stringify({ assignment: 1, timeout: 60, tasks: [{ ...TASK, ...task }], ...fields }, null, 2));
const EAST = assignment("east.json");
const WINNER = 'export default () => () => ({ type: "step", direction: "east" });';

test("the homework sample gives its five rows, with each fault's reason", async () => {
  const { code, students, stderr } = await grade(
    `${HOMEWORK}/assignment.json`,
    `${HOMEWORK}/submissions`,
    "--feedback",
    "pages",
  );
  expect([code, Object.keys(students)]).toEqual([0, ["hoverer", "no bot", "searcher", "spinner", "typo"]]);
  expect(stderr).toContain("all of your rights");
  expect(students.searcher.tasks).toMatchObject([
    { id: "empty-sky", games: 4, wins: 4, faults: 0, points: 4 },
    { faults: 0 },
  ]);
  expect(students.hoverer).toMatchObject({ points: 0, tasks: [{ faults: 0 }, { faults: 0 }] });
  for (const [name, reason] of [
    ["typo", "bot.py:3"],
    ["spinner", "2 seconds"],
    ["no bot", "bot.py, bot.ts"],
  ]) {
    expect(students[name]).toMatchObject({
      points: 0,
      tasks: [{ faults: 4, reasons: [expect.stringContaining(reason)] }, { faults: 4 }],
    });
    expect(read(`pages/${name}/index.html`)).toContain(reason);
  }
  const page = read("pages/hoverer/index.html");
  const links = [...page.matchAll(/href="(.*?)"/g)].map(([, link]) => link);
  expect(links).toHaveLength(8);
  expect((await marcel("replay", `pages/hoverer/${links[7]}`, "--verify")).code).toBe(0);
  expect(page + (await marcel("replay", `pages/hoverer/${links[7]}`)).stdout).not.toMatch(/kept-from|searcher/);
});

test("a crash, a flood or a stray child costs only its own games, and leaves nothing behind", async () => {
  const pidFile = join(folder, "stray.pid");
  file("wild/sound/handed-in/Bot.JS", WINNER);
  file("wild/flood/bot.py", 'import sys\nfor line in sys.stdin:\n    while True: print("x" * 9999, end="")');
  file("wild/chatter/bot.py", 'def bot(view, legal):\n    while True: print("x" * 9999)');
  file(
    "wild/once/bot.js",
    `import fs from "node:fs";
    if (!fs.existsSync("crashed")) { fs.writeFileSync("crashed", ""); process.exit(7); }
    ${WINNER}`,
  );
  file(
    "wild/parent/bot.js",
    `import { spawn } from "node:child_process"; import fs from "node:fs";
    fs.writeFileSync(${JSON.stringify(pidFile)}, String(spawn("sleep", ["100"], { detached: true, stdio: "inherit" }).pid));
    ${WINNER}`,
  );
  const { students } = await grade(EAST, "wild");
  const told = Object.values<any>(students).map(({ name, points, tasks }) => `${name} ${points} ${tasks[0].faults}`);
  expect(told).toEqual(["chatter 0 3", "flood 0 3", "once 4 1", "parent 6 0", "sound 6 0"]);
  expect(readdirSync(join(folder, "wild/once"))).toEqual(["bot.js"]);
  // An orphan counts as running until the system has collected it. Left alone, this one would sleep for 100 s.
  const strayHasEnded = () => hasEnded(Number(read("stray.pid")));
  if (process.platform === "linux") await expect.poll(strayHasEnded, { timeout: 30_000 }).toBe(true);
});

test("grading again gives the same grades, whichever dice the bots roll", async () => {
  file("dice/js/bot.js", "export default () => ({ legal }) => legal[Math.floor(Math.random() * legal.length)];");
  file(
    "dice/py/bot.py",
    "import random\ndef bot(view, legal):\n    return legal[hash(str(random.random())) % len(legal)]",
  );
  const luck = assignment("luck.json", {}, { games: 60, maxSteps: 30 });
  const [first, second] = [await grade(luck, "dice"), await grade(luck, "dice", "--jobs", "1")];
  expect(second.students).toEqual(first.students);
  for (const { points } of Object.values<any>(first.students)) expect(points > 0 && points < 6).toBe(true);
});

test("names and output stay text in the gradebook, the page and the wrapped command", async () => {
  const name = "=cmd() $(touch run) `touch run`; <b>'\"";
  file(`odd/${name}/bot.py`, 'def bot(view, legal):\n    print("<script>")\n    raise ValueError("<img src=x>")');
  file("wrapper.sh", 'ls "$MARCEL_SUBMISSION" >> wrapped\nexec "$@"');
  const { students } = await grade(
    EAST,
    "odd",
    "--csv",
    "odd.csv",
    "--feedback",
    "odd-pages",
    "--wrap",
    "sh wrapper.sh",
  );
  expect(students[name].tasks[0].reasons).toEqual([expect.stringContaining("<img src=x> (bot.py:3)")]);
  expect([read("wrapped"), existsSync(join(folder, "run"))]).toEqual(["bot.py\n".repeat(3), false]);
  expect(read("odd.csv")).toMatch(/^\ufeff"name","points","east","faults","reasons"\r\n"'=cmd/);
  const page = read(`odd-pages/${name}/index.html`);
  expect(page).toContain("&#60;script&#62;");
  expect(page).not.toMatch(/<script|<img|<b>/);
});

test("a wrapper that does not start is the teacher's to mend", async () => {
  file("own/bot.js", WINNER);
  const { code, students, stderr } = await grade(EAST, "own", "--wrap", "no-such-sandbox");
  expect([code, stderr]).toEqual([1, expect.stringContaining("no fault of the students")]);
  expect(students.own.tasks[0].reasons).toEqual([expect.stringContaining("no-such-sandbox")]);
});

test.each([
  [{}, { game: "chess" }, /line 7.*game.*wings/],
  [{}, { maze: "gone.lay" }, /line 8.*"maze" of the task “east”.*gone\.lay/],
  [{}, { level: 3 }, /line 13.*“level” does not go with/],
  [{}, { winsForFull: 9 }, /line 13.*9 wins/],
  [{}, { points: undefined }, /line 5.*points/],
  [{}, { game: undefined }, /line 5.*either/],
  [{ tasks: [TASK, TASK] }, {}, /line 15.*Two tasks/],
  [{ assignment: 2 }, {}, /newer/],
])("a wrong assignment names the place: %j %j", async (fields, task, words) => {
  const { code, stdout, stderr } = await marcel("grade", assignment("wrong.json", fields, task), "own");
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(words) });
});

test("a misspelt field is pointed out", async () => {
  const { stderr } = await grade(assignment("misspelt.json", {}, { gmaes: 3 }), "own");
  expect(stderr).toMatch(/line 13.*gmaes/);
});

test("a student runs the search assignment on their own work: a search earns full points, and the starter does not", async () => {
  await marcel("bot", "init", "mine");
  expect((await grade("search", "mine")).students.mine.points).toBeLessThan(5);
  file("mine/bot.py", example("breadth_first.py"));
  expect((await grade("search", "mine")).students.mine.points).toBe(10);
  file("mine/bot.py", example("breadth_first.py").replace(/danger = set\(\) if .*/, "danger = set()"));
  expect((await grade("search", "mine")).students.mine.points).toBeLessThan(8);
});

test("the examples that look ahead earn most of the look-ahead assignment", async () => {
  for (const name of ["tree-search.js", "expectimax.js"]) file(`ahead/${name}`, example(name));
  file(
    "ahead/bot.js",
    `import fly from "./tree-search.js"; import fight from "./expectimax.js";
    export default (tools) => (turn) => (turn.view.bird ? fly : fight)(tools)(turn);`,
  );
  const { ahead } = (await grade("look-ahead", "ahead")).students;
  expect(ahead.tasks.map(({ faults }) => faults)).toEqual([0, 0, 0]);
  expect(ahead.points).toBeGreaterThan(8);
});

test("the learning assignment reads, and an unknown one lists those that ship", async () => {
  file("lazy/a/notes.txt", "");
  expect((await grade("learning", "lazy")).students.a.tasks).toHaveLength(2);
  expect((await marcel("grade", "week-9", "lazy")).stderr).toContain("learning, look-ahead, search");
});

test("a file for a folder, two bots for one, and a gradebook over the assignment are each named", async () => {
  const task = assignment("named.json");
  const [bot] = ["a", "b"].map((inner) => file(`twice/ana/${inner}/bot.py`, example("bot.py")));
  expect((await marcel("grade", task, bot!)).stderr).toContain("Give the folder");
  expect((await marcel("grade", task, "twice")).stdout).toContain("several bots, in a and b");
  expect((await marcel("grade", task, "twice", "--csv", task)).stderr).toContain("would write over named.json");
});

test("Ctrl-C leaves no copy of a submission behind", async () => {
  file("stuck/ana/bot.py", "import time\ndef bot(view, legal):\n    time.sleep(300)\n");
  const copies = tempDir();
  const { child, finished } = startMarcel(["grade", assignment("patient.json", { timeout: 300 }), "stuck"], {
    cwd: folder,
    env: { TMPDIR: copies },
  });
  await expect.poll(() => readdirSync(copies), { timeout: 60_000 }).toHaveLength(1);
  child.kill("SIGINT");
  await finished;
  expect([child.signalCode, readdirSync(copies)]).toEqual(["SIGINT", []]);
});
