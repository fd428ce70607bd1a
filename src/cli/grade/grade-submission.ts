import { Refused } from "../../play/service/refused.ts";
import type { Text } from "../../text/text.ts";
import { checkLessons } from "./check-lessons.ts";
import { type Grading, playTask } from "./play-task.ts";
import { failedResult, type TaskResult } from "./results.ts";
import { BOT_FILES, type Submission } from "./submissions.ts";
import { SUBMISSION_LIMITS, TooLarge, WorkingCopy } from "./working-copy.ts";

/** Why a submission's files could not be used. Any other error is ours, and is thrown on. */
function sayUnusable(text: Text, error: unknown): string {
  if (error instanceof TooLarge) return text.say("kit.grade.too-large", SUBMISSION_LIMITS);
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "ENOSPC" || !(syscall || code?.startsWith("ERR_FS") || error instanceof Refused)) throw error;
  return text.say("kit.grade.unreadable", { code: code ?? "" });
}

const sayNoBot = (text: Text, inner: string[]): string =>
  inner.length > 0
    ? text.say("kit.grade.several-bots", { folders: text.list(inner) })
    : text.say("kit.grade.no-bot", { files: BOT_FILES.join(", ") });

/** One result for each task. Nothing that the submission holds or does makes this throw. */
export async function gradeSubmission(
  grading: Grading,
  { folder, bot, inner }: Submission,
  wrap?: string,
): Promise<TaskResult[]> {
  const { text, assignment } = grading;
  const results: TaskResult[] = [];
  let lessons: Awaited<ReturnType<typeof checkLessons>> | undefined;

  async function inCopy<Result>(work: (copy: WorkingCopy) => Promise<Result>): Promise<Result> {
    const copy = new WorkingCopy(folder, wrap);
    return work(copy).finally(() => copy.remove());
  }

  for (const task of assignment.tasks) {
    try {
      if (task.type === "lesson") {
        lessons ??= await inCopy((copy) => checkLessons(text, copy));
        results.push(lessons(task));
      } else if (bot === null) results.push(failedResult(task, sayNoBot(text, inner)));
      else results.push(await inCopy((copy) => playTask(grading, task, copy, bot)));
    } catch (error) {
      results.push(failedResult(task, sayUnusable(text, error)));
    }
  }
  return results;
}
