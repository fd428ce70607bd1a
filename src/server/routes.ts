import type { Readable } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { API_PATH } from "../play/client/protocol.ts";
import { METHOD_NAMES, type Method, ruleOf } from "../play/service/api.ts";
import { Refused } from "../play/service/refused.ts";
import type { Call, Outcome } from "./dispatch.ts";
import { fairQueue } from "./fair-queue.ts";
import { TRAFFIC } from "./limits.ts";

export type Perform = (call: Call, http: FastifyRequest, reply: FastifyReply) => Promise<Outcome>;

const BODY_LIMITS = { ordinary: TRAFFIC.requestBytes, flight: TRAFFIC.flightBytes, file: TRAFFIC.fileBytes };

/** A body this large waits in the network until its turn, so that those in memory are few. */
const UPLOADS = { running: 4, runningPerCaller: 1, held: 200, heldPerCaller: 4 };

/** Copies each piece as it comes, since joining them at the end would hold the event loop. */
async function readBody(stream: Readable, bytes: number): Promise<Uint8Array> {
  const body = new Uint8Array(bytes);
  let length = 0;
  for await (const piece of stream.iterator({ destroyOnReturn: false })) {
    if (length + piece.length > bytes) throw tooLarge();
    body.set(piece, length);
    length += piece.length;
  }
  return body.subarray(0, length);
}

const tooLarge = (): Error => Object.assign(new Error("Too large"), { statusCode: 413 });

/** A POST route for each method of the service. */
export async function serveRoutes(app: FastifyInstance, perform: Perform): Promise<void> {
  const uploading = fairQueue(UPLOADS);

  async function answer(method: Method, http: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const { size = "ordinary" } = ruleOf(method);
    const bytes = Number(http.headers["content-length"] ?? (http.body === undefined ? 0 : BODY_LIMITS[size]));
    const caller = { key: http.caller, accountId: http.login?.account.id ?? null };
    const call = { method, body: http.body, bytes, caller };
    async function run(): Promise<Outcome> {
      if (size !== "ordinary" && http.body) call.body = await readBody(http.raw, bytes);
      return perform(call, http, reply);
    }
    if (size !== "ordinary" && !http.login) throw new Refused("signed-out", "play.signed-out");
    if (bytes > BODY_LIMITS[size]) throw tooLarge();
    const outcome = await (bytes > TRAFFIC.requestBytes ? uploading(http.caller, run) : run());
    reply.header("cache-control", "no-store");
    if (!("json" in outcome)) return outcome;
    return reply.type("application/json; charset=utf-8").send(Buffer.from(outcome.json.buffer));
  }

  function route(scope: FastifyInstance, methods: Method[]): void {
    for (const method of methods) scope.post(`/${API_PATH}${method}`, (http, reply) => answer(method, http, reply));
  }

  route(
    app,
    METHOD_NAMES.filter((method) => !ruleOf(method).size),
  );
  await app.register(async (scope) => {
    // These bodies stay unread until `answer` has seen who sends them.
    scope.removeContentTypeParser("application/json");
    scope.addContentTypeParser("application/json", (_request, stream, done) => done(null, stream));
    route(
      scope,
      METHOD_NAMES.filter((method) => ruleOf(method).size),
    );
  });
}
