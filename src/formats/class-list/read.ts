import { decode } from "../encoding.ts";
import { excerpt } from "../findings.ts";
import { CLASS_LIST_LIMITS } from "../limits.ts";
import { failed, type Problem, type Reading } from "../problem.ts";
import {
  contentOf,
  guessColumns,
  headerScore,
  isAllTitles,
  isNamePart,
  type Meaning,
  usualContent,
} from "./columns.ts";
import { type Row, readRows } from "./rows.ts";

export interface ListedStudent {
  line: number;
  name: string;
  /** Empty when the list names none. */
  group: string;
}

export interface ClassList {
  columns: { title: string; samples: string[]; meaning: Meaning }[];
  /** Set when the meanings are only a guess. Nobody may be enrolled until a person has confirmed them. */
  doubt: Problem | null;
  students: ListedStudent[];
  /** The rows that have something in them and give no student. */
  skipped: (Problem & { line: number })[];
}

export interface ListChoices {
  /** What each column holds, in place of the guess. */
  columns?: readonly Meaning[];
  /** The line of the first student, in place of the guess. */
  fromLine?: number;
}

const TOO_LARGE: Problem = { code: "files.limit.size", values: { most: CLASS_LIST_LIMITS.megabytes } };
export const MAX_LIST_BYTES = CLASS_LIST_LIMITS.megabytes * 2 ** 20;

/** A saved list as text. */
export function decodeClassList(bytes: Uint8Array): Reading<string> {
  if (bytes.length > MAX_LIST_BYTES) return failed(TOO_LARGE);
  const { value, warnings, errors } = decode(bytes);
  if (value) return { value: value.text, warnings, errors };
  return errors[0]?.code === "files.text.broken" ? failed(...errors) : failed({ code: "desk.list.not-text" });
}

const TITLE = /^(?:class|list|group|register|students|clasa|lista|grupa|catalog|elevii)\b/i;

const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
const widthOf = (rows: readonly Row[]): number =>
  Math.max(...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));

function headerIndex(rows: readonly Row[]): number {
  const scores = rows.slice(0, 20).map(({ cells }) => headerScore(cells));
  const best = Math.max(...scores);
  if (best > 0) return scores.indexOf(best);
  return isAllTitles(rows[0]?.cells ?? []) ? 0 : -1;
}

/** With no known header, how many of the first rows are unlike the rest: titles, or a header in unknown words. */
function titleRows(rows: readonly Row[]): number {
  const later = rows.slice(Math.min(5, rows.length >> 1));
  const cells = later.map((row) => row.cells);
  const hasFigures = (row: Row): boolean => /[\d:]/.test(row.cells.join(""));
  const isTitle = (row: Row): boolean =>
    (filled(row) === 1 && TITLE.test(row.cells.join("")) && !later.some((other) => TITLE.test(other.cells.join("")))) ||
    (filled(row) === 1 && later.every((other) => filled(other) > 1)) ||
    (hasFigures(row) && filled(row) === 1 && !later.some(hasFigures)) ||
    row.cells.some(
      (cell, column) =>
        /^(?:words|code)$/.test(contentOf(cell)) && /^(?:number|e-mail)$/.test(usualContent(cells, column)),
    );
  return Math.max(
    0,
    rows.slice(0, 6).findIndex((row) => !isTitle(row)),
  );
}

