import type { Play } from "../play/api.ts";
import type { Text } from "../text/text.ts";

/** What the command line hands to the full-screen game, or to plain mode. */
export interface Launch {
  play: Play;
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
