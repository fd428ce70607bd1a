import type { MessageKey } from "../../text/keys.ts";
import type { LineUi } from "./line-ui.ts";

/** Where two share a short form, the earlier wins: a bare "e" is east. */
export const VERBS = [
  ...["north", "south", "east", "west", "explore", "go"],
  ...["attack", "guard", "flee", "cast", "fire", "ice", "earth", "use", "drink"],
  ...["buy", "choose", "leave", "fly", "revive", "decline", "surrender", "next"],
  ...["look", "inspect", "map", "places", "rows", "status", "bag", "build", "bestiary", "settings", "language"],
  ...["help", "menu", "quit"],
] as const;
export type Verb = (typeof VERBS)[number];

const keyOf = (verb: Verb): MessageKey => `plain.word.${verb}`;

export function verbIn<Each extends Verb>(ui: LineUi, typed: string, verbs: readonly Each[]): Each | null {
  const key = ui.matchWord(typed, verbs.map(keyOf));
  return verbs.find((verb) => keyOf(verb) === key) ?? null;
}

/** What to type for these, in the player's language: "cast fire", "drink 2". */
export function commandText(ui: LineUi, ...parts: (Verb | number)[]): string {
  return parts.map((part) => (typeof part === "number" ? ui.text.number(part) : ui.word(keyOf(part)))).join(" ");
}

/** Every verb's word, to fill a sentence with. */
export function verbWords(ui: LineUi): Record<string, string> {
  return Object.fromEntries(VERBS.map((verb) => [verb, commandText(ui, verb)]));
}

/** "n (north)", for each verb that has a form of one letter. */
export function shortForms(ui: LineUi): string[] {
  return VERBS.flatMap((verb) => {
    const forms = ui.text.say(keyOf(verb)).split(/\s*,\s*/);
    const short = forms.find((form) => /^\p{L}$/u.test(form));
    const works = short !== undefined && verbIn(ui, short, VERBS) === verb;
    return works ? ui.text.say("plain.help.short-form", { short, word: commandText(ui, verb) }) : [];
  });
}
