import { newId } from "../ids.ts";
import type { Realm, Visit } from "../realm.ts";
import type { AccountRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { type Change, type Reader, remove, retrying, TABLE_NAMES, TABLES, update } from "../store.ts";
import { checkNewPassword, loginKeyOf } from "./details.ts";

/** An account that has yet to be stored: a guest, unless `fields` say otherwise. */
export function newAccount(realm: Realm, fields: Partial<AccountRecord>): AccountRecord {
  const id = newId();
  const login = fields.login ?? `guest-${id.slice(0, 8)}`;
  return {
    id,
    revision: 1,
    login,
    loginKey: loginKeyOf(login),
    email: "",
    name: "",
    country: "",
    favoriteGames: [],
    passwordHash: null,
    terminalOnly: false,
    role: "guest",
    mapsCompleted: 0,
    settings: {},
    bestiary: {},
    mazeRecords: {},
    createdAt: realm.now(),
    playedAt: realm.now(),
    ...fields,
  };
}

export async function findAccount(store: Reader, login: string): Promise<AccountRecord | null> {
  return (await store.find("account", { where: { loginKey: loginKeyOf(login) } }))[0] ?? null;
}

export function signedInId(visit: Visit): string {
  if (visit.accountId === null) throw new Refused("signed-out", "play.signed-out");
  return visit.accountId;
}

export async function accountOf(realm: Realm, accountId: string): Promise<AccountRecord> {
  const account = await realm.store.get("account", accountId);
  if (!account) throw new Refused("signed-out", "play.signed-out");
  return account;
}

export async function signedIn(visit: Visit): Promise<AccountRecord> {
  return accountOf(visit.realm, signedInId(visit));
}

/** Changes an account from its latest state, whoever else is writing to it. */
export function changeAccount(
  realm: Realm,
  accountId: string,
  change: (account: AccountRecord) => Partial<AccountRecord> | Promise<Partial<AccountRecord>>,
): Promise<AccountRecord> {
  return retrying(async () => {
    const account = await accountOf(realm, accountId);
    const fields = await change(account);
    await realm.store.commit([update("account", account, fields)]);
    return { ...account, ...fields, revision: account.revision + 1 };
  });
}

/** Asks for no old password: the caller has checked it, or owns the data folder. A guest becomes a player. */
export async function setPassword(realm: Realm, accountId: string, password: string): Promise<void> {
  checkNewPassword(password);
  const passwordHash = await realm.hasher.hash(password);
  await changeAccount(realm, accountId, ({ role }) => ({
    passwordHash,
    terminalOnly: false,
    role: role === "guest" ? "player" : role,
  }));
}

/** Removes an account with every record that names it. */
export function removeAccount(realm: Realm, accountId: string): Promise<void> {
  return retrying(async () => {
    // Whatever adds a hero or a game also writes to the account, so its revision guards against orphans.
    const changes: Change[] = [remove("account", accountId, (await accountOf(realm, accountId)).revision)];
    for (const table of TABLE_NAMES.filter((each) => "accountId" in TABLES[each])) {
      const owned = await realm.store.find(table, { where: { accountId } as never });
      for (const { id } of owned) changes.push(remove(table, id));
    }
    await realm.store.commit(changes);
  });
}
