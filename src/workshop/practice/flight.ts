import type { WingsContent } from "../../wings/content.ts";
import { type WingsGame, wingsGame } from "../../wings/game.ts";
import type { FlightRules } from "../../wings/rules.ts";
import type { WingsState } from "../../wings/state.ts";
import { FLAGS, type FlightRuleId, truthTable } from "../rules/truth.ts";
import type { StudentRules, UsableCall } from "./student-rules.ts";

const FLIGHT_RULE_IDS = Object.keys(FLAGS) as FlightRuleId[];

/** Most ticks call a rule that says no, rightly, about nothing in particular. */
function matters({ verdict, expected, args: [flags] }: UsableCall): boolean {
  return verdict === "wrong" || expected === true || (flags as { touchingEagle?: boolean }).touchingEagle === true;
}

/**
 * Wings Quest on a student's rules. Their inputs are few, so all are answered first, and the flight then runs at full
 * speed with no worker. Throws `BrokenRule`.
 */
export async function practiceFlight(content: WingsContent, student: StudentRules): Promise<WingsGame> {
  for (const id of FLIGHT_RULE_IDS) for (const flags of truthTable(id)) await student.learn(id, [flags]);

  // A front end tries moves on clones, to warn of danger. Those calls never happened in the game.
  const clones = new WeakSet<WingsState>();
  const previous = new Map<FlightRuleId, UsableCall>();
  let isReal = true;

  const ruleFor = (id: FlightRuleId) => (flags: Record<string, boolean>) => {
    const inOrder = Object.fromEntries(FLAGS[id].map((name) => [name, flags[name]]));
    const { value, call } = student.answer(id, [inOrder]);
    if (call && isReal) {
      // `lose` and `win` are called on every tick, so only a change is news. The others are called on meeting something.
      const isNews = id === "score" || previous.get(id) !== call;
      if (isNews && matters(call)) student.record(call);
      previous.set(id, call);
    }
    return value === true;
  };
  const rules: FlightRules = {
    score: ruleFor("score"),
    bonusPoints: ruleFor("bonusPoints"),
    lose: ruleFor("lose"),
    win: ruleFor("win"),
  };
  const game = wingsGame(content, rules);

  return {
    ...game,
    clone(state) {
      const clone = game.clone(state);
      clones.add(clone);
      return clone;
    },
    apply(state, command) {
      isReal = !clones.has(state);
      const outcome = game.apply(state, command);
      if (isReal && outcome.ok && outcome.events.some(({ type }) => type === "eagle-passed"))
        previous.delete("bonusPoints");
      return outcome;
    },
  };
}
