import { once } from "node:events";
import * as z from "zod";
import { shorten } from "../../bots/fault.ts";
import type { Text } from "../../text/text.ts";
import { packagePath } from "../package-root.ts";
import { endProcess, startProcess } from "../sim/bot-process.ts";
import { MAX_OUTPUT } from "../sim/program-bot.ts";
import type { Task } from "./assignment.ts";
import { emptyResult, failedResult, MOST_REASONS, type TaskResult } from "./results.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** For all of one student's lessons. The checker has its own, far shorter limit for each call of their code. */
const CHECK_MS = 600_000;

const LESSONS = z.object({
  tasks: z.array(z.object({ id: z.string(), passed: z.boolean(), failures: z.array(z.string()) })),
});

/** What `marcel learn check --json` prints for the copy, and its complaints. */
async function runChecker(text: Text, copy: WorkingCopy): Promise<{ output: string; errors: string }> {
  const argv = [
    process.execPath,
    packagePath("dist", "marcel.cjs"),
    "--lang",
    text.lang,
    "learn",
    "check",
    ".",
    "--json",
  ];
  const child = startProcess(copy.launch(argv), ["ignore", "pipe", "pipe"]);
  const printed = { output: "", errors: "" };
  for (const [name, stream] of [
    ["output", child.stdout],
    ["errors", child.stderr],
  ] as const) {
    stream?.setEncoding("utf8").on("data", (chunk: string) => {
      printed[name] = (printed[name] + chunk).slice(-MAX_OUTPUT);
    });
  }
  await once(child, "close", { signal: AbortSignal.timeout(CHECK_MS) }).catch(() => {});
  endProcess(child);
  return printed;
}

function parse(output: string): z.infer<typeof LESSONS> | undefined {
  try {
    return LESSONS.parse(JSON.parse(output.slice(output.indexOf("{"))));
  } catch {
    return undefined;
  }
}

/** Checks a student's workshop lessons once, and gives the result for any task that names one. */
export async function checkLessons(
  text: Text,
  copy: WorkingCopy,
): Promise<(task: Task & { type: "lesson" }) => TaskResult> {
  const { output, errors } = await runChecker(text, copy);
  const checked = parse(output);
  return (task) => {
    const lesson = checked?.tasks.find(({ id }) => id === task.lesson);
    if (!lesson) return failedResult(task, text.say("kit.grade.no-check", { detail: shorten(errors.trim()) }));
    return { ...emptyResult(task), wins: Number(lesson.passed), reasons: lesson.failures.slice(0, MOST_REASONS) };
  };
}
