import { setPassword } from "../accounts/account.ts";
import type { Backend } from "../backend.ts";
import { newId, newSeed } from "../ids.ts";
import type { AccountRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { add, type Change, type Reader, remove, retrying } from "../store.ts";
import { findScore } from "./boards.ts";
import { scoreRemoval } from "./scores.ts";

// What a host may do, from the teacher's page or from the command line. The caller has checked who is asking.

/** An account that the desk may change: neither a guest's nor another host's. */
export async function findPlayer(store: Reader, accountId: string): Promise<AccountRecord> {
  const account = await store.get("account", accountId);
  if (account?.role !== "player") throw new Refused("forbidden", "hosting.class.players-only");
  return account;
}

/** Has every process close those of the account's sockets whose login no longer holds. */
export function signOff(backend: Backend, accountId: string): Change {
  return add("signoff", { id: newId(), account: accountId, at: backend.now() });
}

/** Goes with a new password. The old logins no longer open anything, but would still show the player as signed in. */
export async function endLogins(backend: Backend, accountId: string): Promise<Change[]> {
  const logins = await backend.store.find("login", { where: { accountId } });
  return [...logins.map(({ id }) => remove("login", id)), remove("slip", accountId), signOff(backend, accountId)];
}

/** Sixty random bits that are easy to copy from a slip of paper. */
export const newPassword = (): string => newSeed().replace(/(.{4})(?=.)/g, "$1-");

/** Gives the new password. Every login made under the old one ends. */
export async function resetPassword(backend: Backend, accountId: string): Promise<string> {
  const password = newPassword();
  await setPassword(backend, accountId, password);
  await backend.store.commit(await endLogins(backend, accountId));
  return password;
}

export function removeScore(backend: Backend, scoreId: string): Promise<void> {
  return retrying(async () => backend.store.commit(await scoreRemoval(backend, await findScore(backend, scoreId))));
}
