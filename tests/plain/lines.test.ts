import { describe, expect, test } from "vitest";
import { marcel } from "../support/marcel.ts";
import { fileWith, guestGame, playUntil, turnsIn } from "./player.ts";

const onMap = (rows: string, ...flags: string[]) => ["--map", fileWith("map.txt", rows), "--seed", "a", ...flags];

describe("a bad line", () => {
  test("gets a hint and costs no turn, on the map, in a shop and in a duel", async () => {
    const flags = onMap("PSEF");
    const { game } = await guestGame(flags);
    const expectHints = async (hints: [string, RegExp][]) => {
      for (const [line, hint] of hints) expect(await game.say(line), line.slice(0, 20)).toMatch(hint);
    };
    await expectHints([
      ["", /not a command\. Try east/],
      ["z", /not a command/],
      ["7", /not a command/],
      ["\x1b[2J\0", /not a command/],
      ["north", /cannot go north/],
      ["drink 1", /bag is empty/],
      ["buy 1", /no shop here/],
      ["attack", /no call for that/],
      ["go 9", /Places you know/],
      ["x".repeat(3_000_000), /limit is 4,096 characters/],
    ]);
    await game.say("east");
    await expectHints([
      ["buy", /Which one\?/],
      ["buy 99", /Which one\?/],
      ["buy -1", /Which one\?/],
      ["buy z", /Which one\?/],
      ["99", /a number from 1 to [2-4]/],
      ["", /Try buy \d/],
    ]);
    await game.say("east");
    await expectHints([
      ["cast", /Which spell\?/],
      ["cast wind", /Which spell\?/],
      ["drink 1", /bag is empty/],
      ["guard", /belongs to the campaign/],
      ["use 1", /belongs to the campaign/],
      ["west", /middle of a duel/],
      ["surrender", /\?/],
      ["no", /Nothing was done/],
    ]);
    const { code, stdout } = await game.end(new Uint8Array([0xff, 0xfe, 0x0a]));
    expect(code).toBe(0);
    expect(stdout).not.toContain("\x1b");
    expect(turnsIn((await guestGame(flags, { dataDir: game.dataDir })).opening)).toBe(2);
  });

  test("in a list asks again", async () => {
    const { code, stdout } = await marcel([], { input: ["0", "99", "z", "", "1.5", "quit", "1"] });
    expect(code).toBe(0);
    expect(stdout.match(/Type a number from 1 to/g)).toHaveLength(5);
    expect(stdout).not.toContain("Choose a class");
  });
});

describe("commands", () => {
  test("come in any letter case, in short, with CRLF, and with no last line end", async () => {
    const input = "\ufeffEAST\r\n  w \r\nSou\r\ngo North\r\nM";
    const { stdout } = await marcel(["play", "--guest", ...onMap("PNF\nNNN")], { input });
    expect(stdout.match(/You go \w+/g)).toEqual(["You go east", "You go west", "You go south", "You go north"]);
    expect(stdout).toContain("P N ?\nN ? ?\n");
  });

  test("take Bengali digits, names for numbers, and the verb last", async () => {
    const { game } = await guestGame(onMap("PSEF", "--level", "10"));
    const slot = /buy (\d) – Health/.exec(await game.say("e"))![1];
    expect(await game.say(`buy ${"০১২৩৪"[Number(slot)]}`)).toContain("You buy: Health potion");
    await game.say("e");
    expect(await game.say("c e")).toContain("You cast Earth");
    expect(await game.say("health drink")).toMatch(/You drink: Health potion|restore nothing/);
  });

  test("that are risky go through when repeated, and give way to any other", async () => {
    const { game } = await guestGame(onMap("PEF"));
    await game.say("east");
    await game.say("surrender");
    expect(await game.say("status")).toMatch(/Health (\d+) of \1\./);
    await game.say("surrender");
    expect(await game.say("surrender")).toContain("Map lost");
  });

  test("from a pipe cast with no pool after a warning, and with no question", async () => {
    const { game } = await guestGame(onMap("PEF"));
    await game.say("east");
    expect(await game.say("cast ice")).toMatch(/no mana pool[^?]*You lose \d+ health to the spell/);
  });

  test("find a place or a technique by any word of its name, in a whole sentence too", async () => {
    const lastWord = (name: string) => name.split(" ").at(-1)!.toLowerCase();
    const { game } = await guestGame(["--seed", "hand-warrior"]);
    await game.say("explore");
    expect(await game.say("go zeppelin")).toContain("no such place");
    const [, enemy] = /^\d+\. (.+?) \(level \d+\)(?!.*behind)/m.exec(await game.say("places"))!;
    const duel = await game.say(`go to the ${lastWord(enemy)} please`);
    expect(duel).toMatch(new RegExp(`${enemy} \\(level \\d+\\) bars your way`));
    const [, technique] = [...duel.matchAll(/^use \d – (.+?)(?::| \()(?!.*Learnt at)/gm)].at(-1)!;
    expect(await game.say(lastWord(technique))).toContain(`You use ${technique}`);
  });

  test("describe the campaign map, an enemy and a duel without playing a turn", async () => {
    const { game, opening } = await guestGame(["--seed", "one"]);
    expect(await game.say("rows")).toMatch(/^Rows? 1/m);
    expect(await game.say("inspect north")).toMatch(/Open ground|Wall|Edge of the map/);
    expect(await game.say("inspect finish")).toContain("Step here to complete the map.");
    await playUntil(game, opening, /Duel, round 1/);
    const [, technique] = /Worth \d+ experience[\s\S]*use 1 – (.+?) \(rests \d turns?\): \w/.exec(
      await game.say("inspect"),
    )!;
    expect(await game.say("help")).toContain("cast fire");
    expect(await game.say(technique)).toMatch(new RegExp(`You use ${technique}[^]*round 2`));
  });
});

describe("flags", () => {
  test.each([
    ["--mode campaign --size 5x5", 2, /cannot be used together/],
    ["--mode daily --seed a", 2, /cannot be used together/],
    ["--map a --size 5x5", 2, /cannot be used together/],
    ["--level 3", 2, /needs --guest/],
    ["--size 201x5", 1, /200/],
    ["--size 2x2", 1, /8/],
    ["--guest --map no-such-file", 1, /no-such-file/],
  ])("play %s is refused before any question", async (flags, code, reason) => {
    const result = await marcel(["play", ...flags.split(" ")]);
    expect(result).toMatchObject({ code, stdout: "" });
    expect(result.stderr).toMatch(reason);
  });

  test("the largest map can be played and told in words", async () => {
    const { stdout } = await marcel(["play", "--guest", "--size", "200x200"], { input: ["rows"] });
    expect(stdout).toMatch(/200 wide and 200 tall[\s\S]*fog ×200/);
  });
});
