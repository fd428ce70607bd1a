import { printable } from "../../text/printable.ts";
import type { Text } from "../../text/text.ts";
import { checkLesson, failuresOf, type LessonCheck } from "../../workshop/check.ts";
import { CODE_LANGUAGES, type CodeLanguage, LESSON_IDS, type LessonId } from "../../workshop/ids.ts";
import type { Runner } from "../../workshop/sandbox/runner.ts";
import { lessonTitle, lessonWords } from "../../workshop/sentences.ts";
import { type Context, WrongUsage } from "../context.ts";
import { filesFor, requireFolder, sourcesOf } from "../learn/folder.ts";
import type { SceneName } from "../learn/play.ts";
import { threadRunner } from "../learn/runner.ts";
import { shellWord } from "../shell-word.ts";
import type { Run } from "../usage/spec.ts";

interface Options {
  lesson?: LessonId;
  hints?: number;
  play?: SceneName;
  plain?: boolean;
  json?: boolean;
}

type Runners = Record<CodeLanguage, Runner>;

interface Task {
  id: LessonId;
  passed: boolean;
  failures: string[];
  language: CodeLanguage;
  printed: string[];
}

const SHOWN_OUTPUT = 20;

function printedBy(check: LessonCheck): string[] {
  if ("rows" in check) return check.rows.flatMap(({ call }) => call?.printed ?? []);
  return check.games.flatMap(({ frames }) => frames.flatMap(({ printed }) => printed));
}

/** A lesson that is there in both languages passes if either does. */
async function checkTask(text: Text, runners: Runners, folder: string, id: LessonId): Promise<Task> {
  const tries: Task[] = [];
  for (const { file, language, code, isUtf8 } of sourcesOf(folder, id)) {
    const check = await checkLesson(runners[language], id, code);
    const failures = failuresOf({ text, language }, check).map(({ message }) => `${file}: ${message}`);
    if (!check.passed && !isUtf8) failures.unshift(`${file}: ${text.say("workshop.cli.not-utf8")}`);
    tries.push({ id, passed: check.passed, failures, language, printed: printedBy(check) });
    if (check.passed) return tries.at(-1) as Task;
  }
  const files = text.list(CODE_LANGUAGES.flatMap((language) => filesFor(id, language)));
  const failures =
    tries.length > 0 ? tries.flatMap((each) => each.failures) : [text.say("workshop.cli.no-file", { files })];
  return { id, passed: false, language: "javascript", printed: [], ...tries[0], failures };
}

/** Details are given for one lesson only: the first that fails. */
function report({ text, print }: Context, tasks: Task[], folder: string, hints = 0): void {
  print(text.say("workshop.progress", { passed: tasks.filter(({ passed }) => passed).length, count: tasks.length }));
  const next = tasks.find(({ passed }) => !passed);
  if (!next) return;
  const { id, language, failures, printed } = next;
  print(`\n${lessonTitle(text, id)} (${id})`);
  for (const failure of failures) print(`  ${failure}`);
  if (printed.length > 0) print(text.say("workshop.printed"));
  for (const line of printed.slice(-SHOWN_OUTPUT)) print(`  ${printable(line)}`);
  const all = lessonWords({ text, language }, id).hints;
  for (const [index, hint] of all.slice(0, hints).entries())
    print(text.say("workshop.cli.hint", { number: index + 1, hint }));
  if (hints < all.length)
    print(text.say("workshop.cli.next-hint", { folder: shellWord(folder), id, number: String(hints + 1) }));
}

export const run: Run<Options> = async (context, { lesson, hints, play, plain, json }, [folder = "."]) => {
  const { text, print } = context;
  if (play && (json || lesson || hints)) throw new WrongUsage("workshop.cli.play-alone");
  requireFolder(folder);
  const runners = { javascript: threadRunner("javascript"), python: threadRunner("python") };
  try {
    if (play) return await (await import("../learn/play.ts")).playScenes(context, runners, folder, play, plain);
    const tasks: Task[] = [];
    for (const id of lesson ? [lesson] : LESSON_IDS) {
      const task = await checkTask(text, runners, folder, id);
      tasks.push(task);
      if (!json)
        print(text.say("workshop.cli.task", { passed: String(task.passed), id, title: lessonTitle(text, id) }));
    }
    if (json)
      print(JSON.stringify({ tasks: tasks.map(({ id, passed, failures }) => ({ id, passed, failures })) }, null, 2));
    else report(context, tasks, folder, hints);
    return tasks.every(({ passed }) => passed) ? 0 : 1;
  } finally {
    for (const runner of Object.values(runners)) runner.close();
  }
};
