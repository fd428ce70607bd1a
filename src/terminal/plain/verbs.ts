import type { MessageKey } from "../../text/keys.ts";
import type { Talk } from "./talk.ts";

/** Where two share a short form, the earlier wins: a bare "e" is east. */
export const VERBS = [
  ...["north", "south", "east", "west", "explore", "go"],
  ...["attack", "guard", "flee", "cast", "fire", "ice", "earth", "use", "drink"],
  ...["buy", "choose", "leave", "fly", "revive", "decline", "surrender", "next"],
  ...["look", "inspect", "map", "places", "rows", "status", "bag", "bestiary", "settings", "language"],
  ...["help", "menu", "quit"],
] as const;
export type Verb = (typeof VERBS)[number];

const keyOf = (verb: Verb): MessageKey => `plain.word.${verb}`;

export function verbIn<Each extends Verb>(talk: Talk, typed: string, verbs: readonly Each[]): Each | null {
  const key = talk.meaning(typed, verbs.map(keyOf));
  return verbs.find((verb) => keyOf(verb) === key) ?? null;
}

/** What to type for these, in the player's language: "cast fire", "drink 2". */
export function spelt(talk: Talk, ...parts: (Verb | number)[]): string {
  return parts.map((part) => (typeof part === "number" ? talk.text.number(part) : talk.word(keyOf(part)))).join(" ");
}

/** Every verb's word, to fill a sentence with. */
export function verbWords(talk: Talk): Record<string, string> {
  return Object.fromEntries(VERBS.map((verb) => [verb, spelt(talk, verb)]));
}

/** "n (north)", for each verb that has a form of one letter. */
export function shortForms(talk: Talk): string[] {
  return VERBS.flatMap((verb) => {
    const forms = talk.text.say(keyOf(verb)).split(/\s*,\s*/);
    const short = forms.find((form) => /^\p{L}$/u.test(form));
    const works = short !== undefined && verbIn(talk, short, VERBS) === verb;
    return works ? talk.text.say("plain.help.short-form", { short, word: spelt(talk, verb) }) : [];
  });
}
