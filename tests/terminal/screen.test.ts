import { PassThrough } from "node:stream";
import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rpgContent } from "../../src/rpg/built-in.ts";
import portraits from "../../src/terminal/art/portraits.json" with { type: "json" };
import { TOKENS } from "../../src/terminal/art/tiles.ts";
import { Canvas } from "../../src/terminal/screen/canvas.ts";
import { diff } from "../../src/terminal/screen/diff.ts";
import { listenForKeys } from "../../src/terminal/screen/keys.ts";
import { colourDepth, type Theme } from "../../src/terminal/screen/theme.ts";
import { clip, widthOf } from "../../src/terminal/screen/width.ts";
import { bar } from "../../src/terminal/widgets/bar.ts";
import { lineWidth, wrap } from "../../src/terminal/widgets/lines.ts";

const THEME: Theme = { palette: "standard", depth: 256, ascii: false };
const WORDS = ["Ștefan", "অনন্যা", "যুদ্ধক্ষেত্র", "勇者", "e\u0301", "│", "a long plain phrase", " "];
const plain = (line) => line.map(([text]) => text).join("");

async function cellsAfter(outputs: string[]): Promise<string[]> {
  const emulator = new xterm.Terminal({ cols: 24, rows: 3, allowProposedApi: true });
  await new Promise<void>((resolve) => emulator.write(`\x1b[?7l${outputs.join("")}`, resolve));
  return Array.from({ length: 72 }, (_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / 24))!.getCell(index % 24)!;
    const char = cell.getChars().trim();
    return `${char} ${cell.getBgColor()} ${Boolean(cell.isInverse())} ${char && [cell.getFgColor(), Boolean(cell.isBold())]}`;
  });
}

test("width counts code points outside marks and formats, and two cells for wide letters", () => {
  expect(["Ștefan", "S\u0326tefan", "অনন্যা", "勇者", "a\u200db"].map(widthOf)).toEqual([6, 6, 5, 4, 2]);
  expect(clip("Ștefan cel Mare", 7)).toBe("Ștefan…");
  expect(clip("勇者勇者", 4)).toBe("勇…");
});

test("a run of differences leaves the same screen as drawing the last frame whole", async () => {
  const style = fc.record({
    fg: fc.constantFrom("red", "gold"),
    bg: fc.constantFrom(undefined, "panel"),
    bold: fc.boolean(),
    inverse: fc.boolean(),
  });
  const frame = fc.array(fc.tuple(fc.integer({ min: -3, max: 23 }), fc.nat(2), fc.constantFrom(...WORDS), style), {
    maxLength: 6,
  });
  const property = fc.asyncProperty(fc.array(frame, { minLength: 2, maxLength: 4 }), async (frames) => {
    const canvases = frames.map((puts) => {
      const canvas = new Canvas(24, 3);
      for (const put of puts) canvas.put(...put);
      return canvas;
    });
    const steps = canvases.map((canvas, index) => diff(canvases[index - 1] ?? null, canvas, THEME));
    expect(await cellsAfter(steps)).toEqual(await cellsAfter([diff(null, canvases.at(-1)!, THEME)]));
  });
  await fc.assert(property, { numRuns: 80 });
});

test("an unchanged frame costs nothing, and one changed cell a few bytes", () => {
  const [before, after] = [new Canvas(80, 24), new Canvas(80, 24)];
  expect(diff(before, after, THEME)).toBe("");
  after.put(40, 12, "P", { fg: "white" });
  expect(diff(before, after, THEME).length).toBeLessThan(32);
});

test.each([
  ["narrower", "ab"],
  ["wider", "abcdefg"],
])("Bengali shifts no frame on a terminal that draws it %s", async (_name, drawn) => {
  const [before, after] = [new Canvas(24, 3), new Canvas(24, 3)];
  before.put(0, 0, "│xxxxx│ P │");
  after.put(0, 0, "│অনন্যা│ P │");
  const cells = await cellsAfter([diff(null, before, THEME), diff(before, after, THEME).replace("অনন্যা", drawn)]);
  expect(
    cells
      .slice(0, 11)
      .map((cell) => cell[0])
      .join(""),
  ).toBe(`│${drawn.padEnd(5).slice(0, 5)}│ P │`);
});

