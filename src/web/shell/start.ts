import type { GameService } from "../../play/service/api.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../play/service/settings.ts";
import type { App, Place } from "./app.ts";
import { remembered } from "./device.ts";
import { languageFor } from "./languages.ts";
import { findPlace } from "./place.ts";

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

const isOnTitle = (): boolean => /^#?\/?$/.test(location.hash);

export async function readPlayer(service: GameService, withContent = !isOnTitle()): Promise<Player> {
  const [welcome, profile] = await Promise.all([service.welcome(), service.profile()]);
  const settings = profile?.settings ?? { ...DEFAULT_SETTINGS, ...earlySettings() };
  return { welcome, profile, settings, text: await languageFor(settings.lang, withContent || profile !== null) };
}

export async function start(): Promise<Start> {
  // The texts are fetched alongside, since they are needed whatever the place turns out to be.
  const [place] = await Promise.all([findPlace(), languageFor(earlySettings().lang ?? null, !isOnTitle())]);
  return { place, player: await readPlayer(place.service) };
}
