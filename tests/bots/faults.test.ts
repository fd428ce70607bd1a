import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MARCEL, startMarcel } from "../support/marcel.ts";
import { workshop } from "./support.ts";

const { folder, marcel, sim, file } = workshop();
let made = 0;

/** Plays at random, and does `misdeed` on its third turn as a Rogue, which is in the second game. */
function moduleThat(misdeed: string): string[] {
  const source = `import fs from "node:fs";
    export default ({ random }) => ({ view, legal }) => {
      if (view.hero.class === "rogue" && view.steps === 2) { ${misdeed} }
      return legal[random(legal.length)];
    };`;
  return ["--bot", file(`bot-${made++}.mjs`, source)];
}

function programThat(misdeed: string): string[] {
  const source = `import fs from "node:fs";
    import { createInterface } from "node:readline";
    for await (const line of createInterface(process.stdin)) {
      const { view, legal } = JSON.parse(line);
      if (view?.hero.class === "rogue" && view.steps === 2) { ${misdeed}; continue; }
      if (legal) console.log(JSON.stringify(legal[0]));
    }`;
  return ["--bot-cmd", `"${process.execPath}" ${file(`bot-${made++}.mjs`, source)}`];
}

const FLOOD = 'for (;;) try { fs.writeSync(1, "x".repeat(50_000)) } catch {}';
const SHORT_GAMES = ["--seed", "s", "--size", "9x9", "--max-steps", "5"];

