/** A spreadsheet runs a cell that starts with one of these as a formula, even after blanks and inside quotes. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
/** And it turns these into numbers or dates. */
const FIGURE = /^\d[\d\s.,:/e-]*$/i;

function cell(value: string | number | null): string {
  if (typeof value !== "string") return String(value ?? "");
  // Where a semicolon parts the columns, as in Romania, a formula could also start after one.
  const inert = value.replace(/([;\t\r\n]\s*"*)([=+\-@])/g, "$1'$2");
  return `"${(FORMULA.test(inert) || FIGURE.test(inert) ? `'${inert}` : inert).replaceAll('"', '""')}"`;
}

/** A table as CSV whose texts stay text. The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(rows: readonly (readonly (string | number | null)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
