import { createHash, randomBytes } from "node:crypto";
import type { Backend } from "../play/service/backend.ts";
import { LOGIN_MS } from "../play/service/limits.ts";
import type { AccountRecord } from "../play/service/records.ts";
import { add, Conflict, update } from "../play/service/store.ts";
import type { Records } from "../play/service/tables.ts";

export const LOGIN_COOKIE = "marcel_login";

export const digest = (text: string): string => createHash("sha256").update(text).digest("base64url");
export const newToken = (): string => randomBytes(32).toString("base64url");
export const stampOf = (account: AccountRecord): string => digest(account.passwordHash ?? "");

export interface Login {
  record: Records["login"];
  account: AccountRecord;
}

/** The login that a cookie's token opens, or null when it has expired or ended. */
export async function findLogin({ store, now }: Backend, token: string | undefined): Promise<Login | null> {
  const record = token ? await store.get("login", digest(token)) : null;
  if (!record || record.expiresAt <= now()) return null;
  const account = await store.get("account", record.accountId);
  return account && stampOf(account) === record.stamp ? { record, account } : null;
}

/** Gives the token for the cookie. Only its hash is stored. */
export async function beginLogin({ store, now }: Backend, account: AccountRecord): Promise<string> {
  const token = newToken();
  const expiresAt = now() + LOGIN_MS;
  await store.commit([add("login", { id: digest(token), accountId: account.id, stamp: stampOf(account), expiresAt })]);
  return token;
}

/** Keeps a login that is in use from expiring, with at most one write a day. Says whether it wrote. */
export async function renewLogin({ store, now }: Backend, { record }: Login): Promise<boolean> {
  if (record.expiresAt > now() + LOGIN_MS - 24 * 3600_000) return false;
  try {
    await store.commit([update("login", record, { expiresAt: now() + LOGIN_MS })]);
    return true;
  } catch (error) {
    if (error instanceof Conflict) return false;
    throw error;
  }
}
