import type { Backend, Session } from "../backend.ts";
import { newId } from "../ids.ts";
import type { AccountRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import { type Change, type DamagedRow, type Reader, remove, retrying, update } from "../store.ts";
import { TABLE_NAMES, TABLES } from "../tables.ts";
import { checkNewPassword, loginKeyOf, oldLoginKeyOf } from "./details.ts";

/** An account that has yet to be stored: a guest, unless `fields` say otherwise. */
export function newAccount(backend: Backend, fields: Partial<AccountRecord>): AccountRecord {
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
    createdAt: backend.now(),
    playedAt: backend.now(),
    ...fields,
  };
}

export async function findAccount(store: Reader, login: string): Promise<AccountRecord | null> {
  for (const loginKey of new Set([oldLoginKeyOf(login), loginKeyOf(login)])) {
    const [account] = await store.find("account", { where: { loginKey } });
    if (account) return account;
  }
  return null;
}

export async function findDamagedAccount(store: Reader, login: string): Promise<DamagedRow | null> {
  return (await store.damaged("account", { loginKey: loginKeyOf(login) }))[0] ?? null;
}

export function signedInId(session: Session): string {
  if (session.accountId === null) throw new Refused("signed-out", "play.signed-out");
  return session.accountId;
}

export async function accountOf(backend: Backend, accountId: string): Promise<AccountRecord> {
  const account = await backend.store.get("account", accountId);
  if (!account) throw new Refused("signed-out", "play.signed-out");
  return account;
}

export async function signedIn(session: Session): Promise<AccountRecord> {
  return accountOf(session.backend, signedInId(session));
}

/** Changes an account from its latest state, whoever else is writing to it. */
export function changeAccount(
  backend: Backend,
  accountId: string,
  change: (account: AccountRecord) => Partial<AccountRecord> | Promise<Partial<AccountRecord>>,
): Promise<AccountRecord> {
  return retrying(async () => {
    const account = await accountOf(backend, accountId);
    const fields = await change(account);
    await backend.store.commit([update("account", account, fields)]);
    return { ...account, ...fields, revision: account.revision + 1 };
  });
}

/** Asks for no old password: the caller has checked it, or owns the data folder. A guest becomes a player. */
export async function setPassword(backend: Backend, accountId: string, password: string): Promise<void> {
  checkNewPassword(password);
  const passwordHash = await backend.hasher.hash(password);
  await changeAccount(backend, accountId, ({ role }) => ({
    passwordHash,
    passwordSetAt: backend.now(),
    terminalOnly: false,
    role: role === "guest" ? "player" : role,
  }));
}

/** Removes an account with every record that names it. */
export function removeAccount(backend: Backend, accountId: string): Promise<void> {
  return retrying(async () => {
    // Whatever adds a hero or a game also writes to the account, so its revision guards against orphans.
    const [damaged] = await backend.store.damaged("account", { id: accountId });
    const changes: Change[] = [
      remove("account", accountId, (damaged ?? (await accountOf(backend, accountId))).revision),
    ];
    for (const table of TABLE_NAMES.filter((each) => "accountId" in TABLES[each].columns)) {
      const owned = await backend.store.list(table, { where: { accountId } as never });
      for (const { id } of owned) changes.push(remove(table, id));
    }
    await backend.store.commit(changes);
  });
}
