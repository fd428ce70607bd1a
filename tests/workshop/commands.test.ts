import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { gradingFiles } from "../../src/play/presenters/desk/lessons.ts";
import { EXTENSIONS, lessonFile } from "../../src/workshop/folder.ts";
import { BOT_IDS, CODE_LANGUAGES, LESSON_IDS, RULE_IDS } from "../../src/workshop/ids.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { ANSWERS, filled } from "./answers.ts";

const right = (id, language) => filled(id, language, ANSWERS[id].right);

function write(folder: string, files: Record<string, string | Buffer>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

async function started(language = "javascript") {
  const folder = join(tempDir(), "my lessons");
  expect((await marcel(["learn", "init", folder, "--language", language])).code).toBe(0);
  return folder;
}

describe.each(CODE_LANGUAGES)("in %s", (language) => {
  test("the stubs fail, the answers pass, and the bots run unchanged in sim", async () => {
    const folder = await started(language);
    const before = await marcel(["learn", "check", folder, "--json"]);
    expect(before.code).toBe(1);
    expect(JSON.parse(before.stdout)).toEqual({
      tasks: LESSON_IDS.map((id) => ({ id, passed: false, failures: expect.arrayContaining([expect.any(String)]) })),
    });

    // As an editor on Windows would save it.
    const rules = `\uFEFF${RULE_IDS.map((id) => right(id, language)).join("\n")}`.replaceAll("\n", "\r\n");
    const bots = BOT_IDS.map((id) => [lessonFile(id, language), right(id, language)]);
    write(folder, { [`rules.${EXTENSIONS[language]}`]: rules, ...Object.fromEntries(bots) });
    const after = await marcel(["learn", "check", folder]);
    expect([after.code, after.stdout]).toEqual([0, expect.stringContaining("Passed: 16 of 16")]);

    const sim = (id, ...args) =>
      marcel(["sim", ...args, "--edition", "1", "--games", "2", "--json", "--bot", lessonFile(id, language)], {
        cwd: folder,
      });
    for (const id of ["memory", "search"]) {
      const { stdout } = await sim(id, "wings", "--maze", `mazes/${id}.lay`);
      expect(stdout).toMatch(/"wins": ?2\b/);
    }
    const readme = readFileSync(join(folder, "README.md"), "utf8");
    const duels = [...readme.matchAll(/^marcel (sim classic .*) --watch$/gm)].map(([, command]) => command.split(" "));
    expect(duels).toHaveLength(2);
    for (const command of duels) {
      const { stdout } = await marcel([...command, "--games", "1", "--json"], { cwd: folder });
      expect(JSON.parse(stdout).wins).toBe(1);
    }
  });
});

test("init leaves a student's files alone, and check gives hints one at a time", async () => {
  const folder = write(await started(), { "rules.js": "export const score = () => console.log('hi') ?? true;" });
  expect((await marcel(["learn", "init", folder])).stdout).toMatch(/written to .*: 0\./);
  expect(readFileSync(join(folder, "rules.js"), "utf8")).toContain("hi");
  const { stdout } = await marcel(["learn", "check", folder, "--lesson", "score", "--hints", "1"]);
  expect(stdout).toMatch(
    /rules\.js: .*should give `false`, but yours gave `true`[\s\S]*hi\n[\s\S]*Hint 1: .*\n.*'.*my lessons' .*--hints 2/,
  );
});

test("a missing folder or file is named", async () => {
  expect(await marcel(["learn", "check", "nowhere"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no folder nowhere"),
  });
  const { tasks } = JSON.parse((await marcel(["learn", "check", tempDir(), "--json"])).stdout);
  expect(tasks[0].failures[0]).toMatch(/Looked for: .*rules\.js.*rules\.py/);
});

test("a file saved as UTF-16 is told so", async () => {
  const folder = write(tempDir(), { "rules.js": Buffer.from(`\uFEFF${right("score", "javascript")}`, "utf16le") });
  expect((await marcel(["learn", "check", folder, "--lesson", "score"])).stdout).toContain("not UTF-8");
});

test("--play flies through an eagle on the stub, and loses once lose is right", async () => {
  const folder = await started();
  const fly = () => marcel(["learn", "check", folder, "--play", "lose"], { input: Array(5).fill("east") });
  expect((await fly()).stdout).toMatch(/touchingEagle: true \}\)` gave `false`\. The true rule gives `true`/);
  write(folder, { "rules/lose.js": right("lose", "javascript") });
  expect((await fly()).stdout).toMatch(/caught[\s\S]*gave `true`\.\n/i);
});

test("--play takes a rule's name in any letter case, and shows what a spell's rule gave", async () => {
  const { stdout } = await marcel(["learn", "check", await started(), "--play", "castspell"], { input: ["cast fire"] });
  expect(stdout).toMatch(/`castSpell\(\d+, .*The true rule gives/);
});

test("--play map runs on the student's rules, and keeps nothing", async () => {
  const folder = write(tempDir(), {
    "rules/introduce.js": "export const introduce = (player) => `Number ` + player.level;",
  });
  const { code, stdout, dataDir } = await marcel(["learn", "check", folder, "--play", "map"], {
    input: ["south", "surrender", "yes"],
  });
  expect([code, stdout]).toEqual([0, expect.stringContaining("Number 9, level 9")]);
  expect((await marcel(["accounts", "--json"], { dataDir })).stdout).not.toContain("login");
});

test("grade checks a class's download again, and is not fooled by a forged pass", async () => {
  const work = (passedCode: string) =>
    [{ lessonId: "lose", language: "javascript", code: "bent", passedCode }] as const;
  const students = [
    { login: "ana", works: work(right("lose", "javascript")) },
    { login: "bo", works: work("export const lose = () => false;") },
  ];
  const cwd = write(tempDir(), gradingFiles("5B", ["lose"], students));
  const { stdout } = await marcel(["grade", "assignment.json", "submissions", "--json"], { cwd });
  expect(JSON.parse(stdout).students).toMatchObject([
    { name: "ana", points: 1 },
    { name: "bo", points: 0 },
  ]);
});
