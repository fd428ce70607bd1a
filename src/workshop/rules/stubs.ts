import type { CodeLanguage, RuleId } from "../ids.ts";
import { FLAGS, isFlightRule } from "./truth.ts";

type Stub = [parameters: string, result: string];

/** Each stub is wrong, but of the right type, so that the game already runs on it. */
const PLAYER_STUBS: Record<CodeLanguage, Record<"introduce" | "revive" | "castSpell", Stub>> = {
  javascript: {
    introduce: ["player", '"?"'],
    revive: ["player", "null"],
    castSpell: ["manaCost, player", "[player, 0]"],
  },
  python: { introduce: ["player", '"?"'], revive: ["player", "None"], castSpell: ["manaCost, player", "player, 0"] },
};

/** A rule's stub. `{{change}}` stands for a comment in the student's language. */
export function ruleStub(id: RuleId, language: CodeLanguage): string {
  const isPython = language === "python";
  const flags = isFlightRule(id) ? FLAGS[id].join(", ") : "";
  const [parameters, result] = isFlightRule(id)
    ? [isPython ? flags : `{ ${flags} }`, isPython ? "False" : "false"]
    : PLAYER_STUBS[language][id];
  return isPython
    ? `def ${id}(${parameters}):\n    # {{change}}\n    return ${result}\n`
    : `export function ${id}(${parameters}) {\n  // {{change}}\n  return ${result};\n}\n`;
}
