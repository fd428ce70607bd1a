import type { MessageKey } from "../../text/keys.ts";
import type { Text } from "../../text/text.ts";
import type { Purpose } from "../shapes.ts";

const NAMES: Partial<Record<Purpose, MessageKey>> = {
  daily: "hosting.daily.title.rpg",
  challenge: "hosting.challenge.map",
  rematch: "web.rematch.title",
};

/** A map with a loaned hero stands alone: named for its land, it would pass for "map 2 of 4" of a campaign. */
export function contestName(text: Text, purpose: Purpose): string | null {
  const key = NAMES[purpose];
  return key ? text.say(key) : null;
}
