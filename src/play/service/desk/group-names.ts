import { numberedName } from "../../files/numbered-name.ts";
import { loginKeyOf } from "../accounts/details.ts";
import { LIMITS } from "../limits.ts";

/** "7b" and "7 B" are one group. */
export const groupKey = (name: string): string => loginKeyOf(name).replace(/\s/g, "");

/** `wish` itself, or else "7B (2)". `taken` holds keys. */
export function freeGroupName(wish: string, taken: ReadonlySet<string>): string {
  const isTaken = (name: string): boolean => taken.has(groupKey(name));
  return isTaken(wish) ? numberedName(wish, LIMITS.name, isTaken) : wish;
}
