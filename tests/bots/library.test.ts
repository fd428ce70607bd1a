import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/cli/package-root.ts";
import { blocksOf, workshop } from "./support.ts";

const { folder, sim, file } = workshop();
mkdirSync(join(folder, "node_modules"));
symlinkSync(packagePath(), join(folder, "node_modules", "wings-of-marcel"));

const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" });

test("the library exports exactly what it promises, and importing it does nothing else", () => {
  const source = `const before = Reflect.ownKeys(globalThis).length;
    const library = await import("wings-of-marcel");
    const gained = Reflect.ownKeys(globalThis).length - before;
    console.log(JSON.stringify([Object.keys(library), gained]));`;
  expect(JSON.parse(node(file("exports.mjs", source)))).toEqual([
    [
      "botTools",
      "nextSetup",
      "rpgBots",
      "rpgContent",
      "rpgGame",
      "rpgModel",
      "runSetup",
      "wingsBots",
      "wingsContent",
      "wingsGame",
      "wingsModel",
    ],
    0,
  ]);
});

test("its types hold, and keep a state opaque", () => {
  const source = `import { type Bot, type RpgCommand, type RpgView, botTools, rpgBots, wingsBots, rpgContent, rpgGame, wingsContent, wingsGame } from "wings-of-marcel";
    const game = rpgGame(rpgContent);
    const state = game.create({ mode: "classic", seed: "", hero: { name: null, class: "mage", level: 1, experience: 0 } });
    export const health: number = game.view(state).hero.health;
    export const bot: Bot<RpgView, RpgCommand> = () => () => ({ type: "move", direction: "north" });
    const tools = botTools("kept in a variable, as release 1.0 allowed");
    export const built = [rpgBots.skilled(tools), wingsBots.basic(tools), bot(tools), bot({ random: () => 0 })];
    // @ts-expect-error
    state.hero;
    // @ts-expect-error
    game.apply(state, { type: "move", direction: "up" });
    // @ts-expect-error
    wingsGame(wingsContent).view(state);`;
  const flags = ["--noEmit", "--strict", "--module", "nodenext"];
  const tsc = [packagePath("node_modules/typescript/bin/tsc"), ...flags, file("typed.mts", source)];
  expect(spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});

test("the library example plays a map to its end", () => {
  expect(node(packagePath("examples/library.js"))).toMatch(
    /Ana (won|lost) after \d+ steps, in state [0-9a-f]{16}\.\n$/,
  );
});

test("the examples on the library's page run", () => {
  const blocks = blocksOf("library.md", "js");
  expect(blocks.length).toBeGreaterThan(0);
  for (const block of blocks) expect(node(file("page.mjs", block))).toMatch(/won|lost/);
});

test.each([
  ["bots.md", "js", "bot.js"],
  ["bot-protocol.md", "python", "bot.py"],
])("%s shows the %s example as it is", (page, language, name) => {
  expect(readFileSync(packagePath("examples", name), "utf8")).toContain(blocksOf(page, language)[0]);
});

test.each(["classic", "campaign", "wings"])(
  "the example bots play %s, the same on any number of jobs",
  async (mode) => {
    const bots = ["--bot", packagePath("examples/bot.js"), "--bot-cmd", `python3 "${packagePath("examples/bot.py")}"`];
    const flags = [mode, ...bots, "--games", "6", "--max-steps", "150", "--timeout", "120"];
    const { code, json } = await sim(...flags);
    expect([code, json.bots.length, json.bots[0].games, json.bots[1].games]).toEqual([0, 2, 6, 6]);
    expect((await sim(...flags, "--jobs", "2")).json).toEqual(json);
  },
);

test("a program hears the protocol's version first, then each game from its start to its end", async () => {
  const source = `import { createInterface } from "node:readline";
    for await (const line of createInterface(process.stdin)) {
      const { view, legal, ...rest } = JSON.parse(line);
      console.error(JSON.stringify(rest));
      if (legal) console.log(JSON.stringify(legal[0]));
    }`;
  const command = `"${process.execPath}" ${file("echo.mjs", source)}`;
  const { stderr } = await sim("classic", "--bot-cmd", command, "--games", "2", "--max-steps", "1", "--timeout", "120");
  expect(
    stderr
      .split("\n")
      .slice(0, 5)
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { type: "hello", protocol: 1, game: "classic" },
    { type: "start", seed: expect.any(Number) },
    { type: "turn" },
    { type: "end", status: "unfinished", score: 0 },
    { type: "start", seed: expect.any(Number) },
  ]);
});
