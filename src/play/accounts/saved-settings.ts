import type { AccountsPlay } from "../api.ts";
import type { Realm, Visit } from "../realm.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import { add, retrying, update } from "../store.ts";
import { changeAccount, signedIn, signedInId } from "./account.ts";

const NOTE = "device-settings";

/** What was last chosen on this device. It serves before anyone signs in, and a new account starts from it. */
export async function deviceSettings(realm: Realm): Promise<Partial<Settings>> {
  return realm.hosted ? {} : (((await realm.store.get("note", NOTE))?.value as Partial<Settings>) ?? {});
}

function saveDeviceSettings({ store }: Realm, changed: Partial<Settings>): Promise<void> {
  return retrying(async () => {
    const note = await store.get("note", NOTE);
    // Being watched is one person's consent, which the next account must not inherit.
    const value = { ...(note?.value as Partial<Settings>), ...changed, watchable: false };
    await store.commit([note ? update("note", note, { value }) : add("note", { id: NOTE, value })]);
  });
}

export function savedSettings(visit: Visit): Pick<AccountsPlay, "settings" | "saveSettings"> {
  const { realm } = visit;

  async function settings(): Promise<Settings> {
    const own = visit.accountId === null ? {} : (await signedIn(visit)).settings;
    return { ...DEFAULT_SETTINGS, ...(await deviceSettings(realm)), ...own };
  }

  return {
    settings,
    async saveSettings(changed) {
      if (realm.hosted || visit.accountId !== null) {
        await changeAccount(realm, signedInId(visit), (account) => ({ settings: { ...account.settings, ...changed } }));
      }
      if (!realm.hosted) await saveDeviceSettings(realm, changed);
      return settings();
    },
  };
}
