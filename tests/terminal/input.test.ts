import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { KeyQueue } from "../../src/terminal/screen/key-queue.ts";
import { listenForKeys, type Press } from "../../src/terminal/screen/keys.ts";
import type { Player } from "./player.ts";
import { onMap, start } from "./start.ts";

const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;
/** The number pad's digits in application-keypad mode. */
const pad = (digit: number) => `\x1bO${"pqrstuvwxy"[digit]}`;
const PAD_ENTER = "\x1bOM";

function heard(...chunks: string[]): Press[] {
  const input = new PassThrough();
  const presses: Press[] = [];
  const stop = listenForKeys(input, (press) => presses.push(press));
  for (const chunk of chunks) input.emit("data", Buffer.from(chunk));
  stop();
  return presses;
}

/** The saved map, once the game has read every key so far. */
async function settled(player: Player) {
  player.press("m");
  await player.waitFor("M does nothing");
  return player.saved();
}

describe("what a terminal sends", () => {
  test("a paste is one line of text, however it is cut up and whatever it holds", () => {
    const presses = heard("\x1b\x1b[20", "0~Ș\r\n\x03a", "\r\x1b[201~b");
    expect(presses.map(({ key, from }) => `${from} ${key}`)).toEqual([
      "keyboard Escape",
      "paste Ș",
      "paste  ",
      "paste a",
      "keyboard b",
    ]);
    expect(heard(pasted("a".repeat(20_000)))).toHaveLength(8192);
  });

  test("a report of the mouse, new or old, is no key", () => {
    expect(heard("\x1b[<65;12;", "8M\x1b[<0;2;2mx\x1b[Ma28y").map(({ key }) => key)).toEqual(["x", "y"]);
  });
});

describe("the key that led to a screen", () => {
  /** The times at which it counts, of those at which it comes again. */
  function counted(use: "steering" | "choosing", times: number[], key = "a"): number[] {
    const queue = new KeyQueue();
    queue.face("before", use, -5000);
    queue.face("after", "choosing", 0);
    return times.filter((time) => {
      queue.add({ key, from: "keyboard", again: true }, time);
      return queue.next((each) => each === "Escape");
    });
  }

  test.each([250, 500, 660])("held, with a first repeat after %i ms, counts only once it is let go", (delay) => {
    const repeats = Array.from({ length: 40 }, (_, count) => delay + count * 90);
    expect(counted("steering", [...repeats, 5000, 5050])).toEqual([5000, 5050]);
  });

  test("doubled, counts only once the screen has been seen, unless it goes back", () => {
    expect(counted("choosing", [-20, 120, 450])).toEqual([450]);
    expect(counted("choosing", [50], "Escape")).toEqual([50]);
  });
});

describe("in the full-screen game", () => {
  test.each([
    ["Num Lock on", ["6", "2", "4", "8"], "\r"],
    ["Num Lock off", ["\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"], "\r"],
    ["application-keypad mode", [6, 2, 4, 8].map(pad), PAD_ENTER],
  ])("the number pad moves and confirms, with %s", async (_mode, keys, enter) => {
    const player = await onMap(["PNN", "NNF"]);
    const cells: number[] = [];
    for (const key of keys) cells.push((await player.turn([key])).map.at);
    expect(cells).toEqual([1, 4, 3, 0]);
    expect((await player.turn(["t", "Home", keys[0], enter])).map.at).toBe(1);
    player.press("Escape");
    await player.pick("menu.surrender");
    expect((await player.turn([keys[1], enter])).status).toBe("lost");
  });

  test.each([
    ["a duel", "FNEP", "a", "duel"],
    ["a shop", "FNSP", "4", "shop"],
  ])("a key held into %s does nothing there, and works once it is let go", async (_place, row, key, phase) => {
    const player = await onMap([row]);
    // In one piece, since a busy machine can stretch a pause. The times themselves are tested above.
    player.send(...Array(12).fill(key));
    await player.waitFor(phase === "duel" ? "Duel, round 1" : "You come to a shop");
    player.send(key, key);
    expect(await settled(player)).toMatchObject({ turn: 1, view: { phase } });
    await player.turn([phase === "duel" ? key : "0"]);
  });

  test("a doubled key picks nothing on the next screen, and the same key does a moment later", async () => {
    const player = start();
    await player.sees("menu.play.about");
    player.send("Enter", "Enter", "Enter");
    await player.waitFor("Warrior");
    player.press("m");
    await player.waitFor("M does nothing");
    expect(await (await player.backend()).store.find("hero")).toEqual([]);
    player.send("Enter");
    await player.sees("terminal.hint.continue");
    await sleep(600);
    player.send("Enter");
    await player.sees("menu.action.explore");
  });

  test("pasted text plays no move, and is text in a field", async () => {
    const player = await onMap(["PNNNF"]);
    expect(player.emulator.modes.bracketedPasteMode).toBe(true);
    player.send(pasted("ddd\rq\x03\x1b[C"));
    expect((await settled(player)).turn).toBe(0);
    await player.turn(["d", "d", "d", "d"], 4);
    await player.pick("menu.account.keep");
    player.send(pasted("ana\nmaria\n"));
    await player.waitFor("ana maria");
  });

  test("the wheel never walks the hero, and the mouse is the terminal's again in a menu", async () => {
    const player = await onMap(["PN", "NN", "NN", "NN", "NF"]);
    await player.waitFor(() => player.emulator.modes.mouseTrackingMode === "vt200");
    player.send("ArrowDown", "ArrowDown", "ArrowDown");
    await sleep(1000);
    player.send("\x1b[<65;22;2M");
    expect((await settled(player)).turn).toBe(0);
    player.press("Escape");
    await player.waitFor(() => player.emulator.modes.mouseTrackingMode === "none");
  });

  test("a capital Y or N answers a question", async () => {
    const player = await onMap(["PEF"]);
    await player.turn(["d"]);
    player.press("f", "N");
    expect((await settled(player)).turn).toBe(1);
    await player.turn(["f", "Y"]);
  });
});

describe("in plain mode at a keyboard", () => {
  async function onPlainMap(): Promise<Player> {
    const player = start(["play", "--guest", "--plain", "--seed", "1", "--size", "5x5"], { rows: 80 });
    await player.waitFor(/^> $|^>$/m);
    return player;
  }

  test("a paste waits on the line as text, and the arrows of a wheel play nothing", async () => {
    const player = await onPlainMap();
    player.send(pasted("explore\nexplore\n"));
    await player.waitFor("> explore explore");
    player.press("Ctrl-u", "ArrowUp", "ArrowDown", "Ctrl-u", "quit", "Enter");
    expect(await player.exited).toBe(0);
    expect((await player.saved()).turn).toBe(0);
    expect(player.emulator.modes.bracketedPasteMode).toBe(false);
  });

  test("a doubled Enter answers no question, and a capital Y does", async () => {
    const player = await onPlainMap();
    player.send("surrender", "Enter", "Enter");
    await player.sees("plain.cancelled");
    player.press("surrender", "Enter", "Y", "Enter");
    await player.waitFor("Map lost");
  });

  test("the number pad types and confirms in application-keypad mode", async () => {
    const player = await onPlainMap();
    player.send("surrender", PAD_ENTER, "yes", PAD_ENTER, pad(3), PAD_ENTER);
    expect(await player.exited).toBe(0);
    expect(player.screen).toContain("Map lost");
  });
});
