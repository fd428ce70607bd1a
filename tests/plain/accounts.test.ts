import { spawn } from "@lydell/node-pty";
import { describe, expect, test } from "vitest";
import { MARCEL, marcel, startMarcel, tempDir } from "../support/marcel.ts";
import { accountsIn, turnsIn } from "./player.ts";

const PASSWORD = " sesame ă ";

/** A data folder with one account and one hero. */
async function withAccount(env = {}) {
  const input = ["sign in", "create", "ana", PASSWORD, PASSWORD, "heroes", "new", "rogue", "Ștefan অনন্যা"];
  return (await marcel([], { input, env })).dataDir;
}

describe("signing in", () => {
  test("takes a number, a password and a number, and accented names survive LC_ALL=C", async () => {
    const env = { LC_ALL: "C" };
    const dataDir = await withAccount(env);
    const { code, stdout } = await marcel(["play"], { dataDir, env, input: ["1", PASSWORD, "1", "explore"] });
    expect(code).toBe(0);
    expect(stdout).toMatch(/Ștefan অনন্যা, level 1 Rogue\n\nThe Whispering Fen/);
    expect(turnsIn((await marcel(["play"], { dataDir, input: ["1", PASSWORD, "1"] })).stdout)).toBe(1);

    const declined = await marcel(["play", "--mode", "classic"], { dataDir, input: ["1", PASSWORD, "1", "no"] });
    expect(declined.stdout).toMatch(/Give it up and start another\?[\s\S]*Choose a hero/);
  });

  test.each([
    [["play"], []],
    [[], ["sign in"]],
  ])("stops with 1 after one wrong password from a pipe: marcel %s", async (args, way) => {
    const input = [...way, "1", PASSWORD.trim(), PASSWORD, "1"];
    const { code, stdout, stderr } = await marcel(args, { dataDir: await withAccount(), input });
    expect(code).toBe(1);
    expect(stderr).toMatch(/password/i);
    expect(stdout).not.toContain("Ștefan");
  });

  test("at a keyboard, hides passwords, and stops after three", async () => {
    const env = { TERM: "xterm", MARCEL_DATA_DIR: await withAccount() };
    const terminal = spawn(process.execPath, [MARCEL, "play", "--plain"], { env });
    const lines = ["1", "wrong-one", "wrong-two", "wrong-three"];
    let [screen, typed] = ["", 0];
    terminal.onData((data) => {
      screen += data;
      if (screen.split("> ").length - 1 > typed) terminal.write(`${lines[typed++]}\r`);
    });
    const code = await new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve(exitCode)));
    expect(code).toBe(1);
    expect(screen.match(/Password:/g)).toHaveLength(3);
    expect(screen).not.toContain("wrong-");
  });
});

describe("accounts and heroes", () => {
  test("a guest reaches the map in two choices, and keeps that run by making an account", async () => {
    const game = startMarcel([]);
    await game.hear();
    await game.say("1");
    expect(await game.say("3")).toContain("level 8 Mage");
    await game.end("explore\n");
    const { dataDir } = game;
    await marcel([], { dataDir, input: ["account", "keep", "ana", "one", "two", "ana", "one", "one"] });
    expect(await accountsIn(dataDir)).toMatchObject([{ login: "ana" }]);
    expect(turnsIn((await marcel([], { dataDir, input: ["sign in", "1", "one", "continue"] })).stdout)).toBe(1);
  });

  test("details, passwords and heroes can be changed, and deleted", async () => {
    const dataDir = await withAccount();
    const session = (password: string, ...input: string[]) =>
      marcel([], { dataDir, input: ["sign in", "1", password, ...input] });
    const details = ["edit", "", "Ana Pop", "ana@example.org", "România", "Zelda, Brogue"];
    await session(
      PASSWORD,
      "account",
      ...details,
      "change",
      PASSWORD,
      "new",
      "new",
      "back",
      "heroes",
      "1",
      "rename",
      "Ioana",
    );
    expect(await accountsIn(dataDir)).toMatchObject([
      {
        login: "ana",
        name: "Ana Pop",
        country: "România",
        favoriteGames: ["Brogue", "Zelda"],
        heroes: [{ name: "Ioana" }],
      },
    ]);
    const { stdout } = await session(
      "new",
      "heroes",
      "1",
      "hide",
      "begin",
      "hard",
      "menu",
      "delete",
      "no",
      "delete",
      "yes",
    );
    expect(stdout).toMatch(/Mighty Magician, level 1 Rogue\n\nThe Whispering Fen/);
    expect(await accountsIn(dataDir)).toMatchObject([{ heroes: [] }]);
    await session("new", "account", "delete", "yes", "wrong", "delete", "yes", "new");
    expect(await accountsIn(dataDir)).toEqual([]);
  });

  test("renaming a hero leaves a hidden name hidden", async () => {
    const { dataDir, stdout } = await marcel([], {
      input: ["heroes", "new", "rogue", "Ana", "hide", "rename", "Ioana"],
    });
    expect(await accountsIn(dataDir)).toMatchObject([{ heroes: [{ name: null }] }]);
    expect(stdout).not.toContain("Ioana,");
    expect((await marcel([], { dataDir, input: ["heroes", "1", "show"] })).stdout).toContain("Ioana, level 1");
  });

  test("an entry below the title opens through its menu, or by its name alone", async () => {
    for (const input of [["more", "settings"], ["settings"]]) {
      expect((await marcel([], { input })).stdout).toContain("Flight speed");
    }
  });

  test("settings are saved", async () => {
    const dataDir = tempDir();
    await marcel([], { dataDir, input: ["settings", "ascii", "flight", "2"] });
    const { stdout } = await marcel([], { dataDir, input: ["settings"] });
    expect(stdout).toMatch(/Flight speed: 75%[\s\S]*ASCII-only drawing: On/);
  });
});

test("a pipe that asks for another Classic map gets it with no question, and the same one again resumes", async () => {
  const dataDir = await withAccount();
  const play = async (seed: string, ...input: string[]) =>
    (await marcel(["play", "--size", "9x9", "--seed", seed], { dataDir, input: ["1", PASSWORD, "1", ...input] }))
      .stdout;
  await play("a");
  expect(await play("b", "east", "west")).toMatch(/is given up[\s\S]*Seed: b/);
  expect(turnsIn(await play("b"))).toBeGreaterThan(0);
});
