import { Refused } from "../../play/service/refused.ts";
import type { Text } from "../../text/text.ts";

/** Any failure as a sentence for the player. */
export function explain(text: Text, error: unknown): string {
  if (error instanceof Refused) return text.say(error.key, error.values);
  return text.say("web.trouble.unexpected", { cause: error instanceof Error ? error.message : String(error) });
}
