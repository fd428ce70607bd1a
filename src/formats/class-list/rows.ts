import Papa from "papaparse";
import { failed, type Reading } from "../problem.ts";
import { headerScore } from "./columns.ts";

/** A row that has something in it. */
export interface Row {
  /** Where it starts, from 1. A quoted cell may span several lines. */
  line: number;
  cells: string[];
}

const SEPARATORS = ["\t", ";", ",", "|"];
/** No list holds this, so each line is one cell. */
const NO_SEPARATOR = "\uffff";
/** A code fence, a rule under a header, or the line that tells Excel the separator. */
const DECORATION = /^(?:```\w*|[ |:]*-{3}[ |:-]*|"?sep=."?) *$/gim;
/** Joiners stay, since Bengali and emoji are spelt with them. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}/gu;

const tidy = (cell: string): string => cell.replace(INVISIBLE, "").replace(/\s+/g, " ").trim().normalize("NFC");

function split(text: string, separator: string): Reading<Row[]> {
  // Papa takes a quote for one only straight after the separator.
  const source = text.replace(new RegExp(`(^|[${separator}]) +"`, "gm"), '$1"');
  const rows: Row[] = [];
  let line = 1;
  let reached = 0;
  let brokenLine = 0;
  Papa.parse<string[]>(source, {
    delimiter: separator,
    newline: "\n",
    step({ data, errors, meta }, parser) {
      if (errors.length > 0) {
        brokenLine = line;
        return parser.abort();
      }
      const cells = data.map(tidy);
      if (cells.some(Boolean)) rows.push({ line, cells });
      line += source.slice(reached, meta.cursor).split("\n").length - 1;
      reached = meta.cursor;
    },
  });
  return brokenLine ? failed({ code: "desk.list.quote", line: brokenLine }) : { value: rows, warnings: [], errors: [] };
}

/** The separator that gives the best header, or else the one that half of the rows have. */
function separatorOf(text: string): string {
  // Quoted parts are blanked, so that a broken quote further down is reported under the right separator.
  const lines = text
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[\t;,|\n"]/g, " "))
    .split("\n")
    .filter((line) => line.trim() !== "");
  const best = (score: (separator: string) => number): [string, number] =>
    [NO_SEPARATOR, ...SEPARATORS]
      .map((separator): [string, number] => [separator, score(separator)])
      .reduce((one, other) => (other[1] > one[1] ? other : one));
  const [byHeader, known] = best((separator) =>
    Math.max(0, ...lines.slice(0, 20).map((line) => headerScore(line.split(separator)))),
  );
  if (known > 0) return byHeader;
  const [commonest, count] = best((separator) => lines.filter((line) => line.includes(separator)).length);
  return count * 2 >= lines.length ? commonest : NO_SEPARATOR;
}

export function readRows(given: string): Reading<Row[]> {
  const text = given
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(DECORATION, "");
  return split(text, separatorOf(text));
}
