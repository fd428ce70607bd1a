import { FILE_LIMITS } from "./limits.ts";
import type { Problem, ProblemCode, Reading } from "./problem.ts";

interface Finding {
  offset: number;
  problem: Problem;
}

export interface Place {
  line: number;
  column: number;
}

/** The line and column of offset `to`, given that offset `from` is at `place`. Columns count code points. */
export function advance(place: Place, text: string, from: number, to: number): Place {
  let { line, column } = place;
  for (let at = from; at < to; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 10 || (unit === 13 && text.charCodeAt(at + 1) !== 10)) {
      line++;
      column = 1;
    } else if (unit < 0xdc00 || unit > 0xdfff) column++;
  }
  return { line, column };
}

/** A piece of a file that is short enough to quote. */
export function excerpt(text: string): string {
  const start = [...text.slice(0, 100)];
  return start.length > 40 ? `${start.slice(0, 40).join("")}…` : text;
}

/** Collects the problems of one text by offset, and works out their lines and columns in a single pass at the end. */
export class Findings {
  readonly text: string;
  private readonly warnings: Finding[] = [];
  private readonly errors: Finding[] = [];

  constructor(text: string) {
    this.text = text;
  }

  get failed(): boolean {
    return this.errors.length > 0;
  }

  /** No more errors will be listed, so there is no use in looking for them. */
  get full(): boolean {
    return this.errors.length > FILE_LIMITS.problems;
  }

  /** A piece of the text, to show in a message. Messages get pasted into e-mails, so a password stays hidden. */
  quote(start: number, end: number): string {
    const piece = this.text.slice(start, Math.min(end, start + 200)).replace(/\s+/g, " ");
    const isSecret = /(?:pas+w\w*|credentials)["']?\s*:?[^{}\r\n]*$/i.test(
      this.text.slice(Math.max(0, start - 100), start),
    );
    return isSecret && /[\p{L}\p{N}]/u.test(piece) ? "***" : excerpt(piece.replace(/(pas+w\w*\W).+/i, "$1…"));
  }

  warn(offset: number, code: ProblemCode, values?: Problem["values"]): void {
    if (this.warnings.length <= FILE_LIMITS.problems) this.warnings.push({ offset, problem: { code, values } });
  }

  fail(offset: number, code: ProblemCode, values?: Problem["values"]): void {
    if (!this.full) this.errors.push({ offset, problem: { code, values } });
  }

  reading<Value>(value: Value | null): Reading<Value> {
    return {
      value: this.failed ? null : value,
      warnings: this.placed(this.warnings),
      errors: this.placed(this.errors),
    };
  }

  private placed(findings: Finding[]): Problem[] {
    const { problems: most } = FILE_LIMITS;
    let place = { line: 1, column: 1 };
    let reached = 0;
    const listed = findings.slice(0, most).sort((one, other) => one.offset - other.offset);
    const problems: Problem[] = listed.map(({ offset, problem }) => {
      place = advance(place, this.text, reached, offset);
      reached = offset;
      return { ...problem, ...place };
    });
    return findings.length > most ? [...problems, { code: "files.problem.more", values: { most } }] : problems;
  }
}