/** Without the number or bullet of a typed list, or the e-mail address of a copied contact. */
const bare = (cell = ""): string =>
  cell
    .replace(/^(?:\d+ ?[.)] ?|[-*•] )/, "")
    .replace(/[<(]?[^\s<(]+@[^\s.]+\.\S+/g, "")
    .replace(/ +/g, " ")
    .trim();

/** "Lark, Ada" is Ada Lark. */
function inSpokenOrder(name: string): string {
  const [last = "", first = "", ...rest] = name.split(/ ?, ?/);
  if (rest.length > 0 || /^(?:jr|sr|ii|iii|iv)\.?$/i.test(first)) return name;
  return `${first} ${last}`.trim();
}

function studentIn({ line, cells }: Row, meanings: readonly Meaning[]): ListedStudent {
  const all = (meaning: Meaning): string[] => cells.filter((_, column) => meanings[column] === meaning);
  const parts = [...all("first").map(bare), ...all("name").map(bare).map(inSpokenOrder), ...all("last").map(bare)];
  return { line, name: parts.filter(Boolean).join(" "), group: all("group").filter(Boolean).join(" ") };
}

function errorIn(row: Row, { name, group }: ListedStudent, width: number): Problem | null {
  const { line } = row;
  const most = CLASS_LIST_LIMITS.name;
  if (/[\p{Cc}\p{Cs}]/u.test(name + group)) return { code: "desk.list.control", line };
  if ([...name].length > most || [...group].length > most) return { code: "desk.list.long", values: { most }, line };
  return widthOf([row]) > width ? { code: "desk.list.extra-cells", values: { width }, line } : null;
}

/** A remark in brackets, a total, a count such as "Boys: 12", or a spreadsheet's error such as #N/A or #REF!. */
const NOT_A_NAME = /^[([].*[)\]]$|^total\b|^points possible$|: ?\d+$|#(?:N\/A|[A-Z/0]+[!?])/i;
const isName = (name: string): boolean => /\p{L}/u.test(name) && !NOT_A_NAME.test(name);

/** "7B" or "Class 7B", between the names of one class and the next. */
const isHeading = (row: Row): boolean =>
  filled(row) === 1 && /^(?:(?:class|clasa) .*\d.*|\d{1,2}[ .-]?\p{L})$/iu.test(row.cells.join(""));

/** Reads what a teacher pastes or saves from a spreadsheet. */
export function readClassList(text: string, choices: ListChoices = {}): Reading<ClassList> {
  if (text.length > MAX_LIST_BYTES) return failed(TOO_LARGE);
  const { value: rows, errors: unreadable } = readRows(text);
  if (!rows) return failed(...unreadable);
  if (rows.length === 0) return failed({ code: "desk.list.empty" });
  const tooMany = (line: number): Reading<never> =>
    failed({ code: "desk.list.many", values: { most: CLASS_LIST_LIMITS.students }, line });
  const far = rows[CLASS_LIST_LIMITS.students * 5];
  if (far) return tooMany(far.line);
  const wide = rows.find((row) => widthOf([row]) > CLASS_LIST_LIMITS.columns);
  if (wide) return failed({ code: "desk.list.wide", values: { most: CLASS_LIST_LIMITS.columns }, line: wide.line });

  const at = headerIndex(rows);
  const header = rows[at];
  const { fromLine = rows[header ? at + 1 : titleRows(rows)]?.line ?? Infinity } = choices;
  const body = rows.filter(({ line }) => line >= fromLine);
  if (!body[0]) return failed({ code: "desk.list.empty" });
  const cells = body.map((row) => row.cells);
  const width = header ? Math.max(header.cells.length, choices.columns?.length ?? 0) : widthOf(body);
  const guess = guessColumns(header?.cells ?? null, cells, width);
  const meanings = guess.meanings.map((guessed, at) => (choices.columns ? (choices.columns[at] ?? "ignore") : guessed));
  const columns = meanings.map((meaning, column) => ({
    title: header?.cells[column] ?? "",
    samples: cells
      .flatMap((each) => each[column] || [])
      .slice(0, 3)
      .map(excerpt),
    meaning,
  }));

  const list: ClassList = { columns, doubt: null, students: [], skipped: [] };
  if (!(choices.columns || guess.isSure) || !meanings.some(isNamePart)) {
    const code = meanings.some(isNamePart) ? "desk.list.unclear" : "desk.list.no-name-column";
    list.doubt = { code, values: { found: body[0].cells.map(excerpt).join(" | ") }, line: body[0].line };
  }
  // Where most rows look like headings, they are what the students are called.
  const hasHeadings = body.filter(isHeading).length * 2 <= body.length;
  const errors: Problem[] = [];
  for (const row of rows.filter((each) => each !== header)) {
    const student = studentIn(row, meanings);
    const { line } = row;
    const values = { found: excerpt(row.cells.filter(Boolean).join(" ")) };
    const error = errorIn(row, student, width);
    const repeatsHeader = row.cells.join() === header?.cells.join();
    const isTitle = line < fromLine || repeatsHeader || (hasHeadings && isHeading(row));
    if (isTitle) list.skipped.push({ code: "desk.list.title", values, line });
    else if (error && !list.doubt) errors.push(error);
    else if (isName(student.name)) list.students.push(student);
    else list.skipped.push({ code: "desk.list.no-name", values, line });
  }
  const surplus = list.students[CLASS_LIST_LIMITS.students];
  if (surplus) return tooMany(surplus.line);
  if (errors.length > 0) return failed(...errors.slice(0, 20));
  if (list.students.length === 0) list.doubt ??= { code: "desk.list.empty" };
  return { value: list, warnings: [], errors };
}
