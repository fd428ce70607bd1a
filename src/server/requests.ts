import * as z from "zod";
import { METHOD_NAMES, type Method, type RequestOf, ruleOf } from "../play/service/api.ts";
import { Refused } from "../play/service/refused.ts";
import * as parts from "../play/service/schemas/request-parts.ts";

/** A method that takes nothing is sent `{}`. */
const NOTHING = z
  .strictObject({})
  .optional()
  .transform(() => undefined);

const REQUESTS = new Map(METHOD_NAMES.map((method) => [method, ruleOf(method).request?.(parts) ?? NOTHING]));

const SOCKET_MESSAGE = z.strictObject({
  id: parts.count,
  call: z.enum(["send", "watch", "unwatch", "ping"]),
  request: z.unknown().optional(),
});

function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = ["request", ...(issue?.path ?? [])].join(".");
  throw new Refused("invalid", "hosting.request.bad-field", {
    field: field.slice(0, 200),
    problem: issue?.message.slice(0, 200) ?? "",
  });
}

/** The request as its method takes it. */
export function checkRequest<Name extends Method>(method: Name, body: unknown): RequestOf<Name> {
  return checked(REQUESTS.get(method) as z.ZodType<RequestOf<Name>>, body);
}

export function parseRequest(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refused("invalid", "hosting.request.not-json");
  }
}

export const checkSocketMessage = (json: string): z.infer<typeof SOCKET_MESSAGE> =>
  checked(SOCKET_MESSAGE, parseRequest(json));
