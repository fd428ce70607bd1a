import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RemoteService } from "../../play/client/remote.ts";
import type { GameService } from "../../play/service/api.ts";
import type { Settings } from "../../play/service/settings.ts";
import type { Profile } from "../../play/service/shapes.ts";
import type { Text } from "../../text/text.ts";
import type { Sound } from "../sound/effects.ts";

/** What every page may use. */
export interface App {
  service: GameService;
  text: Text;
  /** `reducedMotion` is also true when the device asks for it. */
  settings: Settings;
  /** null when nobody is signed in. */
  profile: Profile | null;
  welcome: Awaited<ReturnType<GameService["welcome"]>>;
  /** The line to the server, or null where this browser plays the game by itself. */
  remote: RemoteService | null;
  /** Reads the profile and its settings again, after anything that changed them. */
  refresh(): Promise<void>;
  /** The title of a first visit has a `text` with no content. Whatever opens over it calls this first. */
  loadContent(): Promise<void>;
  saveSettings(change: Partial<Settings>): Promise<void>;
  /** Shows a sentence for a few seconds, and reads it to a screen reader. */
  toast(sentence: string): void;
  /** Shows why something failed, as a toast. */
  report(error: unknown): void;
  /** A named effect, or zzfx parameters. Silent when muted. */
  sound(sound: Sound): void;
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp needs a Root above it");
  return app;
}

/** Where the game is played: on the server that sent this page, or in this browser. */
export type Place = Pick<App, "service" | "remote">;
