import { TooHeavy } from "../play/service/heavy.ts";
import { Refused } from "../play/service/refused.ts";
import { Conflict } from "../play/service/store.ts";

/** An error as it passes between threads, which keep neither its class nor its fields. */
export type SentError = "conflict" | "too-heavy" | Pick<Refused, "kind" | "key" | "values"> | Error;

export function sentError(error: unknown): SentError {
  if (error instanceof Refused) return { kind: error.kind, key: error.key, values: error.values };
  if (error instanceof Conflict) return "conflict";
  if (error instanceof TooHeavy) return "too-heavy";
  return error instanceof Error ? error : new Error(String(error));
}

export function receivedError(sent: SentError): Error {
  if (typeof sent === "string") return sent === "conflict" ? new Conflict() : new TooHeavy();
  return "key" in sent ? new Refused(sent.kind, sent.key, sent.values) : sent;
}
