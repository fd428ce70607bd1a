import { PLAYER_RULES } from "../../rpg/player.ts";
import { FLIGHT_RULES, type FlightRules } from "../../wings/rules.ts";
import type { RuleId } from "../ids.ts";

export type FlightRuleId = keyof FlightRules;

/** The booleans that each rule of a flight takes. */
export const FLAGS: Record<FlightRuleId, readonly string[]> = {
  score: ["touchingPowerUp", "touchingSeed"],
  bonusPoints: ["powerUpActive", "touchingEagle"],
  lose: ["powerUpActive", "touchingEagle"],
  win: ["hasPickedUpAllSeeds", "powerUpActive", "touchingEagle"],
};

export const isFlightRule = (id: string): id is FlightRuleId => Object.hasOwn(FLAGS, id);

/** Every input of a flight's rule, in the order of a truth table. */
export function truthTable(id: FlightRuleId): Record<string, boolean>[] {
  const names = FLAGS[id];
  return Array.from({ length: 2 ** names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, Boolean((row >> (names.length - 1 - column)) & 1)])),
  );
}

/** What the game's own rule gives. No expected value is written down anywhere else. */
export function trueResult(id: RuleId, args: readonly unknown[]): unknown {
  return ({ ...PLAYER_RULES, ...FLIGHT_RULES }[id] as (...given: unknown[]) => unknown)(...args);
}

function isPlayer(value: unknown): boolean {
  const { health, mana } = (value ?? {}) as Record<string, unknown>;
  return typeof health === "number" && (mana === null || typeof mana === "number");
}

export type ResultType = "boolean" | "text" | "player" | "pair";

const TYPE_CHECKS: Record<ResultType, (value: unknown) => boolean> = {
  boolean: (value) => typeof value === "boolean",
  text: (value) => typeof value === "string",
  player: (value) => value === null || isPlayer(value),
  pair: (value) => Array.isArray(value) && value.length === 2 && isPlayer(value[0]) && typeof value[1] === "number",
};

export const resultTypeOf = (id: RuleId): ResultType =>
  isFlightRule(id) ? "boolean" : ({ introduce: "text", revive: "player", castSpell: "pair" } as const)[id];

/** Whether the engine can use a result, right or wrong. */
export const hasResultType = (id: RuleId, value: unknown): boolean => TYPE_CHECKS[resultTypeOf(id)](value);

/** Compares JSON data, whatever the order of its fields. */
export function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const fields = Object.entries(one);
  return (
    fields.length === Object.keys(other).length &&
    fields.every(([name, value]) => isSame(value, (other as Record<string, unknown>)[name]))
  );
}
