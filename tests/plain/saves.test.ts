import { readdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { marcel, startMarcel, tempDir } from "../support/marcel.ts";
import { fileWith, guestGame, playUntil, turnsIn } from "./player.ts";

const corridor = () => fileWith("corridor.txt", "PNNNF");

describe("saves", () => {
  test("100 runs killed at random moments all resume with no shown move lost", async () => {
    const [dataDir, flags] = [tempDir(), ["play", "--guest", "--map", corridor(), "--seed", "kill"]];
    let dice = 2026;
    const roll = (below: number) => {
      dice = (dice * 48271) % 2147483647;
      return dice % below;
    };
    let [shown, sent] = [0, 0];
    for (let run = 0; run <= 100; run++) {
      const game = startMarcel(flags, { dataDir });
      const saved = turnsIn(await game.hear());
      expect(saved).toBeGreaterThanOrEqual(shown);
      expect(saved).toBeLessThanOrEqual(sent);
      expect(await game.say("look")).toContain(`column ${1 + (saved % 2)},`);
      // The moves pour in, so the kill lands anywhere in a turn: mostly in its save, which takes longest.
      const moves = Array.from({ length: 400 }, (_, index) => ((saved + index) % 2 === 0 ? "east\n" : "west\n"));
      await game.say(moves.join("").trim());
      await new Promise((resolve) => setTimeout(resolve, roll(20)));
      game.child.kill("SIGKILL");
      shown = saved + (await game.finished).stdout.match(/^You go /gm)!.length;
      sent = saved + moves.length;
    }
    expect(shown).toBeGreaterThan(100);
  }, 600_000);

  test("a first run killed while it makes its database, guest and map leaves a folder that plays", async () => {
    for (const delay of [0, 3, 8, 20, 50]) {
      const game = startMarcel(["play", "--guest"]);
      await vi.waitUntil(() => readdirSync(game.dataDir).length > 0, { interval: 1, timeout: 120_000 });
      await new Promise((resolve) => setTimeout(resolve, delay));
      game.child.kill("SIGKILL");
      await game.finished;
      const { code, stdout } = await marcel(["play", "--guest"], { dataDir: game.dataDir });
      expect([code, stdout.includes("map 1 of 4")]).toEqual([0, true]);
    }
  });

  test("a duel resumes at the very round where it was killed", async () => {
    const flags = ["--seed", "one", "--class", "mage"];
    const { game, opening } = await guestGame(flags);
    await playUntil(game, opening, /Duel, round 3/);
    const scene = (await game.say("look")).trim();
    game.child.kill("SIGKILL");
    await game.finished;
    const again = await guestGame(flags, { dataDir: game.dataDir });
    expect(scene).toContain("Duel, round 3");
    expect((await again.game.say("look")).trim()).toBe(scene);
  });

  test("two copies at once never overwrite each other", async () => {
    const flags = ["--map", corridor()];
    const { game: one } = await guestGame(flags);
    const { game: other } = await guestGame(flags, { dataDir: one.dataDir });
    await one.say("east");
    await one.say("east");
    expect(await other.say("east")).toContain("moved on in another window");
    expect(await other.say("look")).toContain("column 3,");
    expect(await other.say("east")).toContain("You go east");
    expect(await one.say("west")).toContain("moved on in another window");
    expect(await one.say("look")).toContain("column 4,");
  });

  test("a guest gets the seed, class and level asked for, and each earlier game is still there", async () => {
    const dataDir = tempDir();
    const play = async (flags: string, input: string[] = []) =>
      (await marcel(["play", "--guest", "--mode", "classic", ...flags.split(" ")], { dataDir, input })).stdout;
    await play("--seed a --class mage", ["east", "south", "west", "north"]);
    for (const [flags, hero] of [
      ["--seed b --class mage", "level 1 Mage\nSeed: b"],
      ["--seed a --class rogue", "level 1 Rogue\nSeed: a"],
      ["--seed a --class mage --level 20", "level 20 Mage\nSeed: a"],
    ] as const) {
      const output = await play(flags);
      expect(output).toContain(hero);
      expect(turnsIn(output)).toBe(0);
    }
    expect(turnsIn(await play("--seed a --class mage"))).toBeGreaterThan(0);
  });

  test.each([
    ["long", "x".repeat(5000)],
    ["non-Latin", "অনন্যা Ștefan Ёж 🦅 {n}"],
  ])("a %s seed prints back as typed", async (_, seed) => {
    const { code, stdout } = await marcel(["play", "--guest", "--seed", seed]);
    expect(code).toBe(0);
    expect(stdout).toContain(`Seed: ${seed}\n`);
  });

  test.each(["SIGINT", "SIGTERM"] as const)("%s ends the game politely", async (signal) => {
    const { game } = await guestGame([]);
    game.child.kill(signal);
    expect(await game.finished).toMatchObject({ code: signal === "SIGINT" ? 130 : 143, stderr: "" });
  });
});
