import type { MessageKey } from "../../../text/keys.ts";
import { Refused } from "../refused.ts";
import type { Reader } from "../store.ts";

/** Why a player's own record was not found: it is damaged, or else `key`. */
export async function whyMissing(
  store: Reader,
  table: "hero" | "game" | "replay",
  where: { id: string; accountId: string },
  key: MessageKey,
): Promise<Refused> {
  if ((await store.damaged(table, where)).length === 0) return new Refused("missing", key);
  return new Refused("invalid", "upkeep.damage.record", { table, id: where.id });
}
