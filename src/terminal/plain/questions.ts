import type { MessageKey } from "../../text/keys.ts";
import { type LineUi, PlayerQuit } from "./line-ui.ts";
import { numberIn, pickByName, SHORTEST_GUESS } from "./spelling.ts";

export interface Item {
  label: string;
  about?: string;
}

export interface MenuItem extends Item {
  run(): unknown;
}

/** "1. Label: about". */
export function numbered({ text }: LineUi, items: readonly Item[]): string[] {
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
  ui: LineUi,
  title: string,
  items: readonly Each[],
  canGoBack: boolean,
  unlisted: readonly Each[] = [],
): Promise<Each | null> {
  const back = ui.word("plain.word.back");
  const quit = ui.word("plain.word.quit");
  const list = ["", title, ...numbered(ui, items), ...(canGoBack ? [ui.text.say("plain.go-back", { back })] : [])];
  ui.print(...list);
  for (;;) {
    const typed = await ui.ask();
    const word = ui.matchWord(typed, ["plain.word.back", "plain.word.quit", "plain.word.help"]);
    if (word === "plain.word.quit") throw new PlayerQuit();
    if (word === "plain.word.back" && canGoBack) return null;
    const item = pickItem(typed, numberIn(typed) === null ? [...items, ...unlisted] : items);
    if (item) return item;
    if (word === "plain.word.help") ui.print(...list);
    ui.say("plain.hint.number", { count: items.length, quit });
  }
}

/** One item of a numbered list, or null when the player goes back. */
export function choose<Each extends Item>(ui: LineUi, title: string, items: readonly Each[]): Promise<Each | null> {
  return pick(ui, title, items, true);
}

/** As `choose`, where there is nothing to go back to. The `unlisted` can be picked by name only. */
export async function chooseRequired<Each extends Item>(
  ui: LineUi,
  title: string,
  items: readonly Each[],
  unlisted: readonly Each[] = [],
): Promise<Each> {
  return (await pick(ui, title, items, false, unlisted)) as Each;
}

/** Offers a menu, built anew each time, until the player goes back or `build` gives null. */
export async function menu(
  ui: LineUi,
  build: () => Promise<{ title: string; items: MenuItem[] } | null>,
): Promise<void> {
  for (let page = await build(); page; page = await build()) {
    const item = await choose(ui, page.title, page.items);
    if (!item) return;
    await ui.attempt(async () => item.run());
  }
}

export function printYesOrNo(ui: LineUi, question: string): void {
  ui.say("plain.yes-or-no", { question, yes: ui.word("plain.word.yes"), no: ui.word("plain.word.no") });
}

export async function confirm(ui: LineUi, question: string): Promise<boolean> {
  for (;;) {
    printYesOrNo(ui, question);
    const word = ui.matchWord(await ui.ask(), ["plain.word.yes", "plain.word.no", "plain.word.quit"]);
    if (word === "plain.word.quit") throw new PlayerQuit();
    if (word) return word === "plain.word.yes";
  }
}

/** A line of a form, exactly as typed. */
export function field(ui: LineUi, label: MessageKey, hidden = false): Promise<string> {
  ui.say("plain.field", { label: ui.text.say(label) });
  return ui.ask(hidden);
}
