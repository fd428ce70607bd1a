import { MEANINGS, type Meaning } from "../../formats/class-list/columns.ts";
import { type ClassList, decodeClassList, MAX_LIST_BYTES, readClassList } from "../../formats/class-list/read.ts";
import { enrolAll } from "../../play/presenters/desk/jobs.ts";
import type { PlannedStudent } from "../../play/service/desk/api.ts";
import { enrolmentService } from "../../play/service/desk/enrolment.ts";
import { Refused } from "../../play/service/refused.ts";
import { widthOf } from "../../terminal/screen/width.ts";
import { sayCause } from "../../text/files/problems.ts";
import { printable } from "../../text/printable.ts";
import { type Context, WrongUsage } from "../context.ts";
import { safeJson } from "../files/json.ts";
import { printProblems, sayProblems, withFile } from "../files/read.ts";
import { progressBar } from "../progress.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  group?: string;
  columns?: string;
  fromLine?: number;
  dryRun?: boolean;
  json?: boolean;
}

interface Enrolment {
  created: { name: string; login: string; password?: string }[];
  existing: { name: string; login: string }[];
  skipped: { line: number; reason: string }[];
}

function meaningsIn(flag: string): Meaning[] {
  return flag.split(",").map((word) => {
    const meaning = MEANINGS.find((each) => each === (word.trim().toLowerCase() || "ignore"));
    if (!meaning) throw new WrongUsage("desk.enrol.bad-columns", { found: word, choices: MEANINGS.join(", ") });
    return meaning;
  });
}

async function readList(context: Context, path: string, { columns, fromLine }: Options): Promise<ClassList> {
  const choices = { columns: columns === undefined ? undefined : meaningsIn(columns), fromLine };
  const decoded = decodeClassList(await withFile(path, (file) => file.read(Math.min(file.size, MAX_LIST_BYTES + 1))));
  const { value: list, errors } =
    decoded.value === null ? { ...decoded, value: null } : readClassList(decoded.value, choices);
  const problems = sayProblems(context, path, {
    warnings: decoded.warnings,
    errors: list?.doubt ? [list.doubt] : errors,
  });
  const [cause, ...others] = problems.errors;
  printProblems(context, { ...problems, errors: others });
  if (list && cause === undefined) return list;
  const example = list?.doubt?.line ? list.columns.map(({ meaning }) => meaning).join() : null;
  const advice = example === null ? "" : ` ${context.text.say("desk.enrol.name-columns", { example })}`;
  throw new Refused("invalid", "desk.enrol.nobody", { cause: `${cause}${advice}` });
}

function printTable({ print }: Context, rows: string[][]): void {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0]?.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? "")))) ?? [];
  const pad = (cell: string, column: number): string => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  for (const row of cells) print(`  ${row.map(pad).join("  ").trimEnd()}`);
}

function report(
  context: Context,
  { created, existing, skipped }: Enrolment,
  planned: PlannedStudent[],
  dryRun: boolean,
): void {
  const { text, print } = context;
  const groups = new Map(planned.map(({ login, group }) => [login, group || text.say("desk.group.none")]));
  print(text.say(dryRun ? "desk.enrol.would-create" : "desk.enrol.created", { count: created.length }));
  printTable(
    context,
    created.map(({ name, login, password }) => [name, login, ...(password ? [password] : []), groups.get(login) ?? ""]),
  );
  if (existing.length > 0) print(text.say("desk.enrol.existing", { count: existing.length }));
  printTable(
    context,
    existing.map(({ name, login }) => [name, login, groups.get(login) ?? ""]),
  );
  for (const { line, reason } of skipped) print(text.say("desk.list.at", { line, cause: reason }));
  if (!dryRun && created.length > 0) print(text.say("desk.enrol.slips-wait"));
}

export const run: Run<Options> = async (context, options, [path = ""]) => {
  const { text } = context;
  const list = await readList(context, path, options);
  const students = list.students.map(({ name, group }) => ({ name, group: options.group ?? group }));
  const service = enrolmentService(await context.backend());
  const planned = await service.previewEnrolment({ students });
  const named = (exists: boolean): Enrolment["existing"] =>
    planned.filter((row) => row.exists === exists).map(({ name, login }) => ({ name, login }));
  for (const { name, namesake } of planned) {
    if (namesake) context.warn(text.say("desk.enrol.namesake", { name, login: namesake }));
  }

  const bar = progressBar((done, total) => text.say("desk.enrol.progress", { done, total }));
  const created = options.dryRun ? named(false) : await enrolAll(service, { students }, bar.show).finally(bar.clear);
  const enrolment: Enrolment = {
    created,
    existing: named(true),
    skipped: list.skipped.map((problem) => ({ line: problem.line, reason: sayCause(text, problem) })),
  };
  if (options.json) context.print(safeJson(enrolment));
  else report(context, enrolment, planned, options.dryRun === true);
  return 0;
};
