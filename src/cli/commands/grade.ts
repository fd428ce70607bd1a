import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Refused } from "../../play/service/refused.ts";
import { csvOf } from "../../text/hosting/csv.ts";
import { printable } from "../../text/printable.ts";
import type { Text } from "../../text/text.ts";
import { WrongUsage } from "../context.ts";
import { safeJson } from "../files/json.ts";
import { checkOutputs, makeFolder, writeTo } from "../files/write.ts";
import { type Assignment, readAssignment } from "../grade/assignment.ts";
import { writeFeedback } from "../grade/feedback.ts";
import { gradeSubmission } from "../grade/grade-submission.ts";
import { type Grade, gradeOf } from "../grade/results.ts";
import { findSubmissions } from "../grade/submissions.ts";
import { progressBar } from "../progress.ts";
import type { Run } from "../usage/spec.ts";

const MOST_SUBMISSIONS = 10_000;

interface Options {
  csv?: string;
  feedback?: string;
  wrap?: string;
  jobs?: number;
  json?: boolean;
}

const rounded = (points: number): number => Math.round(100 * points) / 100;

/** A gradebook or a script reads the header, so it is the same in every language. */
function gradebook({ tasks }: Assignment, grades: readonly Grade[]): string {
  const rows = grades.map(({ name, points, tasks: graded }) => [
    name,
    rounded(points),
    ...graded.map((task) => rounded(task.points)),
    graded.reduce((sum, { faults }) => sum + faults, 0),
    printable([...new Set(graded.flatMap(({ reasons }) => reasons))].join(" ")),
  ]);
  return csvOf([["name", "points", ...tasks.map(({ id }) => id), "faults", "reasons"], ...rows]);
}

function gradeLines(text: Text, { tasks }: Assignment, { name, points, tasks: graded }: Grade): string[] {
  const most = tasks.reduce((sum, task) => sum + task.points, 0);
  const reasons = new Set(graded.flatMap((task) => task.reasons));
  const details = graded.map(({ id, points, wins, games, faults }, at) =>
    text.say("kit.grade.task", { id, points, wins, games, faults, most: tasks[at]?.points ?? 0 }),
  );
  const indented = [...details, ...reasons].map((line) => `   ${printable(line)}`);
  return [`${printable(name)}: ${text.say("kit.grade.points", { points, most })}`, ...indented];
}

export const run: Run<Options> = async (
  context,
  { csv, feedback, wrap, json, jobs = availableParallelism() },
  args,
) => {
  const { print, warn } = context;
  const [path = "", folder = ""] = args;
  if (wrap?.trim() === "") throw new WrongUsage("cli.usage.no-value", { given: "--wrap" });
  const assignment = await readAssignment(context, path);
  const text = context.text.withWords(assignment.book.words);
  const submissions = findSubmissions(folder, feedback);
  if (submissions.length === 0) throw new Refused("missing", "kit.grade.empty", { folder });
  if (submissions.length > MOST_SUBMISSIONS)
    throw new Refused("too-many", "kit.grade.many", { most: MOST_SUBMISSIONS });
  checkOutputs({ "--csv": csv }, [path, ...submissions.flatMap(({ folder, bot }) => (bot ? join(folder, bot) : []))]);
  if (feedback !== undefined) makeFolder(feedback);
  if (wrap === undefined && submissions.length > 1) warn(text.say("kit.grade.rights"));

  const progress = progressBar((done, total, seconds) => text.say("kit.grade.progress", { done, total, seconds }));
  const grades: Grade[] = [];
  const unstartable = new Set<string>();
  let done = 0;
  const onGame = (): void => progress.show(done, submissions.length);
  const queue = submissions.entries();
  async function work(): Promise<void> {
    for (const [index, submission] of queue) {
      const results = await gradeSubmission(
        { text, assignment, withFeedback: feedback !== undefined, onGame },
        submission,
        wrap,
      );
      grades[index] = gradeOf(submission.name, results);
      if (results.some((result) => result.unstartable)) unstartable.add(submission.name);
      if (feedback !== undefined) writeFeedback(text, assignment, feedback, submission.name, results);
      progress.show(++done, submissions.length);
    }
  }
  await Promise.all(Array.from({ length: jobs }, work)).finally(progress.clear);

  if (csv !== undefined) writeTo(csv, gradebook(assignment, grades));
  const lines = (): string[] => grades.flatMap((grade) => gradeLines(text, assignment, grade));
  print(
    json
      ? safeJson({ students: grades })
      : [...(assignment.title ? [printable(assignment.title), ""] : []), ...lines()].join("\n"),
  );
  if (csv !== undefined) warn(text.say("kit.grade.wrote-csv", { path: csv }));
  if (feedback !== undefined) warn(text.say("kit.grade.wrote-feedback", { path: feedback }));
  if (unstartable.size === 0) return 0;
  warn(text.say("kit.grade.unstartable", { count: unstartable.size }));
  return 1;
};
