import type { RpgRefusal } from "../../rpg/commands.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { directionName, nameOf, statusLabel } from "./names.ts";

export function refusalText(text: Text, refusal: RpgRefusal): string {
  if (refusal.type === "forbidden")
    return text.say("rpg.refusal.forbidden", { relic: nameOf(text, "relic", refusal.relic) });
  if (refusal.type === "too-few") {
    return text.say("rpg.refusal.too-few", {
      status: statusLabel(text, { id: refusal.status, amount: refusal.amount }),
    });
  }
  const direction = refusal.type === "blocked" ? directionName(text, refusal.direction) : "";
  return text.say(`rpg.refusal.${refusal.type}`, { ...refusal, direction });
}

/** The rules report a cooldown's own counter, which stands still for as long as the hero is slowed. */
export function withRealWait({ hero }: RpgView, refusal: RpgRefusal): RpgRefusal {
  if (refusal.type !== "cooling-down") return refusal;
  return { ...refusal, turns: refusal.turns + (hero.statuses.find(({ id }) => id === "slow")?.amount ?? 0) };
}
