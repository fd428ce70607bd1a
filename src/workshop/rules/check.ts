import type { RuleId } from "../ids.ts";
import type { Fault, Program, Returned } from "../sandbox/protocol.ts";
import type { Runner } from "../sandbox/runner.ts";
import { casesOf, type RuleCase } from "./cases.ts";
import { hasResultType, isSame, trueResult } from "./truth.ts";

/** What one call of a student's rule came to. */
export type RuleCall = { rule: RuleId; args: unknown[]; expected: unknown; printed: string[] } & (
  | { verdict: "right" | "wrong" | "wrong-type" | "mutated"; returned: Returned }
  | { verdict: "fault"; fault: Fault }
);

export interface RuleCheck {
  passed: boolean;
  /** `call` is null for a case that was not tried, after a fault that would only repeat. */
  rows: (RuleCase & { call: RuleCall | null })[];
}

/** Faults that depend on the input, so that the other cases are still worth trying. */
const PER_CASE: readonly Fault["kind"][] = ["unknown-name", "no-value", "no-item", "error"];

export async function callRule(runner: Runner, program: Program, rule: RuleId, args: unknown[]): Promise<RuleCall> {
  const reply = await runner.ask({ type: "call", program, name: rule, args });
  const call = { rule, args, expected: trueResult(rule, args), printed: reply.printed };
  if (reply.fault) return { ...call, verdict: "fault", fault: reply.fault };
  if (!hasResultType(rule, reply.value)) return { ...call, verdict: "wrong-type", returned: reply };
  if (!isSame(reply.value, call.expected)) return { ...call, verdict: "wrong", returned: reply };
  return { ...call, verdict: reply.mutated ? "mutated" : "right", returned: reply };
}

export async function checkRule(runner: Runner, program: Program, rule: RuleId): Promise<RuleCheck> {
  const rows: RuleCheck["rows"] = [];
  let isBroken = false;
  for (const each of casesOf(rule)) {
    const call: RuleCall | null = isBroken ? null : await callRule(runner, program, rule, each.args);
    isBroken ||= call?.verdict === "fault" && !PER_CASE.includes(call.fault.kind);
    rows.push({ ...each, call });
  }
  return { passed: rows.every(({ call }) => call?.verdict === "right"), rows };
}

/** The ids of the checks that failed, for a teacher to count. A fault counts once, under its kind. */
export function failedRuleChecks({ rows }: RuleCheck): string[] {
  const ids = rows.flatMap(({ id, call }) => {
    if (!call || call.verdict === "right") return [];
    if (call.verdict === "fault") return call.fault.kind;
    return call.verdict === "wrong" ? id : call.verdict;
  });
  return [...new Set(ids)];
}
