import type { MessageKey } from "../../text/keys.ts";
import type { Values } from "../../text/text.ts";

/** Why a request failed, in the broad terms that a server turns into a status and a client acts on. */
export type RefusalKind = "invalid" | "signed-out" | "forbidden" | "missing" | "conflict" | "too-many" | "unavailable";

/** A failure that a player is told about: `text.say(error.key, error.values)`. Nothing was changed. */
export class Refused extends Error {
  readonly kind: RefusalKind;
  readonly key: MessageKey;
  readonly values: Values;

  constructor(kind: RefusalKind, key: MessageKey, values: Values = {}) {
    super(key);
    this.kind = kind;
    this.key = key;
    this.values = values;
  }
}
