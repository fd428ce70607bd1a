import type { Verdict } from "../../replay/verify.ts";
import type { Text } from "../text.ts";

export function sayVerdict(text: Text, verdict: Verdict): string {
  switch (verdict.type) {
    case "verified":
      return text.say("bots.verify.verified", { steps: verdict.steps, hash: verdict.hash });
    case "rules-differ":
    case "content-differs":
      return text.say(`bots.verify.${verdict.type}`, { recorded: verdict.recorded, current: verdict.current });
    case "step-differs": {
      const { step, command, difference } = verdict;
      if (command === null) return text.say("bots.verify.setup", { step });
      return text.say(`bots.verify.step.${difference}`, { step, command });
    }
  }
}
