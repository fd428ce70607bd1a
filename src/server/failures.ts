import type { FastifyBaseLogger, FastifyError } from "fastify";
import type { Failure } from "../play/client/protocol.ts";
import { type RefusalKind, Refused } from "../play/service/refused.ts";
import { Conflict } from "../play/service/store.ts";
import type { Text } from "../text/text.ts";

const STATUS: Record<RefusalKind, number> = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  "too-many": 429,
  unavailable: 503,
};

/** What a client is told of anything thrown. A fault of the server's own goes to the log, and no further. */
export type Explain = (error: unknown) => { status: number; error: Failure };

function asRefusal(error: unknown): [status: number, Refused] | null {
  if (error instanceof Refused) return [STATUS[error.kind], error];
  if (error instanceof Conflict) return [503, new Refused("unavailable", "hosting.request.busy")];
  const status = (error as FastifyError | null)?.statusCode ?? 500;
  if (status === 413) return [status, new Refused("invalid", "hosting.request.too-large")];
  return status < 500 ? [status, new Refused("invalid", "hosting.request.not-json")] : null;
}

export function explainer(text: Text, log: FastifyBaseLogger): Explain {
  let lastWarning = 0;
  return (thrown) => {
    const known = asRefusal(thrown);
    if (!known) log.error({ err: thrown }, "request failed");
    const [status, { kind, key, values }] = known ?? [500, new Refused("unavailable", "hosting.request.failed")];
    const message = text.say(key, values);
    // While the database is away every request fails alike, and a line a second says as much.
    if (status === 503 && Date.now() - lastWarning > 1000) {
      lastWarning = Date.now();
      log.warn({ key }, message);
    }
    return { status, error: { kind, key, values, message } };
  };
}
