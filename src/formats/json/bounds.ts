import type { Findings } from "../findings.ts";
import { FILE_LIMITS } from "../limits.ts";
import { Marks } from "./marks.ts";

/** Checks FILE_LIMITS before parsing, so that a file past one is refused without building its tree. */
export function isWithinLimits(findings: Findings, holdsAccounts: boolean): boolean {
  const { text } = findings;
  const marks = new Marks();
  // For each open list near the top, the objects in it so far. NaN marks an object.
  const entries: number[] = [];
  let values = 0;
  for (let last = 0, at = marks.next(text, 0); ; last = at, at = marks.next(text, at + 1)) {
    const mark = text[at];
    const { depth } = marks;
    if (mark === "[" || mark === "{") entries[depth] = mark === "[" ? 0 : Number.NaN;
    if (mark === "{" && depth <= 3) entries[depth - 1] = (entries[depth - 1] ?? Number.NaN) + 1;
    if (mark !== "]" && mark !== "}") values++;
    const isLong =
      (at < 0 ? text.length : at) - last > FILE_LIMITS.text &&
      text.slice(last + 1, at < 0 ? undefined : at).trim().length > FILE_LIMITS.text;
    const exceeded =
      (isLong && "text") ||
      (depth > FILE_LIMITS.depth && "depth") ||
      (values > FILE_LIMITS.values && "values") ||
      (holdsAccounts && (entries[depth - 1] ?? 0) > FILE_LIMITS.accounts && "accounts");
    if (exceeded) findings.fail(isLong ? last : at, `files.limit.${exceeded}`, { most: FILE_LIMITS[exceeded] });
    if (exceeded || at < 0 || depth < 0) return !exceeded;
  }
}
