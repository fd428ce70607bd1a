import type { Passage, Line as Sentence, Tone } from "../../text/rpg/line.ts";
import type { Style } from "../screen/theme.ts";
import { type Line, wrap } from "./lines.ts";

export const TONES: Record<Tone, Style> = {
  plain: {},
  good: { fg: "green" },
  bad: { fg: "red" },
  story: { fg: "parchment" },
  notable: { fg: "gold" },
  quiet: { fg: "muted" },
};

/** Sentences of the game, wrapped and coloured by their tone. */
export function prose(sentences: readonly Sentence[], width: number): Line[] {
  return sentences.flatMap(({ text, tone }) => wrap(text, width, TONES[tone]));
}

export function passageLines({ title, lines }: Passage, width: number): Line[] {
  return [...wrap(title, width, { fg: "white", bold: true }), ...prose(lines, width)];
}
