import { MAX_SIDE } from "../rpg/setup.ts";
import { Findings } from "./findings.ts";
import type { Reading } from "./problem.ts";

const LINE = /[^\r\n]+/g;
const COMMENT = /^\s*(?:\/\/|#(?![#PNSEF]))/;
/** A cell is any character but those that people and spreadsheets put between cells. */
const CELL = /[^\s,;|"\p{Cf}]/gu;

/** A row's text, and the offset in the file of each of its characters. */
export interface MapLine {
  text: string;
  offsetOf(index: number): number;
}

/** The rows of a Classic map, in capitals with nothing between them. Reports every error. */
export function mapRows(findings: Findings, lines: Iterable<MapLine>, start: number): string[] {
  const rows: string[] = [];
  let starts = 0;
  for (const { text, offsetOf } of lines) {
    let row = "";
    for (const { 0: written, index } of text.matchAll(CELL)) {
      if (row.length === MAX_SIDE || rows.length === MAX_SIDE) {
        findings.fail(offsetOf(index), "files.map.too-large", { most: MAX_SIDE });
        return rows;
      }
      const known = /[PNSEF]/i.test(written);
      const letter = known ? written.toUpperCase() : "N";
      if (!known) findings.fail(offsetOf(index), "files.map.letter", { found: written });
      if (letter === "P" && ++starts > 1) findings.fail(offsetOf(index), "files.map.second-start");
      row += letter;
    }
    if (row === "") continue;
    const width = (rows[0] ?? row).length;
    if (row.length !== width) findings.fail(offsetOf(0), "files.map.ragged", { length: row.length, width });
    rows.push(row);
  }
  if (starts === 0) findings.fail(start, "files.map.no-start");
  if (!rows.some((row) => row.includes("F"))) findings.fail(start, "files.map.no-finish");
  return rows;
}

function* linesOf(text: string): Generator<MapLine> {
  for (const { 0: line, index } of text.matchAll(LINE)) {
    if (!COMMENT.test(line)) yield { text: line, offsetOf: (at) => index + at };
  }
}

/** Whether a text is mostly the letters of a Classic map. */
export function looksLikeMap(head: string): boolean {
  const cells = [...linesOf(head)].flatMap(({ text }) => text.match(CELL) ?? []);
  return cells.length > 1 && cells.filter((cell) => /[PNSEF]/i.test(cell)).length > cells.length * 0.7;
}

export function readMap(text: string): Reading<{ rows: string[] }> {
  const findings = new Findings(text);
  return findings.reading({ rows: mapRows(findings, linesOf(text), 0) });
}
