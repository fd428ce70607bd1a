import type { AddressInfo } from "node:net";
import cookie from "@fastify/cookie";
import Fastify, { type FastifyInstance, type FastifyReply, LogController } from "fastify";
import { API_PATH } from "../play/client/protocol.ts";
import { METHOD_NAMES, ruleOf } from "../play/service/api.ts";
import type { Backend } from "../play/service/backend.ts";
import type { Signals } from "../play/service/community/signals.ts";
import { Refused } from "../play/service/refused.ts";
import type { DamagedRow } from "../play/service/store.ts";
import type { Text } from "../text/text.ts";
import { publicAddresses } from "./addresses.ts";
import { startBackgroundTasks } from "./background.ts";
import { identifyCallers } from "./callers.ts";
import { dispatcherOf, type Threads } from "./dispatch.ts";
import { explainer } from "./failures.ts";
import { guard } from "./guards.ts";
import { TRAFFIC } from "./limits.ts";
import { servePages } from "./pages.ts";
import { serveRoutes } from "./routes.ts";
import { withLogins } from "./signing-in.ts";
import { serveSockets } from "./sockets.ts";
import { spectatorsOf } from "./spectators.ts";
import { gzip } from "./worker-calls.ts";

export interface ServerOptions {
  backend: Pick<Backend, "store" | "hasher" | "now">;
  /** The language of `message` in an error, and of warnings in the log. */
  text: Text;
  /** The folder of the built browser game. */
  pages: string;
  host: string;
  port: number;
  registration: boolean;
  shortestPassword?: number;
  threads?: Threads;
  publicUrl?: URL;
  /** The addresses and ranges whose X-Forwarded headers are believed. */
  trustProxy?: string[];
  signals?: Signals;
  log?: { level: string; stream: { write(line: string): void } };
}

export interface Server {
  /** Where a browser on this machine finds it. */
  address: string;
  /** Where other machines find it. */
  publicAddresses: string[];
  port: number;
  logDamage(row: DamagedRow): void;
  /** Answers the moves that have arrived, and then stops. */
  close(): Promise<void>;
}

const STOP_DEADLINE_MS = 8000;

/** Logged even when they succeed. Ordinary play is logged only at the level "debug". */
const LOGGED_ROUTES = new Set<string | undefined>(
  METHOD_NAMES.filter((method) => ruleOf(method).logged || ruleOf(method).login).map(
    (method) => `/${API_PATH}${method}`,
  ),
);

function createApp({ log, trustProxy, text }: ServerOptions): FastifyInstance {
  return Fastify({
    logger: log && {
      ...log,
      formatters: { level: (level) => ({ level }) },
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      // A database's error may quote the row, so only these parts are kept.
      serializers: { err: ({ name, message, stack }) => ({ type: name, message, stack: stack ?? "" }) },
    },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: trustProxy ?? false,
    bodyLimit: TRAFFIC.requestBytes,
    requestTimeout: 120_000,
    frameworkErrors(_error, _request, reply: FastifyReply) {
      const key = "hosting.request.no-route";
      reply.code(400).send({ error: { kind: "invalid", key, values: {}, message: text.say(key) } });
    },
  });
}

async function listen(app: FastifyInstance, host: string, port: number): Promise<number> {
  try {
    await app.listen({ host, port });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    await app.close();
    const { code } = error as NodeJS.ErrnoException;
    const values = { host, port: String(port), reason: code ?? "" };
    if (code === "EADDRINUSE") throw new Refused("conflict", "hosting.listen.port-in-use", values);
    if (code === "EACCES") throw new Refused("forbidden", "hosting.listen.port-forbidden", values);
    throw code ? new Refused("invalid", "hosting.listen.bad-host", values) : error;
  }
}

function localName(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return host.includes(":") ? `[${host}]` : host;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, registration, publicUrl = null } = options;
  const backend: Backend = {
    ...options.backend,
    hosted: true,
    registration,
    shortestPassword: options.shortestPassword,
    gzip,
    onTurn: (game, { turn, events }) => spectators.played(game.id, turn, events),
  };
  const spectators = spectatorsOf(
    { ...backend, lightWorkOnly: options.threads !== undefined },
    options.signals ?? null,
  );
  const app = createApp(options);
  const explain = explainer(options.text, app.log);

  app.setErrorHandler((thrown, _request, reply) => {
    const { status, error } = explain(thrown);
    if (status === 503) reply.header("retry-after", 1);
    return reply.code(status).header("cache-control", "no-store").send({ error });
  });
  app.setNotFoundHandler(() => {
    throw new Refused("missing", "hosting.request.no-route");
  });
  // A form on another site can post plain text without asking first, but never JSON.
  app.removeContentTypeParser("text/plain");
  app.addHook("onResponse", ({ log, method, routeOptions, ip }, { statusCode: status, elapsedTime }, done) => {
    // The route, and not the address asked for, which could hold anything.
    const line = { method, route: routeOptions.url, status, ms: Math.round(elapsedTime), ip };
    log[status >= 400 || LOGGED_ROUTES.has(line.route) ? "info" : "debug"](line, "request");
    done();
  });
  await app.register(cookie);
  const dispatch = dispatcherOf(backend, options.threads);
  const sockets = await serveSockets(app, { backend, dispatch, spectators, explain });
  // After the sockets, whose plugin hangs up on a refused handshake only if its own hook has run first.
  await guard(app, host, publicUrl);
  await identifyCallers(app, backend);
  await serveRoutes(app, withLogins(backend, dispatch, sockets, publicUrl));
  servePages(app, options.pages);
  app.get("/healthz", async () => ({ ok: true }));
  app.get("/readyz", async () => {
    await backend.store.get("note", "ready");
    return { ok: true };
  });

  const port = await listen(app, host, options.port);
  backend.addresses = publicAddresses(host, port, publicUrl);
  const stopBackgroundTasks = startBackgroundTasks({ backend, sockets, spectators }, explain);
  return {
    address: `http://${localName(host)}:${port}/`,
    publicAddresses: backend.addresses,
    port,
    logDamage: ({ table, id }) => app.log.warn({ table, id }, options.text.say("upkeep.damage.skipped", { table, id })),
    async close() {
      app.log.info("stopping");
      // A connection that falls idle after its last answer would otherwise be kept alive.
      const idle = setInterval(() => app.server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => app.server.closeAllConnections(), STOP_DEADLINE_MS);
      await Promise.all([app.close(), stopBackgroundTasks()]);
      clearInterval(idle);
      clearTimeout(deadline);
      app.log.info("stopped");
    },
  };
}
