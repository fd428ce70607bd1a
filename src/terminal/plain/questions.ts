import type { MessageKey } from "../../text/keys.ts";
import { numberIn, pickByName, SHORTEST_GUESS } from "./spelling.ts";
import { Goodbye, type Talk } from "./talk.ts";

export interface Item {
  label: string;
  about?: string;
}

export interface MenuItem extends Item {
  run(): unknown;
}

/** "1. Label: about". */
export function numbered({ text }: Talk, items: readonly Item[]): string[] {
  return items.map(({ label, about }, index) => {
    const item = about ? text.say("rpg.named", { name: label, about }) : label;
    return text.say("plain.numbered", { number: index + 1, item });
  });
}

/** An item by its number from 1, by its label, or by a word of its label. */
function pickItem<Each extends Item>(typed: string, items: readonly Each[]): Each | null {
  const number = numberIn(typed);
  if (number !== null) return items[number - 1] ?? null;
  const wordsOf = ({ label }: Item): string[] =>
    label.split(/[\s\p{P}]+/u).filter((word) => word.length >= SHORTEST_GUESS);
  return pickByName(typed, items, ({ label }) => [label]) ?? pickByName(typed, items, wordsOf);
}

async function pick<Each extends Item>(
  talk: Talk,
  title: string,
  items: readonly Each[],
  canGoBack: boolean,
): Promise<Each | null> {
  const back = talk.word("plain.word.back");
  const quit = talk.word("plain.word.quit");
  const list = ["", title, ...numbered(talk, items), ...(canGoBack ? [talk.text.say("plain.go-back", { back })] : [])];
  talk.print(...list);
  for (;;) {
    const typed = await talk.ask();
    const word = talk.meaning(typed, ["plain.word.back", "plain.word.quit", "plain.word.help"]);
    if (word === "plain.word.quit") throw new Goodbye();
    if (word === "plain.word.back" && canGoBack) return null;
    const item = pickItem(typed, items);
    if (item) return item;
    if (word === "plain.word.help") talk.print(...list);
    talk.say("plain.hint.number", { count: items.length, quit });
  }
}

/** One item of a numbered list, or null when the player goes back. */
export function choose<Each extends Item>(talk: Talk, title: string, items: readonly Each[]): Promise<Each | null> {
  return pick(talk, title, items, true);
}

/** As `choose`, where there is nothing to go back to. */
export async function insist<Each extends Item>(talk: Talk, title: string, items: readonly Each[]): Promise<Each> {
  return (await pick(talk, title, items, false)) as Each;
}

/** Offers a menu, built anew each time, until the player goes back or `build` gives null. */
export async function menu(
  talk: Talk,
  build: () => Promise<{ title: string; items: MenuItem[] } | null>,
): Promise<void> {
  for (let page = await build(); page; page = await build()) {
    const item = await choose(talk, page.title, page.items);
    if (!item) return;
    await talk.attempt(async () => item.run());
  }
}

export function putQuestion(talk: Talk, question: string): void {
  talk.say("plain.yes-or-no", { question, yes: talk.word("plain.word.yes"), no: talk.word("plain.word.no") });
}

export async function confirm(talk: Talk, question: string): Promise<boolean> {
  for (;;) {
    putQuestion(talk, question);
    const word = talk.meaning(await talk.ask(), ["plain.word.yes", "plain.word.no", "plain.word.quit"]);
    if (word === "plain.word.quit") throw new Goodbye();
    if (word) return word === "plain.word.yes";
  }
}

/** A line of a form, exactly as typed. */
export function field(talk: Talk, label: MessageKey, unseen = false): Promise<string> {
  talk.say("plain.field", { label: talk.text.say(label) });
  return talk.ask(unseen);
}
