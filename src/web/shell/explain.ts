import { Refused } from "../../play/service/refused.ts";
import type { Text } from "../../text/text.ts";

/** Failures to fetch a part of the page, which is offline or was replaced by an upgrade. */
const unfetched = new Set<unknown>();
addEventListener("vite:preloadError", ({ payload }) => unfetched.add(payload));

/** Any failure as a sentence for the player. */
export function explain(text: Text, error: unknown): string {
  if (error instanceof Refused) return text.say(error.key, error.values);
  if (unfetched.has(error)) return text.say("web.trouble.unfetched");
  return text.say("web.trouble.unexpected", { cause: error instanceof Error ? error.message : String(error) });
}
