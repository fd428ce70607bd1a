import type { Backend, Session } from "../backend.ts";
import { checkMayDelete, checkMayEdit } from "../community/students.ts";
import type { AccountsService } from "../methods/accounts.ts";
import type { AccountRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import type { Profile } from "../shapes.ts";
import { add, retrying } from "../store.ts";
import {
  changeAccount,
  findAccount,
  findDamagedAccount,
  newAccount,
  removeAccount,
  setPassword,
  signedIn,
} from "./account.ts";
import { checkLength, checkNewPassword, checkPasswordLength, cleanDetails } from "./details.ts";
import { lastPlayedFirst, profileOf } from "./profile.ts";
import { deviceSettings } from "./saved-settings.ts";

async function passwordOpens(backend: Backend, account: AccountRecord, password: string): Promise<boolean> {
  checkLength("password", password);
  return account.passwordHash === null ? password === "" : backend.hasher.verify(password, account.passwordHash);
}

export async function checkLoginFree(backend: Backend, login: string, ownId: string | null): Promise<void> {
  const holder = (await findAccount(backend.store, login)) ?? (await findDamagedAccount(backend.store, login));
  if (holder && holder.id !== ownId) throw new Refused("conflict", "play.login.taken", { login });
}

/** The accounts that may be opened off a server, which leaves out a server's guests. */
async function listed(backend: Backend): Promise<AccountRecord[]> {
  const accounts = await backend.store.find("account");
  return lastPlayedFirst(accounts.filter((account) => account.role !== "guest" || account.terminalOnly));
}

export function signInService(session: Session): AccountsService {
  const { backend } = session;
  const current = async (): Promise<AccountRecord | null> =>
    session.accountId === null ? null : backend.store.get("account", session.accountId);

  async function enter(account: AccountRecord): Promise<Profile> {
    const profile = await profileOf(backend.store, account);
    session.accountId = account.id;
    return profile;
  }

  async function create(fields: Partial<AccountRecord>): Promise<Profile> {
    if (!backend.registration) throw new Refused("forbidden", "play.registration.closed");
    const account = newAccount(backend, { ...fields, settings: await deviceSettings(backend) });
    await backend.store.commit([add("account", account)]);
    return enter(account);
  }

  async function confirmed(password: string): Promise<AccountRecord> {
    const account = await signedIn(session);
    if (!(await passwordOpens(backend, account, password))) throw new Refused("forbidden", "play.password.wrong");
    return account;
  }

  return {
    async welcome() {
      const accounts = backend.hosted ? null : await listed(backend);
      return {
        hosted: backend.hosted,
        registration: backend.registration,
        accounts: accounts?.map(({ login, name, role }) => ({ login, name, guest: role === "guest" })) ?? null,
      };
    },
    async profile() {
      const account = await current();
      return account && profileOf(backend.store, account);
    },
    async signIn({ login, password }) {
      checkLength("login", login);
      checkLength("password", password);
      const account = await findAccount(backend.store, login);
      if (!account && (await findDamagedAccount(backend.store, login))) {
        throw new Refused("invalid", "upkeep.damage.account", { login });
      }
      if (!account || (backend.hosted && (account.terminalOnly || account.passwordHash === null))) {
        // Takes as long as a wrong password, so that the delay tells nobody which logins exist.
        await backend.hasher.hash(password);
      } else if (await passwordOpens(backend, account, password)) return enter(account);
      throw new Refused("forbidden", backend.hosted ? "play.sign-in.wrong" : "play.password.wrong");
    },
    async register({ password, ...given }) {
      if (!backend.registration) throw new Refused("forbidden", "play.registration.closed");
      const details = cleanDetails(given);
      checkNewPassword(password);
      checkPasswordLength(password, backend.shortestPassword ?? 1);
      const account = await current();
      const guestId = account?.role === "guest" ? account.id : null;
      // Before the hash as well, so that a refusal costs nothing.
      await checkLoginFree(backend, given.login, guestId);
      const passwordHash = await backend.hasher.hash(password);
      const fields = { ...details, passwordHash, role: "player", terminalOnly: false } as const;
      return retrying(async () => {
        await checkLoginFree(backend, given.login, guestId);
        return guestId === null ? create(fields) : enter(await changeAccount(backend, guestId, () => fields));
      });
    },
    async playAsGuest() {
      const known = [await current(), ...(backend.hosted ? [] : await listed(backend))];
      const guest = known.find((account) => account?.role === "guest");
      return guest ? enter(guest) : create({ terminalOnly: !backend.hosted });
    },
    async signOut() {
      session.accountId = null;
      return null;
    },
    async editAccount(given) {
      const details = cleanDetails(given);
      const { id } = await signedIn(session);
      const account = await changeAccount(backend, id, async (stored) => {
        await checkMayEdit(backend.store, stored, details);
        if (details.login !== undefined) await checkLoginFree(backend, details.login, id);
        return details;
      });
      return profileOf(backend.store, account);
    },
    async changePassword({ current: password, next }) {
      const account = await confirmed(password);
      if (account.role === "guest") throw new Refused("invalid", "play.password.guest");
      checkNewPassword(next);
      checkPasswordLength(next, backend.shortestPassword ?? 1);
      await setPassword(backend, account.id, next);
      return null;
    },
    async deleteAccount({ password }) {
      const account = await confirmed(password);
      await checkMayDelete(backend.store, account);
      await removeAccount(backend, account.id);
      session.accountId = null;
      return null;
    },
  };
}
