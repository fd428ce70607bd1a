import type { Profile } from "../../play/shapes.ts";
import type { App } from "../shell/app.ts";
import { dropEarlySettings, earlySettings } from "../shell/start.ts";

/** Finishes getting in to a new account or a guest's, which takes over the settings chosen beforehand. */
export async function enter(app: App, arriving: Promise<Profile>): Promise<Profile> {
  const profile = await arriving;
  const chosen = earlySettings();
  if (!app.profile && Object.keys(chosen).length > 0) await app.play.saveSettings(chosen);
  dropEarlySettings();
  await app.refresh();
  return profile;
}
