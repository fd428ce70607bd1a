import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { findAccount } from "../play/accounts/account.ts";
import { loginKeyOf } from "../play/accounts/details.ts";
import { signOff } from "../play/community/hosts.ts";
import { FILES_REQUESTS } from "../play/files/requests.ts";
import { localPlay } from "../play/local.ts";
import type { Realm, Visit } from "../play/realm.ts";
import type { AccountRecord } from "../play/records.ts";
import { Refused } from "../play/refused.ts";
import { API_PATH, type Method, SIGNING_IN, SIGNING_OUT } from "../play/remote/protocol.ts";
import { remove } from "../play/store.ts";
import { countTry, TRAFFIC } from "./limits.ts";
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

/** Which password a request tries, if any: its login name, and its account if there is one. */
async function guessIn(
  { store }: Realm,
  method: Method,
  request: unknown,
  login: Login | null,
): Promise<{ name: string; account: AccountRecord | null } | null> {
  if (method === "signIn") {
    const name = loginKeyOf((request as { login: string }).login);
    return { name, account: await findAccount(store, name) };
  }
  const confirms = method === "changePassword" || method === "deleteAccount";
  return confirms && login ? { name: login.account.loginKey, account: login.account } : null;
}

/** Makes a call that tries a password, which counts against the limits unless it was the right one. */
async function limited<Result>(
  realm: Realm,
  who: string,
  network: string,
  call: () => Promise<Result>,
): Promise<Result> {
  const takeBack = await countTry(realm, [
    ["guessesAtLoginFromAddress", who, network],
    ["guessesAtLogin", who],
    ["guessesFromAddress", network],
  ]);
  const result = await call();
  await takeBack();
  return result;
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

  /** Every sign-in gets a new token, and the one that the browser had is ended. */
  async function changeLogin(
    account: AccountRecord | null,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    setCookie(request, reply, account ? await beginLogin(realm, account) : "");
    if (!request.login) return;
    await realm.store.commit([remove("login", request.login.record.id), signOff(realm, request.login.account.id)]);
    await sockets.recheck(request.login.account.id);
  }

  async function perform(method: Method, http: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const { body, ip, login, cookies } = http;
    const request = checkRequest(method, body);
    const visit: Visit = { realm, accountId: login?.account.id ?? null };
    const call = (): Promise<unknown> => localPlay(visit)[method](request as never);
    // A guest has no other way back in, so their token is never swapped for one that may not arrive.
    if (method === "playAsGuest" && login?.account.role === "guest") return call();
    const network = networkOf(ip);
    if (method === "register" || method === "playAsGuest") await countTry(realm, [["accountsFromAddress", network]]);
    const guess = await guessIn(realm, method, request, login);
    // Guesses are counted by password, so a reset also lets in a student who is locked out.
    const result = await (guess
      ? limited(realm, `${guess.name} ${guess.account?.passwordHash}`, network, call)
      : call());

    if (SIGNING_IN.includes(method) || SIGNING_OUT.includes(method)) {
      const account = visit.accountId ? await realm.store.get("account", visit.accountId) : null;
      // Checking a password takes a while, and a reset in that time must end this login too.
      const wasReset = method === "signIn" && account?.passwordHash !== guess?.account?.passwordHash;
      if (wasReset) throw new Refused("forbidden", "play.sign-in.wrong");
      await changeLogin(account, http, reply);
    } else if (method === "profile" && login && (await renewLogin(realm, login))) {
      setCookie(http, reply, cookies[LOGIN_COOKIE] ?? "");
    }
    return result;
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
      reply.header("cache-control", "no-store");
      return { result: await perform(method, request, reply) };
    });
  }
}
