import { type MazeFault, parseMaze, tidyRow } from "../wings/parse-maze.ts";
import { MAX_EAGLES, MAX_MAZE_SIDE } from "../wings/units.ts";
import { failed, type Problem, type Reading } from "./problem.ts";

export interface MazeFile {
  /** All of one length, with a space for any open air. */
  rows: string[];
  width: number;
  height: number;
  seeds: number;
  powerUps: number;
  eagles: number;
}

/** Several times the largest maze, with room for stray blanks. */
const MAX_CHARACTERS = 1_000_000;
/** Past this many problems of one kind, the rest are counted. */
const MOST_LISTED = 20;

function problemOf({ code, row, column }: MazeFault, firstLine: number): Problem {
  const values = { row: row + 1, column: column + 1, limit: code === "too-many-eagles" ? MAX_EAGLES : MAX_MAZE_SIDE };
  return { code: `wings.maze.${code}`, values, line: firstLine + row, column: column + 1 };
}

function shortened(problems: Problem[]): Problem[] {
  if (problems.length <= MOST_LISTED) return problems;
  return [...problems.slice(0, MOST_LISTED), { code: "wings.maze.more", values: { n: problems.length - MOST_LISTED } }];
}

/** Checks rows that are already split, as in a pack or the editor. `firstLine` is the line of the first. */
export function readMazeRows(given: readonly string[], firstLine = 1): Reading<MazeFile> {
  const { rows, width, height, seeds, powerUps, eagles, faults } = parseMaze(given);
  const warnings = shortened(
    rows.flatMap((_, row): Problem[] =>
      tidyRow(given[row]?.trimEnd() ?? "").length > width
        ? [{ code: "wings.maze.long-row", values: { row: row + 1, width }, line: firstLine + row, column: width + 1 }]
        : [],
    ),
  );
  const errors = shortened(faults.map((fault) => problemOf(fault, firstLine)));
  if (errors.length > 0) return { value: null, warnings, errors };
  const counts = { seeds: seeds.length, powerUps: powerUps.length, eagles: eagles.length };
  return { value: { rows, width, height, ...counts }, warnings, errors };
}

/** The blanks that every row starts with, as after pasting from an e-mail or from code. */
function sharedIndent(lines: readonly string[]): number {
  return lines.reduce((least, line) => (line === "" ? least : Math.min(least, line.search(/\S/))), MAX_CHARACTERS);
}

/** Reads a `.lay` file. A shared indent, blanks at the end of a line, and blank lines around the maze are ignored. */
export function readMaze(text: string): Reading<MazeFile> {
  if (text.length > MAX_CHARACTERS) return failed({ code: "wings.maze.too-long", values: { limit: MAX_MAZE_SIDE } });
  const lines = text
    .replace(/^\ufeff/, "")
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
  const first = Math.max(
    0,
    lines.findIndex((line) => line !== ""),
  );
  const indent = sharedIndent(lines);
  const reading = readMazeRows(
    lines.slice(first).map((line) => line.slice(indent)),
    first + 1,
  );
  const inFile = (problem: Problem): Problem =>
    problem.column === undefined || lines[first] === "" ? problem : { ...problem, column: problem.column + indent };
  return { ...reading, warnings: reading.warnings.map(inFile), errors: reading.errors.map(inFile) };
}

/** Open air at either end of the first row, or all along the last, is written as `-` so that it is not trimmed away. */
export function printMaze(rows: readonly string[]): string {
  const keeps = (row: string, index: number): boolean => index === 0 || (index === rows.length - 1 && !row.trim());
  return rows
    .map((row, index) => `${keeps(row, index) ? row.replace(index === 0 ? /^ | $/g : / $/, "-") : row}\n`)
    .join("");
}
