import type { RuleId } from "../ids.ts";
import { callRule, type RuleCall } from "../rules/check.ts";
import { trueResult } from "../rules/truth.ts";
import type { Program } from "../sandbox/protocol.ts";
import type { Runner } from "../sandbox/runner.ts";

/** A call that the engine could use. */
export type UsableCall = RuleCall & { verdict: "right" | "wrong" | "mutated" };

/** A student's rule gave nothing that the game can go on with. */
export class BrokenRule extends Error {
  readonly call: RuleCall;

  constructor(call: RuleCall) {
    super(`${call.rule}: ${call.verdict}`);
    this.call = call;
  }
}

/** Unwinds the engine, which can't wait for the worker. */
class Unanswered extends Error {
  readonly rule: RuleId;
  readonly args: unknown[];

  constructor(rule: RuleId, args: unknown[]) {
    super(rule);
    this.rule = rule;
    this.args = args;
  }
}

export interface LoggedCall {
  /** Rises with each entry. */
  number: number;
  call: UsableCall;
}

const KEPT_CALLS = 50;

const keyOf = (rule: RuleId, args: unknown[]): string => rule + JSON.stringify(args);

/**
 * A student's rules for one game. The engine runs outside the worker and calls its rules synchronously, so each input is
 * put to the worker once and the answer is remembered. That is exact for pure functions, which the seven are.
 */
export class StudentRules {
  /** The calls that mattered, oldest first. */
  readonly log: LoggedCall[] = [];
  readonly #runner: Runner;
  readonly #programs: Partial<Record<RuleId, Program>>;
  readonly #answers = new Map<string, UsableCall>();

  /** A rule with no program is the game's own. */
  constructor(runner: Runner, programs: Partial<Record<RuleId, Program>>) {
    this.#runner = runner;
    this.#programs = programs;
  }

  has(rule: RuleId): boolean {
    return rule in this.#programs;
  }

  /** Asks the worker, ahead of the engine. Throws `BrokenRule`. */
  async learn(rule: RuleId, args: unknown[]): Promise<void> {
    const program = this.#programs[rule];
    if (!program) return;
    const call = await callRule(this.#runner, program, rule, args);
    if (call.verdict === "fault" || call.verdict === "wrong-type") throw new BrokenRule(call);
    this.#answers.set(keyOf(rule, args), call as UsableCall);
  }

  /** For the engine: the result, with the student's call when it is theirs. Use it inside `run`, or after `learn`. */
  answer(rule: RuleId, args: unknown[]): { value: unknown; call?: UsableCall } {
    if (!this.has(rule)) return { value: trueResult(rule, args) };
    const call = this.#answers.get(keyOf(rule, args));
    if (!call) throw new Unanswered(rule, args);
    return { value: call.returned.value, call };
  }

  /** Repeats `work` until every call that it makes has an answer. It must change nothing that outlives a failed try. */
  async run<Result>(work: () => Result): Promise<Result> {
    for (;;) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof Unanswered)) throw error;
        await this.learn(error.rule, error.args);
      }
    }
  }

  record(call: UsableCall): void {
    if (this.log.push({ number: (this.log.at(-1)?.number ?? 0) + 1, call }) > KEPT_CALLS) this.log.shift();
  }
}
