import type { Problem } from "../../formats/problem.ts";
import type { Text } from "../text.ts";

/** A problem's cause and likely fix, without its place. */
export function sayCause(text: Text, problem: Problem): string {
  return text.say(problem.code, problem.values);
}

/** A problem as one line: the file, the place, the cause and the likely fix. */
export function sayProblem(text: Text, file: string, problem: Problem): string {
  const { line, column = 1 } = problem;
  const cause = sayCause(text, problem);
  if (line === undefined) return text.say("files.problem.in-file", { file, cause });
  return text.say("files.problem.at", { file, line, column, cause });
}
