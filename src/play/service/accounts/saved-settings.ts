import type { Backend, Session } from "../backend.ts";
import type { SettingsService } from "../methods/accounts.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import { add, retrying, update } from "../store.ts";
import { changeAccount, signedIn, signedInId } from "./account.ts";

const NOTE = "device-settings";

/** What was last chosen on this device. It serves before anyone signs in, and a new account starts from it. */
export async function deviceSettings(backend: Backend): Promise<Partial<Settings>> {
  return backend.hosted ? {} : (((await backend.store.get("note", NOTE))?.value as Partial<Settings>) ?? {});
}

function saveDeviceSettings({ store }: Backend, changed: Partial<Settings>): Promise<void> {
  return retrying(async () => {
    const note = await store.get("note", NOTE);
    // Being watched is one person's consent, which the next account must not inherit.
    const value = { ...(note?.value as Partial<Settings>), ...changed, watchable: false };
    await store.commit([note ? update("note", note, { value }) : add("note", { id: NOTE, value })]);
  });
}

export function settingsService(session: Session): SettingsService {
  const { backend } = session;

  async function settings(): Promise<Settings> {
    const own = session.accountId === null ? {} : (await signedIn(session)).settings;
    return { ...DEFAULT_SETTINGS, ...(await deviceSettings(backend)), ...own };
  }

  return {
    settings,
    async saveSettings(changed) {
      if (backend.hosted || session.accountId !== null) {
        await changeAccount(backend, signedInId(session), (account) => ({
          settings: { ...account.settings, ...changed },
        }));
      }
      if (!backend.hosted) await saveDeviceSettings(backend, changed);
      return settings();
    },
  };
}
