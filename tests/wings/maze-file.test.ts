import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { printMaze, readMaze } from "../../src/formats/maze.ts";
import { sayCause } from "../../src/text/files/problems.ts";
import { english } from "../support/text.ts";
import { wings } from "./scene.ts";

const sample = (name: string) => readFileSync(new URL(`../samples/mazes/${name}.lay`, import.meta.url), "utf8");
const GARDEN = { width: 15, height: 7, seeds: 42, powerUps: 2, eagles: 2 };
const errorsIn = (text: string) => readMaze(text).errors.map((error) => sayCause(english, error));
const start = (rows) => wings.create({ seed: "", maze: { type: "rows", rows } });

it.each([
  ["garden", GARDEN, 0],
  ["numbered-crlf", GARDEN, 0],
  ["ragged", GARDEN, 1],
  ["tunnel", GARDEN, 0],
  ["no-eagles", { ...GARDEN, powerUps: 0, eagles: 0 }, 0],
])("%s.lay reads and plays", (name, counts, warnings) => {
  const reading = readMaze(sample(name));
  expect(reading).toMatchObject({ value: counts, errors: [], warnings: { length: warnings } });
  expect(wings.apply(start(reading.value!.rows), { type: "step", direction: "east" }).ok).toBe(true);
});

it("warns of the long row, and not of trailing blanks", () => {
  expect(readMaze(sample("ragged")).warnings).toMatchObject([{ line: 7, column: 16 }]);
});

it("wraps row 4 of tunnel.lay around", () => {
  const state = start(readMaze(sample("tunnel")).value!.rows);
  for (const direction of [...Array(6).fill("west"), "north", "north", "west", "west"])
    wings.apply(state, { type: "step", direction });
  expect(wings.view(state).bird).toMatchObject({ row: 3, column: 14 });
});

it("names the cause and the place of each fault", () => {
  expect(errorsIn(sample("walled-in-seed"))).toEqual([expect.stringContaining("row 2, column 8")]);
  expect(errorsIn(sample("no-start"))).toEqual([expect.stringContaining("no P")]);
  expect(errorsIn("%P %")).toEqual([expect.stringContaining("no seed")]);
  expect(errorsIn("%P.P%")).toEqual([expect.stringContaining("second P at row 1, column 4")]);
  expect(readMaze("\n\n%P.%.%").errors).toMatchObject([{ line: 3, column: 5 }]);
});

it("takes 256×256 with 64 eagles, and nothing more", () => {
  const maze = (width, height, eagles) =>
    [`P${"G".repeat(eagles)}`.padEnd(width, "."), ...Array(height - 1).fill(".".repeat(width))].join("\n");
  expect(readMaze(maze(256, 256, 64)).value).toMatchObject({ width: 256, height: 256, eagles: 64 });
  const codes = [maze(257, 9, 1), maze(9, 257, 1), maze(99, 9, 65), "%".repeat(5e6)].map(
    (text) => readMaze(text).errors[0].code,
  );
  expect(codes).toEqual(["too-wide", "too-tall", "too-many-eagles", "too-long"].map((code) => `wings.maze.${code}`));
});

it("counts the faults past the twentieth", () => {
  expect(errorsIn(`%P.%${".".repeat(50)}%`).at(-1)).toBe("There are 30 more problems like these.");
});

it("pads a short row, and reads any other character as one tile of open air", () => {
  expect(readMaze("\ufeff%%%%%\r%P🌱\u001b.\r%").value!.rows).toEqual(["%%%%%", "%P  .", "%    "]);
});

it("gives a playable maze that prints back the same, or an error, for any damage to a file", () => {
  const edit = fc.tuple(
    fc.nat(120),
    fc.nat(20),
    fc.string({ unit: fc.constantFrom(..."%. oPG1\n\r\t🌱"), maxLength: 20 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const text = edits.reduce(
        (now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut),
        sample("garden"),
      );
      const { value, errors } = readMaze(text);
      expect(value === null).toBe(errors.length > 0);
      if (!value) return;
      expect(readMaze(printMaze(value.rows)).value).toEqual(value);
      expect(wings.apply(start(value.rows), { type: "run", ticks: 600 }).ok).toBe(true);
    }),
  );
});

it("an indent that every row shares is no part of the maze, and a problem's column still counts it", () => {
  const lay = (name: string) => readFileSync(`tests/samples/mazes/${name}.lay`, "utf8");
  expect(readMaze(lay("indented"))).toEqual(readMaze(lay("tunnel")));
  expect(readMaze("\t%%%%%\n\t%P%.%\n\t%%%%%").errors).toMatchObject([{ line: 2, column: 5, values: { column: 4 } }]);
  expect(readMaze(printMaze(["  P.", " %%%"])).value!.rows).toEqual(["  P.", " %%%"]);
});
