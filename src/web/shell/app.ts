import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Play } from "../../play/api.ts";
import type { RemotePlay } from "../../play/remote/remote.ts";
import type { Settings } from "../../play/settings.ts";
import type { Profile } from "../../play/shapes.ts";
import type { Text } from "../../text/text.ts";
import type { Sound } from "./sound.ts";

/** What every page may use. */
export interface App {
  play: Play;
  text: Text;
  /** `reducedMotion` is also true when the device asks for it. */
  settings: Settings;
  /** null when nobody is signed in. */
  profile: Profile | null;
  welcome: Awaited<ReturnType<Play["welcome"]>>;
  /** The line to the server, or null where this browser plays the game by itself. */
  remote: RemotePlay | null;
  /** Reads the profile and its settings again, after anything that changed them. */
  refresh(): Promise<void>;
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
