import type { Backend } from "../play/service/backend.ts";
import type { AccountRecord } from "../play/service/records.ts";
import { add, remove } from "../play/service/store.ts";
import { digest, newToken, stampOf } from "./logins.ts";

// A browser that has signed in keeps a cookie that outlives its login. It opens nothing: it only keeps the browser's
// tries and requests from being counted with its neighbours'.

export const BROWSER_COOKIE = "marcel_browser";
export const BROWSER_MS = 180 * 24 * 3600_000;

const idOf = (token: string, account: AccountRecord): string => `${digest(token)}/${account.id}`;

/** Whether this browser has signed in to the account with the password that it has now. */
export async function isKnownBrowser({ store, now }: Backend, token: string, account: AccountRecord): Promise<boolean> {
  const known = await store.get("browser", idOf(token, account));
  return known?.stamp === stampOf(account) && known.expiresAt > now();
}

/** Whether this browser has signed in to any account. */
export async function hasSignedIn({ store }: Backend, token: string | undefined): Promise<boolean> {
  return !!token && (await store.list("browser", { where: { token: digest(token) }, limit: 1 })).length > 0;
}

/** Gives the token for the cookie. A browser that several people share keeps one token for them all. */
export async function rememberBrowser(
  backend: Backend,
  given: string | undefined,
  account: AccountRecord,
): Promise<string> {
  const token = given && (await hasSignedIn(backend, given)) ? given : newToken();
  const id = idOf(token, account);
  const known = { id, accountId: account.id, token: digest(token), stamp: stampOf(account) };
  await backend.store.commit([
    remove("browser", id),
    add("browser", { ...known, expiresAt: backend.now() + BROWSER_MS }),
  ]);
  return token;
}
