import type { SettingsContext } from "../play/presenters/settings.ts";
import type { GameService } from "../play/service/api.ts";
import type { Settings } from "../play/service/settings.ts";
import type { Text } from "../text/text.ts";

/** What the command line hands to the full-screen game, or to plain mode. */
export interface Launch {
  service: GameService;
  text: Text;
  /** The language was named on the command line, and wins over the saved one. */
  langChosen: boolean;
  languages: string[];
  loadText(lang: string): Text;
  /** Serves the browser game, opens it and gives its address. Without this, the title menu does not offer it. */
  openBrowser?(): Promise<string>;
}

/** The text in a saved language, or in the one that the program started in. `current` spares loading it again. */
export function textFor({ text, languages, loadText }: Launch, current: Text, saved: string | null): Text {
  const lang = saved && languages.includes(saved) ? saved : text.lang;
  return lang === current.lang ? current : loadText(lang);
}

/** What the settings presenter needs from either terminal front end. Neither plays on a server. */
export function settingsContext(ui: { launch: Launch; text: Text; settings: Settings }): SettingsContext {
  const { launch, text, settings } = ui;
  const languages = launch.languages.map((lang) => ({ lang, name: launch.loadText(lang).say("common.language") }));
  return { text, settings, languages, frontEnd: "terminal", hosted: false };
}
