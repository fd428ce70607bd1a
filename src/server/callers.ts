import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Backend } from "../play/service/backend.ts";
import { Refused } from "../play/service/refused.ts";
import { BROWSER_COOKIE, hasSignedIn } from "./browsers.ts";
import { PROBES } from "./guards.ts";
import { TRAFFIC } from "./limits.ts";
import { findLogin, LOGIN_COOKIE, type Login } from "./logins.ts";

declare module "fastify" {
  interface FastifyRequest {
    login: Login | null;
    /** Whose limits and whose turn in a queue the request takes: an account's, a known browser's or an address's. */
    caller: string;
  }
}

/** One person has a whole /64 of IPv6 addresses. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  return [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail].slice(0, 4).join(":");
}

/** The page's own files come from memory, and a class loads thousands of them at once. */
const isFree = ({ url, routeOptions }: FastifyRequest): boolean => routeOptions.url === "/*" || PROBES.includes(url);

/** Finds who is calling before a body is read, and holds each caller to their own limit of requests. */
export async function identifyCallers(app: FastifyInstance, backend: Backend): Promise<void> {
  async function identify(request: FastifyRequest): Promise<void> {
    const { [LOGIN_COOKIE]: token, [BROWSER_COOKIE]: browser } = request.cookies;
    request.login = await findLogin(backend, token);
    if (request.login) request.caller = `account ${request.login.account.id}`;
    else if (await hasSignedIn(backend, browser)) request.caller = `browser ${browser}`;
  }

  app.decorateRequest("login", null).decorateRequest("caller", "");
  app.addHook("onRequest", async (request) => {
    request.caller = `address ${networkOf(request.ip)}`;
    if (isFree(request)) return;
    // The page must load, and a socket open, while the database is away.
    await identify(request).catch((error: unknown) => (request.method === "GET" ? null : Promise.reject(error)));
  });
  await app.register(rateLimit, {
    max: TRAFFIC.requestsPerCallerPerMinute,
    timeWindow: 60_000,
    keyGenerator: ({ caller }) => caller,
    allowList: isFree,
    errorResponseBuilder: () => new Refused("too-many", "hosting.request.too-fast"),
  });
}
