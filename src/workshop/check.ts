import { type BotCheck, checkBot, failedBotChecks } from "./bots/check.ts";
import { isRuleId, type LessonId } from "./ids.ts";
import { checkRule, failedRuleChecks, type RuleCheck } from "./rules/check.ts";
import { programOf, type Runner } from "./sandbox/runner.ts";
import { botFailures, type Failure, ruleFailures, type Voice } from "./sentences.ts";

export type LessonCheck = RuleCheck | BotCheck;

/** The one check of a lesson, in the browser and in `marcel learn check`. */
export function checkLesson(runner: Runner, id: LessonId, code: string, signal?: AbortSignal): Promise<LessonCheck> {
  const program = programOf(code);
  return isRuleId(id) ? checkRule(runner, program, id) : checkBot(runner, program, id, signal);
}

export const failuresOf = (voice: Voice, check: LessonCheck): Failure[] =>
  "rows" in check ? ruleFailures(voice, check) : botFailures(voice, check);

export const failedChecksOf = (check: LessonCheck): string[] =>
  "rows" in check ? failedRuleChecks(check) : failedBotChecks(check);
