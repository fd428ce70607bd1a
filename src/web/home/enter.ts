import { hashData } from "../../kernel/hash.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../play/service/settings.ts";
import type { Profile } from "../../play/service/shapes.ts";
import type { App } from "../shell/app.ts";
import { dropEarlySettings, earlySettings } from "../shell/start.ts";

/** Finishes getting in. The account takes over the settings chosen beforehand, except where it has chosen its own. */
export async function enter(app: App, arriving: Promise<Profile>): Promise<Profile> {
  const profile = await arriving;
  const isUnset = (name: string): boolean =>
    hashData(profile.settings[name as keyof Settings]) === hashData(DEFAULT_SETTINGS[name as keyof Settings]);
  const chosen = Object.fromEntries(Object.entries(earlySettings()).filter(([name]) => isUnset(name)));
  if (!app.profile && Object.keys(chosen).length > 0) await app.service.saveSettings(chosen);
  dropEarlySettings();
  await app.refresh();
  return profile;
}
