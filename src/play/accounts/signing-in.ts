import type { AccountsPlay } from "../api.ts";
import type { Realm, Visit } from "../realm.ts";
import type { AccountRecord } from "../records.ts";
import { Refused } from "../refused.ts";
import type { Profile } from "../shapes.ts";
import { add, retrying } from "../store.ts";
import { changeAccount, findAccount, newAccount, removeAccount, setPassword, signedIn } from "./account.ts";
import { checkLength, checkNewPassword, cleanDetails } from "./details.ts";
import { lastPlayedFirst, profileOf } from "./profile.ts";
import { deviceSettings } from "./saved-settings.ts";

async function passwordOpens(realm: Realm, account: AccountRecord, password: string): Promise<boolean> {
  checkLength("password", password);
  return account.passwordHash === null ? password === "" : realm.hasher.verify(password, account.passwordHash);
}

async function checkLoginFree(realm: Realm, login: string, ownId: string | null): Promise<void> {
  const holder = await findAccount(realm.store, login);
  if (holder && holder.id !== ownId) throw new Refused("conflict", "play.login.taken", { login });
}

/** The accounts that may be opened off a server, which leaves out a server's guests. */
async function listed(realm: Realm): Promise<AccountRecord[]> {
  const accounts = await realm.store.find("account");
  return lastPlayedFirst(accounts.filter((account) => account.role !== "guest" || account.terminalOnly));
}

type SigningIn = Omit<AccountsPlay, "settings" | "saveSettings" | "createHero" | "editHero" | "deleteHero">;

export function signingIn(visit: Visit): SigningIn {
  const { realm } = visit;
  const current = async (): Promise<AccountRecord | null> =>
    visit.accountId === null ? null : realm.store.get("account", visit.accountId);

  async function enter(account: AccountRecord): Promise<Profile> {
    const profile = await profileOf(realm.store, account);
    visit.accountId = account.id;
    return profile;
  }

  async function create(fields: Partial<AccountRecord>): Promise<Profile> {
    if (!realm.registration) throw new Refused("forbidden", "play.registration.closed");
    const account = newAccount(realm, { ...fields, settings: await deviceSettings(realm) });
    await realm.store.commit([add("account", account)]);
    return enter(account);
  }

  async function confirmed(password: string): Promise<AccountRecord> {
    const account = await signedIn(visit);
    if (!(await passwordOpens(realm, account, password))) throw new Refused("forbidden", "play.password.wrong");
    return account;
  }

  return {
    async welcome() {
      const accounts = realm.hosted ? null : await listed(realm);
      return {
        hosted: realm.hosted,
        registration: realm.registration,
        accounts: accounts?.map(({ login, name, role }) => ({ login, name, guest: role === "guest" })) ?? null,
      };
    },
    async profile() {
      const account = await current();
      return account && profileOf(realm.store, account);
    },
    async signIn({ login, password }) {
      checkLength("login", login);
      checkLength("password", password);
      const account = await findAccount(realm.store, login);
      if (!account || (realm.hosted && (account.terminalOnly || account.passwordHash === null))) {
        // Takes as long as a wrong password, so that the delay tells nobody which logins exist.
        await realm.hasher.hash(password);
      } else if (await passwordOpens(realm, account, password)) return enter(account);
      throw new Refused("forbidden", realm.hosted ? "play.sign-in.wrong" : "play.password.wrong");
    },
    async register({ password, ...given }) {
      if (!realm.registration) throw new Refused("forbidden", "play.registration.closed");
      const details = cleanDetails(given);
      checkNewPassword(password);
      const account = await current();
      const guestId = account?.role === "guest" ? account.id : null;
      const passwordHash = await realm.hasher.hash(password);
      const fields = { ...details, passwordHash, role: "player", terminalOnly: false } as const;
      return retrying(async () => {
        await checkLoginFree(realm, given.login, guestId);
        return guestId === null ? create(fields) : enter(await changeAccount(realm, guestId, () => fields));
      });
    },
    async playAsGuest() {
      const known = [await current(), ...(realm.hosted ? [] : await listed(realm))];
      const guest = known.find((account) => account?.role === "guest");
      return guest ? enter(guest) : create({ terminalOnly: !realm.hosted });
    },
    async signOut() {
      visit.accountId = null;
      return null;
    },
    async editAccount(given) {
      const details = cleanDetails(given);
      const { id } = await signedIn(visit);
      const account = await changeAccount(realm, id, async () => {
        if (details.login !== undefined) await checkLoginFree(realm, details.login, id);
        return details;
      });
      return profileOf(realm.store, account);
    },
    async changePassword({ current: password, next }) {
      const account = await confirmed(password);
      if (account.role === "guest") throw new Refused("invalid", "play.password.guest");
      await setPassword(realm, account.id, next);
      return null;
    },
    async deleteAccount({ password }) {
      await removeAccount(realm, (await confirmed(password)).id);
      visit.accountId = null;
      return null;
    },
  };
}
