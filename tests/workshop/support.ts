import { afterAll } from "vitest";
import { threadRunner } from "../../src/cli/learn/runner.ts";
import { checkLesson, failuresOf } from "../../src/workshop/check.ts";
import type { CodeLanguage, LessonId } from "../../src/workshop/ids.ts";
import { english } from "../support/text.ts";

/** The built worker of `marcel learn check`, for a whole file of tests. */
export function workshop(language: CodeLanguage) {
  const runner = threadRunner(language);
  afterAll(() => runner.close());
  async function check(id: LessonId, code: string) {
    const checked = await checkLesson(runner, id, code);
    const failures = failuresOf({ text: english, language }, checked);
    return { ...checked, failures, said: failures.map(({ message }) => message.replaceAll("`", "")).join("\n") };
  }
  return { runner, check };
}
