import { setPassword } from "../accounts/account.ts";
import { newId, newSeed } from "../ids.ts";
import type { Realm } from "../realm.ts";
import { add, type Change, retrying } from "../store.ts";
import { findScore } from "./boards.ts";
import { scoreRemoval } from "./scores.ts";

// What a host may do, from the teacher's page or from the command line. The caller has checked who is asking.

/** Has every process close those of the account's sockets whose login no longer holds. */
export function signOff(realm: Realm, accountId: string): Change {
  return add("signoff", { id: newId(), account: accountId, at: realm.now() });
}

/** Sixty random bits that are easy to copy from a slip of paper. */
export const newPassword = (): string => newSeed().replace(/(.{4})(?=.)/g, "$1-");

/** Gives the new password. Every login made under the old one ends. */
export async function resetPassword(realm: Realm, accountId: string): Promise<string> {
  const password = newPassword();
  await setPassword(realm, accountId, password);
  await realm.store.commit([signOff(realm, accountId)]);
  return password;
}

export function removeScore(realm: Realm, scoreId: string): Promise<void> {
  return retrying(async () => realm.store.commit(await scoreRemoval(realm, await findScore(realm, scoreId))));
}