describe.each([
  ["a module that throws", moduleThat('throw new Error("Lost my way")'), "threw", /Lost my way \(bot-\d+\.mjs:3:\d+\)/],
  ["a module that throws nothing sensible", moduleThat("throw Object.create(null)"), "threw", /\{\}/],
  ["a module that rejects", moduleThat('return Promise.reject(new Error("Later"))'), "threw", /Later/],
  ["a module that recurses without end", moduleThat("(function f() { f() })()"), "threw", /call stack/],
  ["a module that loops without end", moduleThat("for (;;);"), "hung", /no answer in 2 seconds/],
  ["a module that never settles", moduleThat("return new Promise(() => {})"), "hung", /no answer/],
  ["a module that exits", moduleThat("process.exit(0)"), "exited", /code 0/],
  ["a module that plays an illegal command", moduleThat('return { type: "revive" }'), "illegal", /revive.*not-now/],
  ["a module that answers nothing", moduleThat("return"), "garbage", /undefined/],
  ["a module that floods", moduleThat('for (;;) console.log("x".repeat(50_000))'), "flooded", /flooded/],
  ["a module that changes the view", moduleThat("view.hero.relics.push('x')"), "meddled", /read-only/],
  ["a program that hangs", programThat(""), "hung", /flush/],
  ["a program that exits", programThat("process.exit(3)"), "exited", /code 3/],
  ["a program that plays an illegal command", programThat(`console.log('{"type":"revive"}')`), "illegal", /not-now/],
  ["a program that prints its thoughts", programThat('console.log("Hmm \\x1b[2J")'), "garbage", /Hmm \ufffd\[2J/],
  ["a program that answers twice", programThat("console.log('{}\\n{}')"), "flooded", /more than the one line/],
  ["a program that floods", programThat(FLOOD), "flooded", /xxx…/],
])("%s", (_, bot, kind, words) => {
  // A program's first answer waits for it to start.
  const patience = bot[0] === "--bot" ? "2" : "10";

  test("is reported with its seed and step, as one JSON value and exit code 1", async () => {
    const { code, json, stderr } = await sim(
      "classic",
      ...bot,
      ...SHORT_GAMES,
      "--timeout",
      kind === "hung" ? patience : "120",
    );
    expect(code).toBe(1);
    expect(json.fault).toMatchObject({ kind, seed: "s/1", step: 3, message: expect.stringMatching(words) });
    expect(stderr).toContain("failed at step 3 of the game with seed “s/1”");
    expect(stderr).not.toMatch(/^\s+at .*dist/m);
  });
});

test.each([
  ["classic", "view.steps === 7 && random(4) === 0"],
  ["wings", "view.tick > 30 && random(50) === 0"],
])("the printed command meets the same fault again in %s", async (mode, when) => {
  const source = `export default ({ random }) => ({ view, legal }) => ${when} ? null : legal[random(legal.length)]`;
  const { fault } = (await sim(mode, "--bot", file("it's odd.mjs", source), "--seed", "Ștefan's", "--jobs", "2")).json;
  const command = fault.reproduce.replace("marcel", `"${process.execPath}" "${MARCEL}"`);
  const again = execSync(`${command} --json || true`, { cwd: folder, stdio: "pipe", encoding: "utf8" });
  expect(JSON.parse(again).fault).toMatchObject({ seed: fault.seed, step: fault.step, kind: "garbage" });
});

test.each([
  ["export const bot = 1", /default export must be a function.*undefined/],
  ["export default ({ legal }) => 7", /returns a function.*7/],
  ["export default (", /as it was loading.*SyntaxError/],
  ["for (;;);", /as it was loading.*no answer/],
])("the module “%s” is refused", async (source, words) => {
  const patience = source.startsWith("for") ? "1" : "120";
  const { code, stderr } = await marcel(
    "sim",
    "classic",
    "--bot",
    file(`bot-${made++}.mjs`, source),
    "--timeout",
    patience,
  );
  expect([code, stderr]).toEqual([1, expect.stringMatching(words)]);
});

test("a command that does not exist is reported", async () => {
  const { code, json } = await sim("classic", "--bot-cmd", "./no-such-bot");
  expect([code, json.fault.kind]).toEqual([1, "exited"]);
});

test("what a module prints goes to standard error, so the JSON stays whole", async () => {
  const bot = moduleThat('console.log("one"); process.stdout.write("two\\n"); fs.writeSync(1, "three\\n")');
  const { code, json, stderr } = await sim("classic", ...bot, "--games", "3", ...SHORT_GAMES);
  expect([code, json.games, stderr]).toEqual([0, 3, "one\ntwo\nthree\n"]);
});

test("Ctrl-C ends a stuck program along with the run", async () => {
  const bot = programThat(
    'fs.writeFileSync("stuck", ""); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300_000)',
  );
  const { child, finished } = startMarcel(["sim", "classic", ...bot, ...SHORT_GAMES, "--timeout", "120"], {
    cwd: folder,
  });
  await expect.poll(() => existsSync(join(folder, "stuck")), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  // The program shares the run's standard error, which closes only once both have gone.
  await finished;
  expect(child.signalCode).toBe("SIGINT");
});

test.each([
  ["mjs", "export default ({ random }) =>\n  ({ legal }) => {\n\n    return legal ? 1 2;\n  };"],
  [
    "ts",
    "export default (tools: object) =>\n  ({ legal }: Turn): Command => {\n\n    legal.map((x) => { x y });\n  };",
  ],
])("a syntax error inside a .%s bot's arrow functions is placed on its own line", async (ending, source) => {
  const { stderr } = await marcel("sim", "classic", "--bot", file(`arrows.${ending}`, source));
  expect(stderr).toContain(`(arrows.${ending}:4)`);
});

test("a bot's file with a wrong ending or encoding is named as such", async () => {
  const source = "def bot(view, legal):\n    return legal[0]\n";
  expect((await marcel("sim", "wings", "--bot", file("bot.py.txt", source))).stderr).toContain("ends in .py");
  const wide = file("wide.py", Buffer.from(`\ufeff${source}`, "utf16le"));
  expect((await marcel("sim", "wings", "--bot", wide)).stderr).toContain("UTF-8");
});

test("a mistake in a sim of a maze points to sim's own help", async () => {
  expect((await marcel("--lang", "en", "sim", "wings", "--games", "0")).stderr).toContain("marcel sim --help");
});
