import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { MessageKey } from "../../src/text/keys.ts";
import { tempDir } from "../support/marcel.ts";
import { MARCEL } from "../support/terminal.ts";
import type { Player } from "./player.ts";
import { onMap, start } from "./start.ts";

/** The game under a shell with job control, which afterwards reports on the terminal. */
async function underShell(
  args = "",
  greeting: MessageKey = "menu.play.about",
): Promise<{ player: Player; pid: number }> {
  const cwd = tempDir();
  const preload = `require("fs").writeFileSync("pid", String(process.pid));
    process.on("SIGUSR2", () => { throw new Error("the roof fell in"); });`;
  writeFileSync(join(cwd, "preload.cjs"), preload);
  const player = start(["--norc", "--noediting", "-i"], { program: ["bash"], cwd, env: { PS1: "ready> " } });
  await player.waitFor("ready>");
  player.press(`clear; echo before''hand; "${process.execPath}" -r ./preload.cjs "${MARCEL}" ${args}`, "Enter");
  await player.sees(greeting);
  await player.waitFor(() => player.emulator.modes.bracketedPasteMode);
  expect(player.emulator.buffer.active.type).toBe(args.includes("--plain") ? "normal" : "alternate");
  return { player, pid: Number(readFileSync(join(cwd, "pid"), "utf8")) };
}

async function expectRestored(player: Player, code: number): Promise<void> {
  await player.waitFor("ready>");
  expect(player.emulator.buffer.active.type).toBe("normal");
  expect(player.emulator.modes).toMatchObject({
    wraparoundMode: true,
    bracketedPasteMode: false,
    mouseTrackingMode: "none",
  });
  expect(player.output.lastIndexOf("\x1b[?25h")).toBeGreaterThanOrEqual(player.output.lastIndexOf("\x1b[?25l"));
  player.press("echo code=$? $(stty -a | grep -Eow -- '-?(icanon|echo)') end''ed", "Enter");
  await player.waitFor("ended");
  expect(player.screen).toContain(`code=${code} icanon echo ended`);
}

describe("cursor, echo and screen are restored", () => {
  test.each([
    ["quit", ["End", "Enter"], 0],
    ["Ctrl-C", ["Ctrl-c"], 130],
    ["SIGTERM", null, 143],
    ["SIGHUP", null, 129],
  ])("after %s", async (name, keys, code) => {
    const { player, pid } = await underShell();
    if (keys) player.press(...keys);
    else process.kill(pid, name);
    await expectRestored(player, code);
    expect(player.screen).toContain("beforehand");
  });

  test("after a crash, whose message stays in sight", async () => {
    const { player, pid } = await underShell();
    process.kill(pid, "SIGUSR2");
    await player.waitFor("ready>");
    expect(player.screen).toContain("the roof fell in");
    await expectRestored(player, 1);
  });

  test("after Ctrl-Z, and the game comes back at the window's new size", async () => {
    const { player } = await underShell();
    player.press("Ctrl-z");
    await expectRestored(player, 148);
    player.resize(100, 30);
    player.press("fg", "Enter");
    await player.waitFor(() => player.lines[29].includes("Enter"));
    await player.open("settings");
    await player.sees("menu.setting.lang.about");
  });
});

describe.each([
  ["on a map, where the game has the mouse", "play --guest --mode classic", "menu.action.menu"],
  ["in plain mode", "--plain", "menu.quit"],
] as const)("%s, the terminal's modes are restored", (_where, args, greeting) => {
  test.each([
    ["SIGTERM", 143],
    ["SIGUSR2", 1],
  ])("after %s", async (signal, code) => {
    const { player, pid } = await underShell(args, greeting);
    process.kill(pid, signal);
    await expectRestored(player, code);
  });

  test("after Ctrl-Z, set again by fg, and restored after Ctrl-C", async () => {
    const { player } = await underShell(args, greeting);
    const mouse = args === "--plain" ? "none" : "vt200";
    player.press("Ctrl-z");
    await expectRestored(player, 148);
    player.press("clear; fg", "Enter");
    await player.waitFor(
      () => player.emulator.modes.bracketedPasteMode && player.emulator.modes.mouseTrackingMode === mouse,
    );
    player.press("Ctrl-c");
    await player.waitFor(
      () => !player.emulator.modes.bracketedPasteMode && player.emulator.modes.mouseTrackingMode === "none",
    );
  });
});

describe("the window", () => {
  test("when too small shows a notice that fits, drops keys, and play resumes on enlarging", async () => {
    const player = await onMap(["PNNF"]);
    const before = player.screen;
    player.resize(30, 6);
    await player.sees("terminal.tooSmall", { width: 80, height: 24 });
    player.press("ArrowRight");
    await player.redraw();
    player.resize(6, 2);
    await player.waitFor("80x24");
    player.resize(80, 24);
    await player.waitFor(() => player.screen === before);
    expect((await player.turn(["ArrowRight"])).map.at).toBe(1);
  });

  test("survives fast, repeated resizing with nothing garbled", async () => {
    const player = await onMap(["PNNF"], {}, ["--level", "12"]);
    const before = player.screen;
    for (let time = 0; time < 60; time++) {
      player.resize(2 + ((time * 37) % 160), 1 + ((time * 11) % 50));
      await new Promise((resolve) => setTimeout(resolve, time % 4));
    }
    player.resize(80, 24);
    await player.waitFor(() => player.screen === before);
    expect((await player.turn(["ArrowRight"])).map.at).toBe(1);
  });

  test("is redrawn after a resize that is undone before the game hears of it", async () => {
    const player = await onMap(["PNNF"]);
    const before = player.screen;
    player.resize(20, 5);
    player.resize(80, 24);
    await player.waitFor(() => player.screen === before);
    expect((await player.turn(["ArrowRight"])).map.at).toBe(1);
  });

  test("closed under the game ends it", async () => {
    const player = await onMap(["PNNF"]);
    player.pty.kill("SIGHUP");
    expect(await player.exited).toBe(129);
  });
});
