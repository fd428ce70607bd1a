import type { FastifyReply, FastifyRequest } from "fastify";
import { findAccount } from "../play/service/accounts/account.ts";
import { loginKeyOf } from "../play/service/accounts/details.ts";
import { ruleOf } from "../play/service/api.ts";
import type { Backend } from "../play/service/backend.ts";
import { signOff } from "../play/service/community/hosts.ts";
import { LOGIN_MS } from "../play/service/limits.ts";
import type { AccountRecord } from "../play/service/records.ts";
import { Refused } from "../play/service/refused.ts";
import { remove } from "../play/service/store.ts";
import { BROWSER_COOKIE, BROWSER_MS, rememberBrowser } from "./browsers.ts";
import { networkOf } from "./callers.ts";
import type { Call, Dispatch, Outcome } from "./dispatch.ts";
import { beginLogin, LOGIN_COOKIE, renewLogin } from "./logins.ts";
import { checkRequest } from "./requests.ts";
import type { Perform } from "./routes.ts";
import type { Sockets } from "./sockets.ts";
import { countersFor, countTry, type Guess, isWrongPassword } from "./tries.ts";

/** Runs each call with what its rule says of logins: counting tries before it, and setting cookies after. */
export function withLogins(backend: Backend, dispatch: Dispatch, sockets: Sockets, publicUrl: URL | null): Perform {
  function setCookie(reply: FastifyReply, name: string, token: string, lifeMs: number): void {
    const { protocol, headers, host } = reply.request;
    reply.setCookie(name, token, {
      httpOnly: true,
      sameSite: "strict",
      secure: protocol === "https" || headers.origin?.startsWith("https:"),
      path: publicUrl?.host === host ? publicUrl.pathname : "/",
      maxAge: token ? lifeMs / 1000 : 0,
    });
  }

  /** Every sign-in gets a new token, and the one that the browser had is ended. */
  async function changeLogin(account: AccountRecord | null, http: FastifyRequest, reply: FastifyReply): Promise<void> {
    const [token, browser] = await Promise.all([
      account ? beginLogin(backend, account) : "",
      account?.passwordHash && rememberBrowser(backend, http.cookies[BROWSER_COOKIE], account),
    ]);
    setCookie(reply, LOGIN_COOKIE, token, LOGIN_MS);
    if (browser) setCookie(reply, BROWSER_COOKIE, browser, BROWSER_MS);
    if (!http.login) return;
    await backend.store.commit([remove("login", http.login.record.id), signOff(backend, http.login.account.id)]);
    await sockets.recheck(http.login.account.id);
  }

  async function guessIn({ method, body }: Call, { login }: FastifyRequest): Promise<Guess | null> {
    const { triesPassword } = ruleOf(method);
    if (triesPassword === "of-named-login") {
      const { login: name } = checkRequest(method, body) as { login: string };
      return { loginKey: loginKeyOf(name), account: await findAccount(backend.store, name) };
    }
    return triesPassword === "own" && login ? { loginKey: login.account.loginKey, account: login.account } : null;
  }

  /** Only a wrong password counts. One that is refused unread, such as for its length, is no guess. */
  async function guessing(guess: Guess, call: Call, http: FastifyRequest): Promise<Outcome> {
    const from = { address: networkOf(http.ip), browserToken: http.cookies[BROWSER_COOKIE] };
    const takeBack = await countTry(backend, await countersFor(backend, guess, from));
    let wasWrong = false;
    try {
      return await dispatch(call);
    } catch (error) {
      wasWrong = isWrongPassword(error);
      throw error;
    } finally {
      if (!wasWrong) await takeBack();
    }
  }

  /** Only an account that was made counts. */
  async function creating(call: Call, http: FastifyRequest): Promise<Outcome> {
    const address = networkOf(http.ip);
    const takeBack = await countTry(backend, [{ kind: "new-accounts", key: [address], address }]);
    return dispatch(call).catch(async (error: unknown) => {
      await takeBack();
      throw error;
    });
  }

  return async (call, http, reply) => {
    const { method, caller } = call;
    const { login, cookies } = http;
    const rule = ruleOf(method);
    // A guest has no other way back in, so their token is never swapped for one that may not arrive.
    if (method === "playAsGuest" && login?.account.role === "guest") return dispatch(call);
    const guess = await guessIn(call, http);
    const outcome = await (guess
      ? guessing(guess, call, http)
      : rule.createsAccount
        ? creating(call, http)
        : dispatch(call));

    if (rule.login) {
      const account = caller.accountId ? await backend.store.get("account", caller.accountId) : null;
      // Checking a password takes a while, and a reset in that time must end this login too.
      const wasReset =
        rule.triesPassword === "of-named-login" && account?.passwordHash !== guess?.account?.passwordHash;
      if (wasReset) throw new Refused("forbidden", "play.sign-in.wrong");
      await changeLogin(account, http, reply);
    } else if (method === "profile" && login && (await renewLogin(backend, login))) {
      setCookie(reply, LOGIN_COOKIE, cookies[LOGIN_COOKIE] ?? "", LOGIN_MS);
    }
    return outcome;
  };
}
