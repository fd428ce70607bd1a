import type { Text } from "../text/text.ts";
import { JAVASCRIPT_BOTS } from "./bots/stubs-javascript.ts";
import { PYTHON_BOTS } from "./bots/stubs-python.ts";
import { type CodeLanguage, isRuleId, type LessonId } from "./ids.ts";
import { ruleStub } from "./rules/stubs.ts";

type Comment = "change" | "here" | "connect" | "ahead" | "onward" | "start";

/** The code that a lesson starts with, commented in the student's language. */
export function stubOf(text: Text, id: LessonId, language: CodeLanguage): string {
  const code = isRuleId(id) ? ruleStub(id, language) : (language === "python" ? PYTHON_BOTS : JAVASCRIPT_BOTS)[id];
  return code.replace(/\{\{(\w+)\}\}/g, (_, name: Comment) => text.say(`workshop.comment.${name}`));
}
