import type { Play } from "../../play/api.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../play/settings.ts";
import type { App } from "./app.ts";
import { remembered } from "./device.ts";
import { languageFor } from "./languages.ts";
import { findPlace, type Place } from "./place.ts";

/** Who is playing, and how they like it. */
export type Player = Pick<App, "profile" | "welcome" | "settings" | "text">;

export interface Start {
  place: Place;
  player: Player;
}

/** Settings chosen before signing in, which a server does not keep. */
const early = remembered("settings");

export function earlySettings(): Partial<Settings> {
  try {
    return { ...JSON.parse(early.get() ?? "{}") };
  } catch {
    return {};
  }
}

export const keepEarlySettings = (change: Partial<Settings>): void =>
  early.set(JSON.stringify({ ...earlySettings(), ...change }));

/** Once an account has taken them over. The language stays, for the next visit's sign-in page. */
export const dropEarlySettings = (): void => early.set(JSON.stringify({ lang: earlySettings().lang }));

export async function readPlayer(play: Play): Promise<Player> {
  const [welcome, profile] = await Promise.all([play.welcome(), play.profile()]);
  const settings = profile?.settings ?? { ...DEFAULT_SETTINGS, ...earlySettings() };
  return { welcome, profile, settings, text: await languageFor(settings.lang) };
}

export async function start(): Promise<Start> {
  // The texts are fetched alongside, since they are needed whatever the place turns out to be.
  const [place] = await Promise.all([findPlace(), languageFor(earlySettings().lang ?? null)]);
  return { place, player: await readPlayer(place.play) };
}
