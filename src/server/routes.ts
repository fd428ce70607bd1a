import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { loginKeyOf } from "../play/accounts/details.ts";
import { signOff } from "../play/community/hosts.ts";
import { FILES_REQUESTS } from "../play/files/requests.ts";
import { localPlay } from "../play/local.ts";
import type { Realm, Visit } from "../play/realm.ts";
import { Refused } from "../play/refused.ts";
import { API_PATH, type Method, SIGNING_IN, SIGNING_OUT } from "../play/remote/protocol.ts";
import { remove } from "../play/store.ts";
import { type Count, countTry, TRAFFIC } from "./limits.ts";
import { beginLogin, findLogin, LOGIN_COOKIE, LOGIN_MS, type Login, renewLogin } from "./logins.ts";
import { checkRequest, METHODS } from "./requests.ts";
import type { Sockets } from "./sockets.ts";

declare module "fastify" {
  interface FastifyRequest {
    login: Login | null;
  }
}

function bodyLimit(method: Method): number {
  if (method in FILES_REQUESTS) return TRAFFIC.fileBytes;
  return method === "saveFlight" ? TRAFFIC.flightBytes : TRAFFIC.requestBytes;
}

/** One person has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  return [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail].slice(0, 4).join(":");
}

/** The login whose password this request tries, if any. */
function guessedLogin(method: Method, request: unknown, login: Login | null): string | undefined {
  if (method === "signIn") return loginKeyOf((request as { login: string }).login);
  return method === "changePassword" || method === "deleteAccount" ? login?.account.loginKey : undefined;
}

/** A POST route for each method of `Play`. */
export function serveRoutes(app: FastifyInstance, realm: Realm, sockets: Sockets, publicUrl: URL | null): void {
  function setCookie(request: FastifyRequest, reply: FastifyReply, token: string): void {
    reply.setCookie(LOGIN_COOKIE, token, {
      httpOnly: true,
      sameSite: "strict",
      secure: request.protocol === "https" || request.headers.origin?.startsWith("https:"),
      path: publicUrl?.host === request.host ? publicUrl.pathname : "/",
      maxAge: token ? LOGIN_MS / 1000 : 0,
    });
  }

  async function perform(method: Method, visit: Visit, { body, ip, login }: FastifyRequest): Promise<unknown> {
    const request = checkRequest(method, body);
    const call = (): Promise<unknown> => localPlay(visit)[method](request as never);
    const network = networkOf(ip);
    if (method === "register" || method === "playAsGuest") await countTry(realm, [["accountsFromAddress", network]]);
    const guessed = guessedLogin(method, request, login);
    if (guessed === undefined) return call();
    const counts: Count[] = [
      ["guessesAtLoginFromAddress", guessed, network],
      ["guessesAtLogin", guessed],
      ["guessesFromAddress", network],
    ];
    const takeBack = await countTry(realm, counts);
    const result = await call();
    await takeBack();
    return result;
  }

  /** Every sign-in gets a new token, and the one that the browser had is ended. */
  async function changeLogin(visit: Visit, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const account = visit.accountId ? await realm.store.get("account", visit.accountId) : null;
    setCookie(request, reply, account ? await beginLogin(realm, account) : "");
    if (!request.login) return;
    await realm.store.commit([remove("login", request.login.record.id), signOff(realm, request.login.account.id)]);
    await sockets.recheck(request.login.account.id);
  }

  app.decorateRequest("login", null);
  for (const method of METHODS) {
    // Before the body is read, so that only players can send a large one.
    async function preParsing(request: FastifyRequest): Promise<void> {
      request.login = await findLogin(realm, request.cookies[LOGIN_COOKIE]);
      if (!request.login && bodyLimit(method) > TRAFFIC.requestBytes)
        throw new Refused("signed-out", "play.signed-out");
    }

    app.post(`/${API_PATH}${method}`, { bodyLimit: bodyLimit(method), preParsing }, async (request, reply) => {
      const { login } = request;
      const visit: Visit = { realm, accountId: login?.account.id ?? null };
      const result = await perform(method, visit, request);
      if (SIGNING_IN.includes(method) || SIGNING_OUT.includes(method)) await changeLogin(visit, request, reply);
      else if (method === "profile" && login && (await renewLogin(realm, login))) {
        setCookie(request, reply, request.cookies[LOGIN_COOKIE] ?? "");
      }
      reply.header("cache-control", "no-store");
      return { result };
    });
  }
}
