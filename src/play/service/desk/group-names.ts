import { loginKeyOf } from "../accounts/details.ts";
import { LIMITS } from "../limits.ts";

/** "7b" and "7 B" are one group. */
export const groupKey = (name: string): string => loginKeyOf(name).replace(/\s/g, "");

/** `wish` itself, or else "7B (2)". `taken` holds keys. */
export function freeGroupName(wish: string, taken: ReadonlySet<string>): string {
  let name = wish;
  for (let number = 2; taken.has(groupKey(name)); number++) {
    const ending = ` (${number})`;
    name = [...wish].slice(0, LIMITS.name - ending.length).join("") + ending;
  }
  return name;
}
