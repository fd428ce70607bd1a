import type { Player } from "../../rpg/player.ts";
import type { MessageKey } from "../../text/keys.ts";
import type { RuleId } from "../ids.ts";
import { type FlightRuleId, isFlightRule, trueResult, truthTable } from "./truth.ts";

/** One input that a rule is checked with. */
export interface RuleCase {
  /** Stored with a student's results, so it never changes. */
  id: string;
  args: unknown[];
  /** What to think about when the result is wrong. */
  tip: MessageKey;
}

const ana = (level: number, health: number, mana: number | null): Player => ({ name: "Ana", level, health, mana });

const PLAYER_CASES = {
  introduce: {
    named: [ana(3, 100, null)],
    "other-name": [{ ...ana(12, 40, 25), name: "Ștefan" }],
    hidden: [{ ...ana(3, 100, null), name: null }],
    "empty-name": [{ ...ana(3, 100, null), name: "" }],
  },
  revive: {
    alive: [ana(5, 42, null)],
    "barely-alive": [ana(12, 1, 0)],
    "level-9": [ana(9, 0, null)],
    "level-10": [ana(10, 0, null)],
    "level-18": [ana(18, 0, 7)],
    "other-fields": [{ ...ana(4, 0, null), name: null, coins: 12 }],
  },
  castSpell: {
    enough: [14, ana(18, 80, 30)],
    exactly: [30, ana(18, 80, 30)],
    "too-little": [31, ana(18, 80, 30)],
    "empty-pool": [5, ana(10, 80, 0)],
    "no-pool": [12, ana(5, 50, null)],
    "stops-at-0": [12, ana(5, 6, null)],
    "other-fields": [10, { ...ana(11, 60, 25), name: null, coins: 12 }],
  },
} as const;

type PlayerCaseId = { [Id in keyof typeof PLAYER_CASES]: keyof (typeof PLAYER_CASES)[Id] }[keyof typeof PLAYER_CASES];

function flightCases(id: FlightRuleId): RuleCase[] {
  return truthTable(id).map((flags) => ({
    id: Object.values(flags).map(Number).join(""),
    args: [flags],
    tip: `workshop.${id}.${trueResult(id, [flags]) ? "when-true" : "when-false"}`,
  }));
}

export function casesOf(id: RuleId): RuleCase[] {
  if (isFlightRule(id)) return flightCases(id);
  const cases = Object.entries(PLAYER_CASES[id]) as [PlayerCaseId, readonly unknown[]][];
  return cases.map(([name, args]) => ({ id: name, args: [...args], tip: `workshop.tip.${name}` }));
}