test("a Bengali phrase goes out in one piece, up to a gap or a frame", () => {
  const canvas = new Canvas(40, 1);
  canvas.put(0, 0, "আজকের মানচিত্র, ১/৪।  বীর │ বীর");
  expect(diff(null, canvas, THEME)).toContain("Gআজকের মানচিত্র, ১/৪।\x1b[");
  expect(diff(null, canvas, THEME).match(/Gবীর./g)).toEqual(["Gবীর\x1b", "Gবীর\x1b"]);
});

test("a control character in a text never reaches the terminal", () => {
  const canvas = new Canvas(24, 1);
  canvas.put(0, 0, "\x1b]0;x\x07\x9b");
  expect(canvas.chars.join("").trim()).toBe("\ufffd]0;x\ufffd\ufffd");
});

test("a count is never wrapped away from its name", () => {
  const rows = (text: string) => wrap(text, 11).map((line) => line.map(([words]) => words).join(""));
  expect(rows("gain Spark ×1")).toEqual(["gain", "Spark ×1"]);
  expect(rows("mana ▾Burn 10")).toEqual(["mana", "▾Burn 10"]);
});

test("covering a Bengali letter takes its vowel sign too", () => {
  const canvas = new Canvas(5, 1);
  canvas.put(0, 0, "সেছিল");
  canvas.put(0, 0, "│");
  expect(canvas.chars.join("")).toBe("│ ছিল");
});

test("wrapping keeps every letter, and no row is too wide", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...WORDS)), fc.integer({ min: 5, max: 30 }), (words, width) => {
      const lines = wrap(words.join(" "), width);
      expect(lines.every((line) => lineWidth(line) <= width)).toBe(true);
      expect(lines.map(plain).join("").replaceAll(" ", "")).toBe(words.join("").replaceAll(" ", ""));
    }),
  );
});

test("a gauge is empty only at nothing, and full only at the most", () => {
  expect([0, 1, 999, 1000].map((value) => plain(bar(4, value, 1000, "red")))).toEqual(["░░░░", "█░░░", "███░", "████"]);
  expect(plain(bar(4, 100, 100, "red", 50))).toBe("██▒▒");
});

test("colours follow the terminal, and NO_COLOR wins", () => {
  const terminals = [
    { TERM: "xterm-256color" },
    { TERM: "linux" },
    { TERM: "vt100" },
    { TERM: "xterm-256color", NO_COLOR: "1" },
  ];
  expect(terminals.map(colourDepth)).toEqual([256, 16, 0, 0]);
  expect(diff(null, new Canvas(1, 1), { ...THEME, depth: 16 })).toContain("[0;37;40m");
});

test("keys get the names that the keymap uses, an Escape just before another key too", () => {
  const input = new PassThrough();
  const keys: string[] = [];
  listenForKeys(input, ({ key }) => keys.push(key));
  input.emit("data", Buffer.from("\x1b[A\x1bOB\r\x7f \x1b[Zцঅ\x03\x1bq\x1b\x1b[D"));
  expect(keys).toEqual([
    "ArrowUp",
    "ArrowDown",
    "Enter",
    "Backspace",
    " ",
    "ShiftTab",
    "ц",
    "অ",
    "Ctrl-c",
    "Escape",
    "q",
    "Escape",
    "ArrowLeft",
  ]);
});

test("each thing on the map has a shape of its own", () => {
  const shapes = Object.values(TOKENS).map(({ shape }) => shape.join(""));
  expect(new Set(shapes).size).toBe(shapes.length);
});

test("all built-in content has a picture: scripts/portraits.mjs draws them", () => {
  const { classes, enemies, events, lands, relics } = rpgContent;
  const tables = Object.entries({ class: classes, enemy: enemies, event: events, land: lands, relic: relics });
  const keys = tables.flatMap(([table, entries]) => entries.map(({ id }) => `${table}.${id}`));
  expect(keys.filter((key) => !(key in portraits))).toEqual([]);
});
