import { gzipSync } from "node:zlib";
import type { GameService, Method } from "../play/service/api.ts";
import type { Backend } from "../play/service/backend.ts";
import { localService } from "../play/service/local.ts";
import { checkRequest, parseRequest } from "./requests.ts";

/** One call of a method, as it is sent to a worker thread. */
export interface WorkerCall {
  method: Method;
  /** Unchecked. A large one comes as its JSON, so that the main thread never parses it. */
  body: unknown | Uint8Array;
  accountId: string | null;
  settings: Pick<Backend, "registration" | "shortestPassword" | "addresses">;
}

export interface WorkerAnswer {
  /** `{"result": …}`, ready to send. */
  json: Uint8Array<ArrayBuffer>;
  /** Who is signed in afterwards. */
  accountId: string | null;
}

export interface Workers {
  /** How many calls run at once. */
  size: number;
  run(call: WorkerCall): Promise<WorkerAnswer>;
}

export const gzip = (text: string): Uint8Array => gzipSync(text, { level: 3 });

/** Checks a request and calls its method. */
export async function callMethod(service: GameService, method: Method, body: unknown): Promise<unknown> {
  const request = checkRequest(
    method,
    body instanceof Uint8Array ? parseRequest(new TextDecoder().decode(body)) : body,
  );
  return service[method](request as never);
}

/** What a worker does with a call. */
export async function answerCall(backend: Backend, { method, body, accountId }: WorkerCall): Promise<WorkerAnswer> {
  const session = { backend, accountId };
  const result = await callMethod(localService(session), method, body);
  return { json: new TextEncoder().encode(JSON.stringify({ result })), accountId: session.accountId };
}
