import type { RpgRefusal } from "../../rpg/commands.ts";
import type { Text } from "../text.ts";
import { directionName } from "./names.ts";

export function refusalText(text: Text, refusal: RpgRefusal): string {
  const direction = refusal.type === "blocked" ? directionName(text, refusal.direction) : "";
  return text.say(`rpg.refusal.${refusal.type}`, { ...refusal, direction });
}
