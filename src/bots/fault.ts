export type FaultKind =
  /** Its file or its command gave no bot. */
  | "unusable"
  /** A Python file with no `bot` in it. */
  | "no-function"
  /** Its language, or the wrapper around it, did not start. That is no fault of the bot's code. */
  | "unstartable"
  | "threw"
  | "hung"
  | "exited"
  /** The game refused its answer. */
  | "illegal"
  /** Its answer was not a command at all. */
  | "garbage"
  /** The marks on its answer were not cells. */
  | "annotation"
  /** It wrote without end, or when nothing was asked. */
  | "flooded"
  /** It tried to change the view. */
  | "meddled";

/** Something that a bot did wrong. */
export class BotFault extends Error {
  readonly kind: FaultKind;

  /** `detail` is the bot's own answer or error. */
  constructor(kind: FaultKind, detail = "") {
    super(detail);
    this.kind = kind;
  }
}

const MAX_DETAIL = 300;

export const shorten = (text: string): string => (text.length > MAX_DETAIL ? `${text.slice(0, MAX_DETAIL)}…` : text);

/** Any value that a bot may answer or throw, as a short text. */
export function describe(value: unknown): string {
  try {
    const asText = value instanceof Error || typeof value === "function" || typeof value === "bigint";
    return shorten((asText ? undefined : JSON.stringify(value)) ?? String(value));
  } catch {
    return `(${typeof value})`;
  }
}

/** How V8 words a write to something frozen. */
const FROZEN = /read only property|not extensible|Cannot (delete|redefine) property/;

/** Turns whatever a bot's code threw into a fault. */
export function faultOf(thrown: unknown): BotFault {
  if (thrown instanceof BotFault) return thrown;
  if (!(thrown instanceof Error)) return new BotFault("threw", describe(thrown));
  const place = /^\s+at .*?([^/\\( ]+:\d+:\d+)\)?$/m.exec(thrown.stack ?? "")?.[1];
  const kind = thrown instanceof TypeError && FROZEN.test(thrown.message) ? "meddled" : "threw";
  return new BotFault(kind, describe(thrown) + (place ? ` (${place})` : ""));
}
